"""Each house rule reaches Options, storage, exports and the chart from its one description."""

import csv
import json
from dataclasses import replace

import pytest

from openjack.coach.advice import whole_chart
from openjack.coach.chart import Chart, HandKind, chart
from openjack.model import Rules
from openjack.model.rules import HOUSE_RULES
from openjack.storage import history_export
from openjack.storage.codec import decode_rules, encode_rules
from openjack.text.options import described, value_name
from tests.support.hosting import Hosted

CHANGES = [
    (name, choice.value)
    for name, rule in HOUSE_RULES.items()
    for choice in rule.choices
    if choice.value != getattr(Rules(), name)
]
each_change = pytest.mark.parametrize(("name", "value"), CHANGES)


@each_change
def test_a_choice_in_options_is_played_stored_and_exported(name, value, tmp_path):
    hosted = Hosted.playing("TS 7D TH KC")
    hosted.settings.change(name, value)
    hosted.settle()
    (row,) = hosted.do("deal", "stand").store.rounds(1, 1)
    assert row.record.rules == hosted.settings.current.rules
    assert getattr(row.record.rules, name) == value
    assert all((*described(name), value_name(name, value)))
    history_export.write_csv([row], tmp_path / "csv")
    (cells,) = csv.DictReader((tmp_path / "csv").read_text(encoding="utf-8").splitlines())
    assert cells[name] in (str(value), value_name(name, value), value == 0 and "0")


@each_change
def test_rules_share_a_chart_only_if_theirs_would_be_the_same(name, value):
    rules = replace(Rules(), **{name: value})
    assert (chart(rules) is not chart(Rules())) == HOUSE_RULES[name].changes_strategy
    derived = Chart(rules)
    for (kind, number), rankings in whole_chart(rules).items():
        assert rankings[-1] == derived.ranking(HandKind(kind), number, upcard=1)


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_rule_that_an_older_file_lacks_takes_its_default(name):
    stored = json.loads(encode_rules(Rules()))
    stored.pop(name, None)
    assert decode_rules(json.dumps(stored)) == Rules()
