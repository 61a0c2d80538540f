"""A build backend that needs no network. Its game and pytest only report how they were run."""

import zipfile
from pathlib import Path

REPORTER = """
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "process": os.getpid()}))
sys.exit(7)
"""
FILES = {
    "openjack.py": REPORTER,
    "pytest.py": REPORTER,
    "openjack-0.dist-info/METADATA": (
        "Metadata-Version: 2.1\nName: openjack\nVersion: 0\nProvides-Extra: test\n"
    ),
    "openjack-0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "openjack-0.dist-info/RECORD": "",
}


def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    path = Path(wheel_directory, "openjack-0-py3-none-any.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, text in FILES.items():
            wheel.writestr(name, text)
    return path.name
