"""Ctrl+C and SIGTERM as a request to end, which the program meets when it safely can."""

import signal
import socket


class Interrupts:
    """Notes the signals. `wakeup_socket` then becomes readable, which wakes an event loop."""

    def __init__(self) -> None:
        self.came = False
        self.wakeup_socket, self._sender = socket.socketpair()
        self._sender.setblocking(False)
        signal.set_wakeup_fd(self._sender.fileno(), warn_on_full_buffer=False)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._note)

    def _note(self, *_: object) -> None:
        self.came = True
