import pytest

from solver.queens.compiled import loader
from solver.queens.strategies.frontiers import skipper, sweeper, walk
from solver.timeline import run


@pytest.fixture
def hurried(monkeypatch):
    """Shrink every threshold, so that small boards use compiled code, threads and retuning too.

    It gives the list of how many nodes each compiled call has spared the generator.
    """
    monkeypatch.setattr(run, "SLICE", 0.0002)
    monkeypatch.setattr(walk, "PATIENCE", 1)
    for frontier in (skipper.SkippingStack, sweeper.SweepingQueue):
        monkeypatch.setattr(frontier, "patience", lambda *_frontier: 0)
    for name, value in {"FEWEST": 1, "BOARDS_A_CALL": 64}.items():
        monkeypatch.setattr(sweeper, name, value)
    count = sweeper._Sweeper._count
    monkeypatch.setattr(
        sweeper._Sweeper, "_count", lambda *at: spared.append(at[1].nodes) or count(*at)
    )
    for name, value in {"CALL_COST": 0, "MOST_NODES": 120, "SMALL": 8, "LARGE": 50}.items():
        monkeypatch.setattr(skipper, name, value)
    spared, skip = [], skipper._Skipper.__call__

    def counted(self, board):
        census = skip(self, board)
        spared.append(census.nodes if census else 0)
        return census

    monkeypatch.setattr(skipper._Skipper, "__call__", counted)
    assert all(loader.load(kernel).result() for kernel in ("census", "sweep", "listing"))
    return spared
