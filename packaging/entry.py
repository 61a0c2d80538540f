"""Where a bundle starts."""

import os
import sys


def _fill_missing_streams() -> None:
    """Windows gives none to a program that is started with no console and no pipes."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115


def _keep_libraries_from_children() -> None:
    """The file manager that "Show in folder" starts must not load this bundle's Qt."""
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if (usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = usual
    # So the game's own children, which export video and simulate, have to find them afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


_fill_missing_streams()
if sys.platform == "linux":
    _keep_libraries_from_children()
if sys.argv[1:] == ["-P", "-m", "openjack.coach.simulator.batch"]:
    from openjack.coach.simulator.batch import serve

    serve()
else:
    from openjack.cli import main

    sys.exit(main())
