"""Bring each catalogue up to date with the source, and compile it.

python packaging/translations.py [CODE]      with a CODE, also start that language
"""

import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from solver.kinds import all_strategies
from solver.timeline.code import COMMENT

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def source_texts() -> Catalog:
    texts = Catalog()
    for package in ("solver", "app", "packaging"):
        for _file, _line, text, _comments, context in extract.extract_from_dir(ROOT / package):
            texts.add(text, context=context)
    for text in code_comments():
        texts.add(text)
    return texts


def code_comments() -> list[str]:
    """Those of the generators, which the window shows in the user's language."""
    return [
        text for each in all_strategies() for _indent, text in COMMENT.findall(each.code().text)
    ]


def main() -> None:
    texts = source_texts()
    for code in {*sys.argv[1:], *(folder.name for folder in FOLDER.iterdir())}:
        path = FOLDER / code / "LC_MESSAGES" / "reinas.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue = Catalog(code, project="Reinas", fuzzy=False)
        if path.exists():
            with path.open("rb") as stream:
                catalogue = pofile.read_po(stream)
        catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as stream:
            pofile.write_po(stream, catalogue, width=100, ignore_obsolete=True)
        with path.with_suffix(".mo").open("wb") as stream:
            mofile.write_mo(stream, catalogue)
        for message in catalogue:
            if not all(message.string if message.pluralizable else [message.string]):  # type: ignore[arg-type]
                print(f"{code}: untranslated: {message.id!r}")


if __name__ == "__main__":
    main()
