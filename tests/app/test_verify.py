import io
import json
import sys
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "fixtures" / "answers"


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("b4 d3 a2 c1", 0, "Correct"),
        ("1Q2/3Q/Q3/2Q1", 0, "Correct"),
        ("-1,0,2 --queens 2", 0, "Correct"),
        ("2413 --block 1,2", 1, "blocked"),
        ("2413 --block 1,2 --queens 4", 1, "blocked"),
        ("2413 --block 1,2 --rows 4 --columns 5", 2, "--base"),
        ("2413 --pin 1,1", 1, "pin on 1,1 is missing"),
        ("R[4,2,0,6,1,7,5,3]", 1, "Row 3 is empty"),
        ("R[4,2,0,6,1,7,5,3] --base 0", 0, "Correct"),
        ("[0,2,4,6,1,3,5,7]", 1, "0,0 and 7,7"),
        ("2,4,,1,3", 2, "gap"),
        ("R[2,4,6,1,3,5] --start 1,4 --strategy dfs", 1, "dfs finds R[4,1,5,2,6,3] first"),
        ("R[2,4,6,1,3,5] --start 1,4", 1, "dfs finds R[4,1,5,2,6,3] first"),
        ("R[4,1,5,2,6,3] --start 1,4 --strategy dfs", 0, "Correct"),
        ("R[3,1,4,2] --strategy bfs", 1, "bfs finds R[2,4,1,3] first"),
        (f"{[*range(2, 41, 2), *range(1, 41, 2)]} --strategy dfs --timeout 0", 3, "time limit"),
        ("Q --rows 8", 1, "7 queens are missing"),
        ("R[1,3,5,2] --rows 4", 1, "outside the 4×4 board"),
        ("R[1,3,5,2] --rows 4 --columns 5", 0, "Correct"),
        ("R[1,3,0,0] --rows 4 --queens 2", 0, "Correct"),
        ("2413 --rows 4 --pin 5,5", 2, "outside the 4×4 board"),
        ("n=6", 2, "no answer"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_verdicts(reinas, command, code, words):
    found, printed, errors = reinas(f"verify {command}")
    assert (found, words in printed + errors) == (code, True)


def test_json_keeps_one_answers_keys_at_the_top(reinas, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("1 3 2".encode("utf-16"))))
    code, printed, _errors = reinas("verify - --format json")
    result = json.loads(printed)
    assert (code, result["valid"], result["vector"], result["base"]) == (1, False, [1, 3, 2], 1)
    assert result["attacks"] == [[[2, 3], [3, 2]]]
    assert result["answers"][0].items() <= result.items()


@pytest.mark.parametrize("format_name", ["text", "vector", "json", "chess", "fen"])
def test_every_solution_as_we_print_them(reinas, format_name):
    reinas(f"solve 8 --all --format {format_name} -o all.txt")
    code, printed, _errors = reinas("verify all.txt")
    summary = "92 answers, 92 different: 92 right and 0 wrong. Every solution is there."
    assert (code, printed.splitlines()[-1]) == (0, summary)


def test_one_wrong_answer_among_several_in_one_numbering(reinas):
    code, printed, _errors = reinas("verify [1,3,0,2] R[1,2,3,4] --format json")
    result = json.loads(printed)
    assert (code, result["valid"], result["different"], result["total"]) == (1, False, 2, 2)
    assert [(each["valid"], each["vector"], each["base"]) for each in result["answers"]] == [
        (True, [1, 3, 0, 2], 0),
        (False, [0, 1, 2, 3], 0),
    ]
    assert "vector" not in result


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_whole_trace_is_its_answer(reinas, language):
    reinas(f"trace 8 --pin 5,2 --block 0,1 --lang {language} -o trace.txt")
    code, printed, _errors = reinas("verify trace.txt --format json")
    assert (code, len(json.loads(printed)["answers"])) == (0, 1)


@pytest.mark.parametrize(
    ("command", "name", "code", "words"),
    [
        ("solve --format vector", "our-own-four-queens.txt", 0, "R[2,4,1,3,5]"),
        ("solve --format json", "queens-in-json.json", 0, '"pins": [[1, 2], [2, 5]]'),
        ("count", "unknown-key.json", 2, '"cols"'),
        ("count", "stars-blocked.txt", 2, "“*”"),
        ("count", "size-only.txt", 0, "4 solutions"),
        ("count", "queens-in-json.json", 0, "with 2 pins"),
        ("count", "vectors-two-answers.txt", 2, "exactly one"),
    ],
)
def test_board_files(reinas, command, name, code, words):
    found, printed, errors = reinas([*command.split(), "--board", str(CASES / name)])
    assert (found, words in printed + errors) == (code, True)


def test_a_board_file_gives_pins_and_blocked_cells(reinas):
    Path("board.txt").write_text(". x . .\n. . . .\n. . . Q\n. . . .\n")
    assert reinas("solve --board board.txt --format vector")[1] == "R[3,1,4,2]\n"
    assert reinas("verify 3142 --board board.txt")[0] == 0
    assert reinas("verify 2413 --board board.txt")[0] == 1
