"""One launch, of the game or of a bare window, which ends once it has painted and taken a key.

It imports nothing that a bare window would not, so as to add nothing to either side.
"""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel


class Probe(QObject):
    def __init__(self) -> None:
        super().__init__()
        (self._window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Qt paints the whole window as it handles this event, before any timer.
        if event.type() == QEvent.Type.Expose and self._window.windowHandle().isExposed():
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._press_and_report)
        return False

    def _press_and_report(self) -> None:
        before = self._window.focusWidget()
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Down, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self._window.windowHandle(), key)
        print(f'{{"at": {time.time()}, "cpu": {time.process_time()}}}', flush=True)
        if not isinstance(self._window, QLabel) and self._window.focusWidget() is before:
            print("the menu did not take the key", file=sys.stderr, flush=True)
            os._exit(1)
        QApplication.exit(0)


def main() -> int:
    event_loop = QApplication.exec

    def probed_loop(*_: object) -> int:
        _probe = Probe()
        return event_loop()

    QApplication.exec = probed_loop  # type: ignore[method-assign]
    if sys.argv[1] == "game":
        from openjack import cli

        return cli.main(sys.argv[2:])
    qt = QApplication(["bare"])
    label = QLabel("openjack")
    label.resize(1280, 720)
    label.show()
    return qt.exec()


if __name__ == "__main__":
    sys.exit(main())
