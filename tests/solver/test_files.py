import os
from pathlib import Path

import pytest

from solver.document import Document
from solver.queens.puzzle import make_puzzle
from solver.saved_file import dump_document, saved_document
from solver.text import files
from solver.text.cells import parse_cell, parse_step
from solver.text.errors import InputError

FIXTURE = Path(__file__).parent.parent / "fixtures" / "format-1.reinas"


def test_a_format_1_file_opens_whole():
    puzzle = make_puzzle(9, 8, 7, (2, 4), [(0, 1)], [(3, 3), (8, 7)])
    document = saved_document(files.read_file(FIXTURE))
    assert document == Document(puzzle, "bfs", (("seed", 7),), 345, frozenset({(1, 3)}))
    assert saved_document(dump_document(document)) == document


def test_a_huge_file_is_refused():
    with Path("huge").open("wb") as file:
        file.truncate(files.MOST_BYTES + 1)
    with pytest.raises(InputError, match="16 MiB"):
        files.read_file(Path("huge"))


def test_a_failed_write_leaves_the_old_file_whole(monkeypatch, tmp_path):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "board.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="the disk is full"):
        files.write_text(path, "new")
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("board.txt", "old")]


def test_typed_cells_and_steps():
    assert {parse_cell(text, 1) for text in ("3,5", "3-5", "(3, 5)", " 3 5 ")} == {(2, 4)}
    assert {parse_step(text) for text in ("1000000", "1,000,000", "1.000.000", "1 000 000")} == {
        10**6
    }
    for text in ("1.5", "-1", "", "1e6"):
        with pytest.raises(InputError):
            parse_step(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 99, "rows": 8}', "newer Reinas"),
        ('{"format": 1, "rows": 8, "cols": 6}', '"cols"'),
        ('{"format": 1, "rows": 8, "pins": [[1]]}', '"pins"'),
        ('{"format": 1, "rows": 8, "strategy": []}', "strategy must be"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        saved_document(text)
