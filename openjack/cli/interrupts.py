"""Ctrl+C and SIGTERM as a request to end, which the program meets when it safely can."""

import signal
import socket


class Interrupts:
    """`wakeup_socket` becomes readable on a signal, which wakes an event loop with no polling."""

    def __init__(self) -> None:
        self.came = False
        self.wakeup_socket, self._button = socket.socketpair()
        self._button.setblocking(False)
        signal.set_wakeup_fd(self._button.fileno(), warn_on_full_buffer=False)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._note)

    def _note(self, *_: object) -> None:
        self.came = True
