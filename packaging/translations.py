"""Bring each language's catalogue up to date with the source, and compile it.

Run `python packaging/translations.py`. Add a code, such as `fr`, to start a new language.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

from babel.messages import Catalog, Message, extract, mofile, pofile

from solver.kinds import KINDS
from solver.timeline.code import COMMENT
from solver.timeline.parameter import AnyParameter, ChoiceParameter, Values

ROOT: Final = Path(__file__).resolve().parent.parent
FOLDER: Final = ROOT / "resources" / "translations"


def source_texts() -> Catalog:
    """Return every text that needs a translation."""
    texts = Catalog()
    for package in ("solver", "app", "packaging"):
        for _file, _line, text, _comments, context in extract.extract_from_dir(ROOT / package):
            texts.add(text, context=context)
    for text in code_comments():
        texts.add(text)
    return texts


def code_comments() -> list[str]:
    """Return the comments that the Code panel shows, which it translates too."""
    comments = []
    for listing in code_listings():
        for _indent, comment in COMMENT.findall(listing):
            comments.append(comment)
    return comments


def code_listings() -> Iterator[str]:
    """Yield the code of each strategy, under each setting that might make it show other code."""
    for kind in KINDS.values():
        problem = kind.first()
        for strategy in kind.strategies.values():
            for values in settings_of(strategy.parameters):
                yield strategy(problem, values).code().text


def settings_of(parameters: Iterable[AnyParameter]) -> Iterator[Values]:
    """Yield the defaults, and then one change at a time: each choice, or a number's limit."""
    yield ()
    for parameter in parameters:
        if isinstance(parameter, ChoiceParameter):
            for choice in parameter.titles:
                yield ((parameter.name, choice),)
        else:
            yield ((parameter.name, parameter.most),)


def update_catalogue(language: str, texts: Catalog) -> Catalog:
    """Give a language's catalogue exactly these texts, write its .po and .mo, and return it."""
    path = FOLDER / language / "LC_MESSAGES" / "reinas.po"
    if path.exists():
        with path.open("rb") as stream:
            catalogue = pofile.read_po(stream)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue = Catalog(language, project="Reinas", fuzzy=False)
    catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as stream:
        pofile.write_po(stream, catalogue, width=100, ignore_obsolete=True)
    with path.with_suffix(".mo").open("wb") as stream:
        mofile.write_mo(stream, catalogue)
    return catalogue


def is_translated(message: Message) -> bool:
    """Return whether a message has its translation or, if it has plural forms, all of them."""
    if isinstance(message.string, list | tuple):
        return all(message.string)
    return bool(message.string)


def main() -> None:
    """Update every catalogue, and print the texts that have no translation yet."""
    texts = source_texts()
    languages = {folder.name for folder in FOLDER.iterdir()}
    languages.update(sys.argv[1:])
    for language in sorted(languages):
        for message in update_catalogue(language, texts):
            if not is_translated(message):
                print(f"{language}: untranslated: {message.id!r}")


if __name__ == "__main__":
    main()
