"""The program as a process of its own."""

import subprocess
import sys

# Says when the window is up, and then presses the keys named in KEYS, over and over. Two of them
# are no keys: Close is the window's own button, and LogOff ends the process as Windows does.
_DRIVEN = """
import itertools, os, sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from openjack.app import app
from openjack import cli

def show(self, *arguments, show=app.App.show):
    show(self, *arguments)
    keys = itertools.cycle(KEYS or [None])
    def press():
        key = next(keys)
        if key == "Close":
            self.window.close()
        elif key == "LogOff":
            QApplication.instance().aboutToQuit.emit()
            os._exit(0)
        elif key:
            QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, "Key_" + key))
    if KEYS:
        self.timer = QTimer()
        self.timer.timeout.connect(press)
        self.timer.start(60)
    QTimer.singleShot(0, lambda: print("up", flush=True))
app.App.show = show
sys.exit(cli.main())
"""


def run(*arguments, **options):
    command = [sys.executable, "-m", "openjack", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def launch(*arguments, keys=(), first="", **options):
    """Returns once the window is up. `first` is code to run before the program."""
    code = f"{first}\nKEYS = {list(keys)}{_DRIVEN}"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen(command, text=True, **pipes, **options)
    assert process.stdout.readline() == "up\n", process.communicate()
    return process


def assert_refused(result, *naming, status=2):
    assert result.returncode == status
    (line,) = result.stderr.splitlines()
    assert all(str(cause) in line for cause in naming), line
