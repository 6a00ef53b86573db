import pytest

from solver.queens.census import loader
from solver.queens.frontiers import skipper
from solver.timeline import run


@pytest.fixture
def hurried(monkeypatch):
    """Shrink every threshold, so that small boards use compiled code, threads and retuning too.

    It gives the list of how many nodes each compiled call has spared the generator.
    """
    monkeypatch.setattr(run, "SLICE", 0.0002)
    monkeypatch.setattr(skipper.SkippingStack, "patience", lambda _stack: 0)
    for name, value in {"CALL_COST": 0, "MOST_NODES": 120, "SMALL": 8, "LARGE": 50}.items():
        monkeypatch.setattr(skipper, name, value)
    spared, skip = [], skipper._Skipper.__call__

    def counted(self, board):
        census = skip(self, board)
        spared.append(census.nodes if census else 0)
        return census

    monkeypatch.setattr(skipper._Skipper, "__call__", counted)
    loader.load().result()
    return spared
