import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image

from app.cli.main import main
from tests.app.processes import posix_only, spawn


@pytest.mark.parametrize(
    ("command", "code", "output"),
    [
        ("solve 4 --format vector", 0, "R[2,4,1,3]\n"),
        ("solve 4 --format vector --base 0 --start 0,2", 0, "Reinas=[2,0,3,1]\n"),
        ("solve 8x4 --format vector --strategy BFS", 0, "R[2,4,1,3,0,0,0,0]\n"),
        ("solve --format vector --start (3,5)", 0, "R[4,7,5,2,6,1,3,8]\n"),
        ("solve 4 --format csv", 0, "row,column\n1,2\n2,4\n3,1\n4,3\n"),
        ("solve 4 --format chess --stop-at 12", 0, "b4 d3 a2 c1\n"),
        ("solve 4 --format fen --block 1-2", 0, "2Q1/Q3/3Q/1Q2\n"),
        ("solve 3 --format vector", 1, ""),
        ("solve 3 --format svg", 1, ""),
        (
            "solve 4 --format vector --stop-at 2",
            3,
            "R[1,3,0,0]\n# stopped: The step limit was reached at step 2.\n",
        ),
        ("solve 4 --all", 0, "R[2,4,1,3]\nR[3,1,4,2]\n"),
        ("solve 4 --all --distinct", 0, "R[2,4,1,3]\n"),
        (
            "solve 4 --all --stop-at 12",
            3,
            "R[2,4,1,3]\n# stopped: The step limit was reached at step 12.\n",
        ),
        (
            "solve --all --format chess --pin 5,2 --pin 4,4",
            0,
            "e8 g7 a6 d5 b4 h3 f2 c1\ne8 a7 h6 d5 b4 g3 c2 f1\n",
        ),
        ("count 8", 0, "92 solutions\n"),
        ("count 3", 0, "0 solutions\n"),
        (
            "--lang es count 12 --distinct",
            0,
            "14\xa0200 soluciones, 1\xa0787 distintas salvo simetría\n",
        ),
    ],
)
def test_results(reinas, command, code, output):
    found, printed, _errors = reinas(command)
    assert (found, sorted(printed.splitlines())) == (code, sorted(output.splitlines()))


def test_json(reinas):
    expected = {
        "status": "solved",
        "rows": 4,
        "columns": 4,
        "queens": 4,
        "strategy": "dfs",
        "base": 1,
    }
    expected |= {"vector": [2, 4, 1, 3], "nodes": 8, "tried": 26, "steps": 12}
    assert json.loads(reinas("solve 4 --format json --lang es")[1]).items() >= expected.items()
    code, printed, _errors = reinas("solve 3 --format json --strategy mrv")
    assert (code, *map(json.loads(printed).get, ("status", "vector", "tried"))) == (
        1,
        "no-solution",
        None,
        None,
    )
    assert json.loads(reinas("count 8 --distinct --format json")[1])["solutions"] == 12


def test_a_timeout_stops_and_says_so(reinas):
    code, printed, errors = reinas("solve 20 --strategy bfs --timeout 0")
    assert (code, "cannot end" in errors) == (3, True)
    assert printed.splitlines()[-1].startswith("# stopped: The time limit")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve 0", "rows must be from 1"),
        ("solve -3", "not -3"),
        ("solve ocho", "“ocho” is not a whole number"),
        ("solve 8 8 8", "only two sizes"),
        ("solv", "not a size, a file or a command"),
        ("solve --start 9,1", "outside"),
        ("solve --start -1,1", "outside"),
        ("solve --pin 3", "not a cell"),
        ("solve --pin 1,1 --pin 2,2", "1,1 and 2,2 attack"),
        ("solve --strategy magic", "not one of dfs"),
        ("solve --stop-at -1", "not a step"),
        ("solve --timeout nan", "seconds"),
        ("solve --colour", "unrecognized"),
        ("solve --colour --lang es", "desconocidos"),
        ("solve --lang fr", "not one of en, es"),
        ("solve --all --format csv", "one solution a line"),
        ("solve --all --strategy min-conflicts", "every solution"),
        ("solve 40 --format chess", "letters end at 26"),
        ("solve 300 -o a.gif", "cannot hold"),
        ("solve -o a.doc", "Cannot tell the format"),
        ("solve 40 -o nowhere/a.txt", "no such file or folder"),
        ("solve --board nothing.txt", "Cannot read nothing.txt"),
        ("nothing.reinas", "Cannot read nothing.reinas"),
        ("count --threads 0", "1 or more"),
        ("count 5 --goal 1,1", "unrecognized arguments: --goal"),
        ("trace --strategy bfs", "--format csv"),
        ("solve 8 --strategy astar", "A* is for routes"),
        ("solve --new-maze loops --strategy mrv", "is for queens"),
        ("solve --new-maze loops --new-graph", "one problem at a time"),
        ("solve --new-maze loops --strategy astar --ties name", "“name” is not for a maze"),
        ("solve --new-maze loops --strategy ucs --repeats tree", "one of closed, reopen."),
        ("solve --new-maze loops --strategy astar --heuristic table", "not for a maze"),
        ("solve --new-maze loops --strategy astar --heuristic h.txt", "euclidean, zero, not h.txt"),
        ("solve --new-maze loops --strategy astar --weight 101", "from 0 to 100"),
        ("solve --new-maze loops --strategy bfs --goal-test late", "argument --goal-test"),
        ("solve --new-maze loops --order up", "argument --order: “up” is not an order"),
        ("solve --new-maze loops --format fen", "A route cannot be written as fen"),
        ("verify", "Give an answer"),
        ("verify nothing.txt", "Cannot read nothing.txt"),
    ],
)
def test_bad_input_gets_one_sentence(reinas, command, cause):
    code, printed, errors = reinas(command)
    assert (code, printed, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_no_solution_leaves_an_old_file_alone(reinas):
    assert reinas("solve 4 -o a.txt")[0] == 0
    assert reinas("solve 3 -o a.txt")[0] == 1
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [
        ("a.txt", "R[2,4,1,3]\n")
    ]


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("solve 4 --seed 3 --frames 9", "seed frames"),
        ("solve 4 --strategy mrv --threads 1 --format fen --base 0", "threads base"),
        ("solve 4 --strategy min-conflicts --seed 3 --base 0", ""),
        ("solve 4 --start 1,1 --start 1,2", "start"),
        ("count 4 --start 1,2 --strategy bfs --seed 1 --base 0", "seed start strategy base"),
        ("count 4 --pin 0,1 --base 0 --threads 1", ""),
        ("trace 4 --seed 1", "seed"),
        ("solve 4 --goal 1,1 --order name --ties oldest", "goal order ties"),
        ("solve --new-maze loops --seed 2 --pin 1,1 --initial 1", "pin initial"),
        ("solve --new-maze loops --goal 1,1 --goal 1,3", "goal"),
        ("solve --new-maze loops --strategy ucs --heuristic zero --weight 2", "heuristic weight"),
        ("verify 2413 --seed 1 --timeout 5", "seed timeout"),
    ],
)
def test_no_option_is_ignored_in_silence(reinas, command, unused):
    code, _printed, errors = reinas(command)
    assert (code, re.findall(r"--(\w+)", errors)) == (0, unused.split())


@pytest.mark.parametrize(
    ("command", "name", "start"),
    [
        ("count 4", "a.json", '{"solutions": 2'),
        ("trace 4", "a.csv", "step,action"),
        ("verify 2413 --lang es", "a.txt", "Se leyó"),
    ],
)
def test_every_command_writes_to_a_file(reinas, command, name, start):
    assert reinas(f"{command} -o {name}") == (0, "", "")
    assert Path(name).read_text(encoding="utf-8").startswith(start)


def test_a_long_animation_is_sampled_and_says_so(reinas):
    code, _printed, errors = reinas("solve 8 -o run.gif --frames 7")
    assert (code, "219 steps, so 7 were sampled" in errors) == (0, True)
    with Image.open("run.gif") as film:
        assert film.n_frames == 7
    assert reinas("solve 4 --format frames -o steps --from 10")[0] == 0
    assert sorted(path.name for path in Path("steps").iterdir()) == [
        f"frame-00{n}.png" for n in (1, 2, 3)
    ]
    assert "not an empty folder" in reinas("solve 4 --format frames -o steps")[2]


@pytest.mark.parametrize("command", ["", "solve", "count", "trace", "verify"])
def test_help_is_in_spanish(capsys, command):
    pages = []
    for language in ("en", "es"):
        with pytest.raises(SystemExit):
            main([*command.split(), "--help", "--lang", language])
        page = re.sub(r"name\s+o\s+file", "", capsys.readouterr().out)  # These are typed values.
        pages.append(set(page.lower().replace(",", " ").split()))
    assert not pages[1] & {"the", "usage:", "options", "show", "from", "file"}
    assert pages[0] & {"the", "usage:"}


def test_text_output_loads_neither_qt_nor_numba():
    loaded = "{'PySide6', 'numba', 'numpy'} & {*sys.modules}"
    watch = f"import atexit, sys; atexit.register(lambda: print({loaded}))"
    assert spawn("solve", "8", prelude=watch).communicate()[0].endswith("set()\n")


@pytest.mark.parametrize("command", ["solve 8 --format json", "count 6", "verify 2413"])
def test_a_command_for_queens_loads_no_other_kind(command):
    loaded = "{'solver.routes', 'solver.maze', 'solver.graph'} & {*sys.modules}"
    watch = f"import atexit, sys; atexit.register(lambda: print({loaded}))"
    assert spawn(*command.split(), prelude=watch).communicate()[0].endswith("set()\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_solves_in_the_terminal_and_still_draws():
    nothing = dict.fromkeys(["DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"], "")
    no_qt = "import sys; sys.modules['PySide6'] = None"
    printed, errors = spawn("4", env=nothing, prelude=no_qt).communicate()
    assert ("R[2,4,1,3]" in printed, "no display" in errors) == (True, True)
    assert (
        spawn("solve", "4", "--format", "svg", env=nothing)
        .communicate()[0]
        .rstrip()
        .endswith("</svg>")
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows always has a display")
def test_a_display_that_cannot_be_used_is_a_message_not_an_abort():
    process = spawn("4", env={"QT_QPA_PLATFORM": "nothing"})
    last_line = process.communicate()[1].splitlines()[-1]
    assert (process.returncode, "Cannot open a window" in last_line) == (2, True)


# Says when the window has drawn its first frames of a run.
PLAYING = """
from app.shell.window import MainWindow
from PySide6.QtCore import QTimer
def shown(window, event):
    player = window.session.player
    player.finish()
    player.changed.connect(lambda: player.frame.index and ready(window))
def ready(window, done=[]):
    if not done:
        done.append(print(flush=True))
        THEN
MainWindow.showEvent = shown
"""


@pytest.mark.parametrize("how", ["close", pytest.param("interrupt", marks=posix_only)])
def test_the_window_leaves_cleanly_during_a_run(how):
    then = "QTimer.singleShot(100, window.close)" if how == "close" else "pass"
    with spawn("40", prelude=PLAYING.replace("THEN", then)) as process:
        process.stdout.readline()
        if how == "interrupt":
            process.send_signal(signal.SIGINT)
        errors = [line for line in process.stderr if "This plugin does not support" not in line]
        assert (process.wait(), errors) == (0 if how == "close" else 130, [])


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("solve 6 --format json", "--seed 2"),
        ("solve 6 --format json", "--start 1,2"),
        ("solve 6 --strategy annealing", "--start 1,2"),
        ("solve 5 --new-maze loops", "--walls 1"),
        ("solve 9 --new-maze terrain --strategy astar", "--heuristic ZERO"),
        ("solve 9 --new-maze terrain --strategy astar", "--weight 2,5"),
        ("solve 9 --new-maze terrain --strategy astar", "--ties oldest"),
        ("solve 9 --new-maze terrain --strategy astar --weight 3", "--repeats reopen"),
        ("solve 9 --new-maze terrain --strategy greedy", "--weight 2"),
        ("solve 9 --new-maze terrain --strategy bfs", "--goal-test take"),
        ("solve 9 --new-maze terrain --strategy dfs", "--goal-test take"),
        ("exercises --strategy astar --format json", "--heuristic euclidean"),
        ("count 6", "--start 2,2"),
        ("trace 4", "--repairs 3"),
        ("verify 2413 --strategy hill-climbing --seed 9", "--start 2,2"),
        ("compare 6 --strategy dfs --format csv", "--initial 111111"),
        ("compare 6 --strategy annealing --format csv", "--start 3,3"),
        ("compare 6 --strategy dfs --format csv", "--start 1,2"),
        ("exercises 6 --format json", "--start 3,1"),
        ("exercises --format json", "--start 3,1"),
        ("exercises --strategy astar --format json", "--goal 1,7"),
        ("exercises 6 --format json", "--initial 111111"),
        ("watch log.txt --format json", "--input 3"),
    ],
)
def test_an_option_changes_the_result_or_gets_a_note(reinas, command, option):
    def result(printed):  # without the seed that it echoes, and the seconds that it took
        return re.sub(r'"seed": \d|0\.\d{4,}\S*', "", printed)

    Path("log.txt").write_text("[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n")
    (_code, plain, _notes), (_code, printed, notes) = reinas(command), reinas(f"{command} {option}")
    assert (result(printed) != result(plain)) != (f"{option.split()[0]} has no effect" in notes)


def test_a_star_on_open_ground(reinas):
    def result(options):
        return json.loads(reinas(f"solve {options} --format json")[1])

    Path("open.txt").write_text("A" + "." * 19 + "\n" + ("." * 20 + "\n") * 18 + "." * 19 + "B")
    assert result("--maze open.txt --strategy astar")["expanded"] == 38
    saved = {"format": 2, "problem": "maze", "maze": ["." * 20] * 20, "strategy": "astar"}
    Path("old.reinas").write_text(json.dumps(saved))
    assert result("--maze old.reinas")["expanded"] == 399
    assert result("--maze old.reinas --ties closest")["expanded"] == 38


@pytest.mark.parametrize("command", ["solve", "solve --format json", "trace"])
def test_a_dearer_route_through_a_large_maze_is_said_to_be(reinas, command):
    maze = "50 --new-maze terrain --strategy"
    cheapest = json.loads(reinas(f"solve {maze} ucs --format json")[1])["cost"]
    code, printed, _errors = reinas(f"{command} {maze} greedy")
    assert (code, f"the cheapest, which costs {cheapest}." in printed) == (0, True)


def test_the_table_of_an_exam_has_its_headings_in_the_language(reinas):
    command = "trace 1 3 --new-maze rooms --strategy ucs --format frontier"
    assert reinas(command)[1].splitlines()[:2] == [
        "taken,OPEN,CLOSED",
        '"(0,0)","(0,1) [g=1]","(0,0)"',
    ]
    assert "ABIERTOS,CERRADOS" in reinas(f"{command} --lang es")[1]


def test_a_saved_file_of_another_kind_is_refused_with_the_option_for_it(reinas):
    Path("queens.reinas").write_text('{"format": 2, "rows": 4}')
    Path("maze.reinas").write_text('{"format": 2, "problem": "maze", "maze": ["..."]}')
    assert "holds queens, not a maze: put --board" in reinas("solve --maze queens.reinas")[2]
    assert (
        "That is a maze, and this command is for queens" in reinas("count --board maze.reinas")[2]
    )
    assert "That is a maze" in reinas("verify maze.reinas")[2]
    assert reinas("solve --board maze.reinas --format vector")[1] == "[(1,1),(1,2),(1,3)]\n"


def test_no_file_gets_text_under_another_formats_name(reinas):
    for command in ("count 8 -o a.csv", "compare 4 -o a.gif", "trace 4 -o a.json"):
        assert "cannot write" in reinas(command)[2]
    assert not list(Path().glob("a.*"))
