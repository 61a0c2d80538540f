import pytest

from openjack.coach.strategy import Situation
from openjack.storage.notices import NoticeKind
from openjack.storage.progress_file import ProgressFile
from openjack.training.mastery import Answer
from openjack.training.progress import Progress, Result
from tests.support.stored_files import FIXTURES

FORMAT_1 = (FIXTURES / "progress-v1.json").read_text(encoding="ascii").strip()
KEPT = Progress(
    True,
    {
        Situation("hard", 16, 10): (Answer(1798500000, False), Answer(1798500060, True)),
        Situation("hard", 14, 10, early_surrender=True): (Answer(1798500120, True),),
    },
    {"drill all": Result(18, 20), "hi-lo singles": Result(4, 4, 31.5)},
)


def holding(folder, text):
    (path := folder / "progress.json").write_text(text, encoding="utf-8")
    return path, ProgressFile(path)


@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_format_1_is_read_and_written(tmp_path, start):
    path, file = holding(tmp_path, start + FORMAT_1)
    assert (file.progress, file.notices) == (KEPT, [])
    file.save()
    assert path.read_text(encoding="ascii") == FORMAT_1 and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        FORMAT_1[:90],
        *(FORMAT_1.replace("[4,4,31.5]", bad) for bad in ("[4,0,1]", "[4,4,NaN]", "7")),
    ],
)
def test_a_damaged_file_is_kept_under_another_name(tmp_path, text):
    _, file = holding(tmp_path, text)
    file.save()
    assert file.progress == Progress() and [n.kind for n in file.notices] == [
        NoticeKind.PROGRESS_KEPT
    ]
    assert (tmp_path / "progress-unreadable-1.json").read_text(encoding="utf-8") == text


def test_a_newer_file_is_left_alone(tmp_path):
    path, file = holding(tmp_path, '{"version": 2}')
    file.save()
    assert path.read_text(encoding="utf-8") == '{"version": 2}'
    assert [notice.kind for notice in file.notices] == [NoticeKind.PROGRESS_LEFT_ALONE]


def test_a_failure_to_save_is_told_once_and_loses_nothing(tmp_path):
    file = ProgressFile(path := tmp_path / "folder" / "progress.json")
    path.parent.touch()
    file.progress = KEPT
    file.save()
    file.save()
    assert [notice.kind for notice in file.notices] == [NoticeKind.PROGRESS_UNSAVED]
    path.parent.unlink()
    file.save()
    assert ProgressFile(path).progress == KEPT


def test_a_best_is_the_most_accurate_and_then_the_quickest():
    progress = Progress()
    for result in (
        Result(3, 4, 9),
        Result(4, 4, 40),
        Result(4, 4, 30),
        Result(1, 4, 2),
        Result(4, 4, 35),
    ):
        progress.add_result("step", result)
    assert progress.bests == {"step": Result(4, 4, 30)}
