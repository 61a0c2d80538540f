"""The player as a learner: their progress, saved at each change, and their mastery."""

import time

from openjack.coach.strategy import Situation
from openjack.session.grader import Grader
from openjack.session.host import Send
from openjack.storage.progress_file import FILE_NAME, ProgressFile
from openjack.training.mastery import Answer, Mastery
from openjack.training.progress import Day, Progress, Result


class Learner:
    """The progress that lies beside the grader's store. It is read when it is first wanted."""

    def __init__(self, send: Send, grader: Grader) -> None:
        self._send, self._grader = send, grader
        self._file: ProgressFile | None = None

    @property
    def progress(self) -> Progress:
        if self._file is None:
            game = self._grader.store.path
            self._file = ProgressFile(game and game.with_name(FILE_NAME))
            self._post_notices()
        return self._file.progress

    @property
    def mastery(self) -> Mastery:
        """From drills, and from the rounds of the history that have been graded."""
        return Mastery(self.progress.answers, self._grader.cache.answers())

    def forget(self) -> None:
        """Hears that the store is another, and so the progress is."""
        self._file = None

    def add_answer(self, situation: Situation, is_right: bool) -> None:
        self.progress.add_answer(situation, Answer(int(time.time()), is_right))
        self.save()

    def add_result(self, name: str, result: Result) -> None:
        self.progress.add_result(name, result)
        self.save()

    def add_day(self, name: str, day: Day) -> None:
        self.progress.days.setdefault(name, day)
        self.save()

    def finish_lesson(self) -> None:
        self.progress.has_had_lesson = True
        self.save()

    def save(self) -> None:
        if self._file:
            self._file.save()
            self._post_notices()

    def _post_notices(self) -> None:
        while self._file and self._file.notices:
            self._send(self._file.notices.pop(0))
