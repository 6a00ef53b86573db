"""Run Reinas from this clone, whatever the current folder holds and with no `.pth` file.

iCloud marks everything under `.venv` as hidden, and Python skips a hidden `.pth`.
"""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from app.cli.main import run

    run()
