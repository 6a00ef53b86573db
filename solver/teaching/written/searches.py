"""Choose the written form of a document's search."""

from typing import Any

from solver.document import Document
from solver.routes.strategy import RouteStrategy
from solver.teaching.written.board_search import BoardSearch
from solver.teaching.written.route_search import RouteSearch
from solver.teaching.written.search import WrittenSearch
from solver.text.errors import InputError
from solver.text.translation import _


def require_a_key(document: Document) -> None:
    """Refuse a strategy whose steps a student could not work out."""
    if document.uses_chance:
        message = _("{strategy} makes random choices, so it has no single key.")
        raise InputError(message.format(strategy=_(document.strategies[document.strategy].title)))


def written_search(document: Document) -> WrittenSearch[Any]:
    """Return a document's search as it is written in an exam, or refuse one that has no key."""
    require_a_key(document)
    strategy = document.search()
    return RouteSearch(strategy) if isinstance(strategy, RouteStrategy) else BoardSearch(strategy)
