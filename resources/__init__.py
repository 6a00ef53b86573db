"""Art, translations and example boards."""

from pathlib import Path

FOLDER = Path(__file__).parent
