"""Keeps QtMultimedia from reporting each library and server that it tries: none is required."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import (
    QLoggingCategory,
    QMessageLogContext,
    QtMsgType,
    qFormatLogMessage,
    qInstallMessageHandler,
)


@contextmanager
def quiet_import() -> Iterator[None]:
    """By a handler, which works whatever filter rules are set."""

    def pass_on_others(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if str(context.category).startswith("qt.multimedia"):
            return
        if previous:
            previous(kind, context, message)
        else:
            print(qFormatLogMessage(kind, context, message), file=sys.stderr)

    previous = None
    previous = qInstallMessageHandler(pass_on_others)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


@contextmanager
def quiet_backend() -> Iterator[None]:
    """By filter rules, since Qt waits here for threads that a handler would block on the GIL."""
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")
    # The PulseAudio backend's complaint has no category of its own.
    uncategorized = QLoggingCategory.defaultCategory()
    was_enabled = uncategorized.isWarningEnabled()
    uncategorized.setEnabled(QtMsgType.QtWarningMsg, False)
    try:
        yield
    finally:
        uncategorized.setEnabled(QtMsgType.QtWarningMsg, was_enabled)
