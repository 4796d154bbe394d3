#!/usr/bin/env python3
"""The one entry point: build, serve, test, check, bench. Needs only Python and Node: see the README."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for an older Python
        sys.exit("Packseer needs Python 3.11 or newer.")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from sitebuild.commands import main

    sys.exit(main(sys.argv[1:]))
