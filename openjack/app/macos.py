"""Asks macOS why the application is being quit, which Qt does not pass on."""

from ctypes import CDLL, CFUNCTYPE, c_char_p, c_uint32, c_void_p

_QUIT_REASON = int.from_bytes(b"why?")  # kAEQuitReason


def is_logging_out() -> bool:
    """Whether the quit in hand comes of a log-out, a restart or a shutdown.

    Only those give a reason. Command-Q and the Dock's Quit give none.
    """
    # The process itself, into which Qt has loaded the Objective-C runtime.
    runtime = CDLL(None)
    by_name = CFUNCTYPE(c_void_p, c_char_p)
    find_class = by_name(("objc_getClass", runtime))
    selector = by_name(("sel_registerName", runtime))

    def send(receiver: int | None, message: bytes, *codes: int) -> int | None:
        """A message to nil gives nil. On Apple silicon the prototype must be exact."""
        prototype = CFUNCTYPE(c_void_p, c_void_p, c_void_p, *[c_uint32] * len(codes))
        answer: int | None = prototype(("objc_msgSend", runtime))(
            receiver, selector(message), *codes
        )
        return answer

    manager = send(find_class(b"NSAppleEventManager"), b"sharedAppleEventManager")
    event = send(manager, b"currentAppleEvent")
    return send(event, b"attributeDescriptorForKeyword:", _QUIT_REASON) is not None
