import pytest

from tests.support.kill_audit import Lost, Stored, audit, described
from tests.support.kills import survive
from tests.support.stored_files import LOSS, WIN, change_rows, stored


def test_a_few_seeded_kills_at_a_full_table_lose_nothing(tmp_path):
    tally = survive(tmp_path, kills=3, seed=1)
    assert tally["rounds on several spots"] > 0 and tally["rounds with side bets"] > 0


def test_the_audit_notices_a_card_that_was_shown_and_not_stored(tmp_path):
    earlier = Stored(stored(tmp_path / "earlier", "2S 9D 3H 8C 4D", "deal"))
    later = Stored(stored(tmp_path / "later", "2S 9D 3H 8C 4D", "deal hit"))
    shown = [("key", None), ("DecisionDue", described(later.table))]
    audit(earlier, shown, later)
    with pytest.raises(Lost, match="shown in round 1, and lost"):
        audit(earlier, shown, earlier)


def test_the_audit_notices_chips_from_nowhere(tmp_path):
    path = stored(tmp_path, f"{WIN} {LOSS}", "deal stand deal stand")
    change_rows(path, "saved", state=lambda text: text.replace('"bankroll": 1', '"bankroll": 2'))
    with pytest.raises(Lost, match="come to 200000"):
        audit(Stored(path), [], Stored(path))
