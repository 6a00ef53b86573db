import pytest

from solver.queens.compiled import loader
from solver.queens.strategies.frontiers import skipping, sweeping, walk
from solver.timeline import run


@pytest.fixture
def hurried(monkeypatch):
    """Shrink every threshold, so that small boards use compiled code, threads and retuning too.

    It gives the list of how many nodes each compiled call has spared the generator.
    """
    monkeypatch.setattr(run, "SLICE", 0.0002)
    monkeypatch.setattr(walk, "FIRST_PATIENCE", 1)
    for accelerator in (skipping.Skipping, sweeping.Sweeping):
        monkeypatch.setattr(accelerator, "patience", lambda _accelerator: 0)
    for name, value in {"FEWEST": 1, "BOARDS_A_CALL": 64}.items():
        monkeypatch.setattr(sweeping, name, value)
    for name, value in {
        "CALL_COST": 0,
        "MOST_WORK": 120,
        "TINY": 2,
        "SMALL": 8,
        "LARGE": 50,
    }.items():
        monkeypatch.setattr(skipping, name, value)
    spared, count, skip = [], sweeping.Sweeping._count, skipping.Skipping._skip

    def counted_sweep(self, swept):
        spared.append(swept.nodes)
        count(self, swept)

    def counted_skip(self, board):
        census = skip(self, board)
        spared.append(census.nodes if census else 0)
        return census

    monkeypatch.setattr(sweeping.Sweeping, "_count", counted_sweep)
    monkeypatch.setattr(skipping.Skipping, "_skip", counted_skip)
    assert all(kernel.load().result() for kernel in (loader.CENSUS, loader.SWEEP, loader.LISTING))
    return spared
