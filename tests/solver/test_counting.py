import re
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import combinations, count, islice, product, takewhile
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.cli.main import main
from solver.queens.compiled import census, few, halves, listing, loader
from solver.queens.compiled.subtree import subtree_at
from solver.queens.counting import count as counting
from solver.queens.counting import scheduler
from solver.queens.counting.count import Count
from solver.queens.counting.matching import can_match
from solver.queens.counting.parts import OpenLevels
from solver.queens.estimate import estimate_tree
from solver.queens.levels import Levels
from solver.queens.puzzle import make_puzzle
from solver.queens.strategies.dfs import DepthFirst
from solver.queens.strategies.solutions import Listing
from tests import published
from tests.boards import boards
from tests.naive import Naive, attack
from tests.solver.runs import run_of


def counted(puzzle, **options):
    *_progress, result = counting.count(puzzle, distinct=True, **options)
    return result.solutions, result.distinct


def result_of(generator):
    while True:
        try:
            next(generator)
        except StopIteration as end:
            return end.value


def test_published_counts():
    counts = [counted(make_puzzle(n)) for n in range(1, 16)]
    assert counts == list(zip(published.SOLUTIONS, published.DISTINCT, strict=True))
    assert counted(make_puzzle(16)) == (14772512, 1846955)  # the first that is met in the middle


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (make_puzzle(8, 4), 344),
        (make_puzzle(4, 8), 344),
        (make_puzzle(8, queens=5), 46736),
        (make_puzzle(8, 12), 195270),
        (make_puzzle(8, pins=[(4, 1), (3, 3)]), 2),  # Nauck, 1850
        (make_puzzle(4, queens=5), 0),
        (make_puzzle(2, 100), 99 * 98),  # too wide for the census
    ],
)
def test_other_boards(puzzle, expected):
    assert counted(puzzle, threads=1)[0] == expected


def images(cells, rows, columns):
    for flip_rows, flip_columns, turn in product((0, 1), (0, 1), range(1 + (rows == columns))):
        moved = [
            (rows - 1 - r if flip_rows else r, columns - 1 - c if flip_columns else c)
            for r, c in cells
        ]
        yield frozenset(cell[::-1] if turn else cell for cell in moved)


NO_WALK = {"NODES_IN_PYTHON": -1, "NODES_PER_CALL": 30}
WAYS = {  # the kernels, and thresholds that send small boards to them, at times to be split again
    "walk": ([], {}),
    "split": ([], NO_WALK),
    "census": ([loader.CENSUS], {**NO_WALK, "MOST_NODES": 12}),
    "few": ([loader.FEW], {"NODES_PER_CALL": 500, "WORK_PER_CELL": 200, "PYTHON_SLOWER": 10**9}),
    "halves": ([loader.HALVES], {**NO_WALK, "WORK_PER_SET": 0, "NODES_BY_HALVES": 60}),
}


@pytest.mark.parametrize("way", WAYS)
@given(board=boards(), seed=st.integers(0, 99))
def test_counts_and_classes_equal_the_naive_ones(monkeypatch, way, board, seed):
    kernels, thresholds = WAYS[way]
    monkeypatch.setattr(counting, "WORTH_COMPILING", -1)
    monkeypatch.setattr(scheduler, "kernels_for", lambda *_board: kernels)
    for name, value in thresholds.items():
        monkeypatch.setattr(scheduler, name, value)
    size = board["rows"], board["columns"]
    if seed % 2:  # random cells are seldom symmetric, so make them so
        mirrored = Random(seed).choice(list(images(board["blocked"], *size)))
        board["blocked"] = list({*board["blocked"], *mirrored} - set(board["pins"]))
    keeps = [
        (pins, blocked) == (set(board["pins"]), set(board["blocked"]))
        for pins, blocked in zip(
            images(board["pins"], *size), images(board["blocked"], *size), strict=True
        )
    ]
    found = Naive(**board).solutions()
    classes = {
        frozenset(image for image, kept in zip(images(each, *size), keeps, strict=True) if kept)
        for each in found
    }
    puzzle = make_puzzle(**board)
    assert counted(puzzle) == (len(found), len(classes)), board
    if way == "walk":
        assert sum(map(bool, Listing(DepthFirst(puzzle), True).boards())) == len(classes)


def only(cells, rows, columns, queens):
    blocked = set(product(range(rows), range(columns))) - set(cells)
    return make_puzzle(rows, columns, queens, blocked=blocked)


def at_peace(cells, queens):
    return [
        frozenset(chosen)
        for chosen in combinations(cells, queens)
        if not any(attack(a, b) for a, b in combinations(chosen, 2))
    ]


@pytest.mark.parametrize("seed", range(40))
def test_a_few_queens_on_a_wide_symmetric_board(monkeypatch, seed):
    monkeypatch.setattr(counting, "WORTH_COMPILING", -1 if seed % 2 else 10**9)
    random = Random(seed)
    rows, queens, step = random.randint(4, 9), random.randint(1, 5), random.choice([1, 3, 11])
    columns = random.choice([rows, random.randint(1, 12)])
    cells = {(random.randrange(rows), random.randrange(columns)) for _cell in range(2)}
    cells = set().union(*images({*cells, (rows // 2, columns // 2)}, rows, columns))
    cells = {(row * step, column * step) for row, column in cells}
    size = (rows - 1) * step + 1, (columns - 1) * step + 1
    found = at_peace(cells, queens)
    classes = {frozenset(images(each, *size)) for each in found}
    assert counted(only(cells, *size, queens)) == (len(found), len(classes))


@pytest.mark.parametrize("n", [50, 301])
def test_two_and_three_queens_follow_the_published_formulas(n):
    two = n * (n - 1) * (n - 2) * (3 * n - 1) // 6  # OEIS A036464
    if n % 2:  # A047659
        three = (n - 1) * (n - 3) * (2 * n**4 - 12 * n**3 + 25 * n**2 - 14 * n + 1) // 12
    else:
        three = n * (n - 2) ** 2 * (2 * n**3 - 12 * n**2 + 23 * n - 10) // 12
    assert [counted(make_puzzle(n, queens=queens))[0] for queens in (2, 3)] == [two, three]


@given(st.lists(st.integers(0, 63), max_size=7))
def test_the_matching_is_the_largest(masks):
    taken = {0}
    for mask in masks:
        taken |= {each | 1 << bit for each in taken for bit in range(6) if mask >> bit & 1}
    most = max(map(int.bit_count, taken))
    assert [result_of(can_match(masks, pairs)) for pairs in (most, most + 1)] == [True, False]


def blocked_where(is_blocked, size=24, **options):
    cells = product(range(size), repeat=2)
    return make_puzzle(size, blocked=[cell for cell in cells if is_blocked(*cell)], **options)


@pytest.mark.parametrize(
    "puzzle",
    [
        blocked_where(lambda row, column: column == 7),
        blocked_where(lambda row, column: column in (0, 5, 20), queens=22),
        blocked_where(lambda row, column: column == 7 and row != 20, pins=[(20, 3)]),
        blocked_where(lambda row, column: row >= 14 and column >= 9),  # ten rows, nine columns
        blocked_where(lambda row, column: (row + column) % 2),  # too many even for bishops
        blocked_where(lambda row, column: abs(row - column) > 11),
        blocked_where(lambda row, column: row >= 21 and column >= 3),  # three queens on 3×3
        blocked_where(lambda row, column: column >= 21 and row >= 3),
    ],
)
def test_a_lack_of_room_is_found_without_a_search(puzzle):
    reports = list(islice(counting.count(puzzle), 2000))
    assert len(reports) < 2000
    assert reports[-1].solutions == 0
    assert reports[-1].nodes < 100


@pytest.mark.parametrize("seed", range(30))
def test_halves_equal_the_census(seed):
    """Rows and columns lie apart, as pins leave them, at times with too many diagonals to fit."""
    random = Random(seed)
    queens = random.randint(2, 10)
    side = queens + random.choice([0, 2, 5, 30])
    cells = list(product(*(random.sample(range(side), queens) for _axis in range(2))))
    cells = random.sample(cells, len(cells) - random.randrange(queens))
    subtree = subtree_at(OpenLevels(only(cells, side, side, queens)), 0, 0, 0)
    assert halves.solutions_in(subtree, 10**9) == census.solutions_in(subtree, 10**9)


@pytest.mark.parametrize("seed", range(30))
def test_the_shares_of_few_queens_add_up_to_the_census(seed):
    random = Random(seed)
    rows, columns = random.randint(6, 14), random.randint(1, 40)
    cells = [(random.randrange(rows), random.randrange(columns)) for _cell in range(90)]
    board = only(cells, rows, columns, random.randint(1, 6))
    subtree, shares = subtree_at(OpenLevels(board), 0, 0, 0), random.randint(1, 4)
    found = sum(few.solutions_in(subtree, share, shares) for share in range(shares))
    assert found == census.solutions_in(subtree, 10**9)


def diagonals_of(cells):
    return {("/", r + c) for r, c in cells} | {("\\", r - c) for r, c in cells}


@pytest.mark.parametrize("kind", ["shared", "own"])
@pytest.mark.parametrize("diagonals", [32, 33])
def test_halves_at_the_limit_of_a_word(kind, diagonals):
    random, tried = Random(0), 0
    while tried < 5:
        side = random.randint(18, 26)
        rows, columns = (sorted(random.sample(range(side), 8)) for _axis in range(2))
        upper = diagonals_of(list(product(rows[:4], columns)))
        lower = diagonals_of(list(product(rows[4:], columns)))
        sizes = {"shared": len(upper & lower), "own": max(len(upper - lower), len(lower - upper))}
        if sizes[kind] == diagonals == max(sizes.values()):
            tried += 1
            puzzle = only(product(rows, columns), side, side, 8)
            subtree = subtree_at(OpenLevels(puzzle), 0, 0, 0)
            assert halves.solutions_in(subtree, 10**9) == census.solutions_in(subtree, 10**9)


def test_halves_that_outgrow_their_memory_say_so():
    subtree = subtree_at(Levels(make_puzzle(17)), 0, 0, 0)
    assert halves.solutions_in(subtree, 10**9) is None


@pytest.mark.parametrize("seed", range(20))
def test_the_kernels_cross_any_gap_downward(seed):
    random = Random(seed)
    rows, columns = random.sample(range(random.choice([63, 200])), 6), [0, 62]
    columns += [abs(a - b) % 63 for a, b in combinations(rows, 2)]  # so that diagonals meet
    cells = {(row, random.choice(columns)) for row in rows for _cell in range(3)}
    subtree = subtree_at(OpenLevels(only(cells, 200, 63, 4)), 0, 0, 0)
    rows.sort()
    nodes = sum(  # each board that leaves a row for every queen still missing
        max(board)[0] <= rows[1 + placed]
        for placed in range(1, 5)
        for board in at_peace(cells, placed)
    )
    for kernel in (census, listing):
        taken = kernel.take_census(subtree, 10**9, False)
        assert (taken.solutions, taken.nodes) == (len(at_peace(cells, 4)), nodes)


def test_the_estimate_is_near_the_truth():
    nodes = estimate_tree(Levels(make_puzzle(12))).nodes
    assert nodes == pytest.approx(sum(published.NODES_PER_LEVEL[12]), rel=0.25)


@pytest.mark.parametrize("spread", [False, True])
def test_the_estimate_is_near_the_truth_where_rows_stay_empty(spread):
    rows, columns, queens = 9, 5, 3
    cells = list(product(range(rows), range(columns)))
    nodes = sum(  # each board that leaves a row for every queen still missing
        max(board)[0] + queens - placed < rows
        for placed in range(1, queens + 1)
        for board in at_peace(cells, placed)
    )
    levels = Levels(make_puzzle(rows, columns, queens))
    assert estimate_tree(levels, 100_000, spread=spread).nodes == pytest.approx(nodes, rel=0.2)


@pytest.mark.parametrize("puzzle", [make_puzzle(15), make_puzzle(9, 16), make_puzzle(60, queens=4)])
def test_the_progress_ends_near_its_estimate(puzzle):
    *_progress, result = counting.count(puzzle)
    assert result.nodes == pytest.approx(result.expected_nodes, rel=0.3)


@pytest.fixture
def endless_tasks(monkeypatch):
    """The tasks given to the kernels' threads, none of which ever begins."""
    tasks = []

    def submit(_pool, _call):
        tasks.append(Future())
        return tasks[-1]

    monkeypatch.setattr(ThreadPoolExecutor, "submit", submit)
    return tasks


def stalled_count(tasks, threads):
    reports = counting.count(make_puzzle(15), threads=threads)
    while not tasks:
        next(reports)
    for _report in range(20):
        next(reports)
    return reports


def test_one_thread_means_one_task_at_a_time(monkeypatch, endless_tasks):
    monkeypatch.setattr(loader, "cores", lambda: 4)
    stalled_count(endless_tasks, threads=1)
    assert len(endless_tasks) == 1


def test_a_cancelled_count_withdraws_its_tasks(endless_tasks):
    stalled_count(endless_tasks, threads=None).close()
    assert len(endless_tasks) > 1
    assert all(task.cancelled() for task in endless_tasks)


@pytest.mark.parametrize(("size", "hopeless"), [(8, False), (12, False), (20, True), (1000, True)])
def test_bfs_knows_beforehand_whether_it_can_end(size, hopeless):
    start = run_of(make_puzzle(size), "bfs").snapshot
    forecast = start.strategy.forecast
    assert bool(forecast.better_strategy()) == ("cannot end" in forecast.text()) == hopeless
    assert "%" in forecast.progress(start, 1000)


def test_dfs_invents_no_percentage():
    assert run_of(make_puzzle(40)).strategy.forecast is None


@pytest.mark.parametrize("size", [24, 200, 1000])
def test_a_count_gives_way_often_so_that_it_can_be_cancelled(monkeypatch, size):
    calls, branches = [], Levels.branches
    monkeypatch.setattr(Levels, "branches", lambda *at: calls.append(1) or branches(*at))
    for _progress in islice(counting.count(make_puzzle(size)), 30):
        assert len(calls) * size < 5_000_000
        calls.clear()


@pytest.mark.parametrize(
    ("progress", "is_long", "text"),
    [
        (Count(1000, nodes=0, seconds=9), False, "Preparing the count…"),
        (Count(1000, nodes=10, seconds=3), True, "about 5 min left"),
        (Count(1000, nodes=1, seconds=0.3), False, "about 5 min left"),  # too soon to be sure
        (Count(1000, nodes=900, seconds=90), False, "about 10 s left"),
        (Count(10**400, nodes=10, seconds=3), True, "about 9×10³⁹¹ years left"),
        (Count(1000, nodes=1100, solutions=7, seconds=90), False, "taking longer than estimated"),
        (Count(1000, nodes=10, seconds=3, is_counting_distinct=True), False, "the distinct ones…"),
    ],
)
def test_the_time_left_follows_from_the_rate(progress, is_long, text):
    assert progress.is_long == is_long
    assert progress.progress_text().endswith(text)


def test_the_last_stage_is_named_only_if_it_is_asked_for():
    for distinct in (False, True):
        stages = [each.is_counting_distinct for each in counting.count(make_puzzle(8), distinct)]
        assert (stages[0], stages[-1]) == (False, distinct)


@pytest.fixture
def steady_clock(monkeypatch):
    """Each pause of a count seems to take 10 ms, however fast the machine is."""
    ticks = count()
    monkeypatch.setattr(counting, "perf_counter", lambda: next(ticks) / 100)


@pytest.mark.parametrize("has_numba", [True, False])
@pytest.mark.parametrize("is_terminal", [True, False])
@pytest.mark.parametrize("size", ["8 100", "10 30", "20"])
@pytest.mark.usefixtures("steady_clock")
def test_the_command_warns_once_of_a_long_count(monkeypatch, capsys, size, is_terminal, has_numba):
    whole_count = counting.count

    def first_seconds(*arguments):
        return takewhile(lambda progress: progress.seconds < 2.2, whole_count(*arguments))

    monkeypatch.setattr(counting, "count", first_seconds)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    if not has_numba:
        monkeypatch.setattr(scheduler, "kernels_for", lambda *_board: [])
    main(["count", *size.split()])
    printed, errors = capsys.readouterr()
    warning = r"reinas: This is a long count\. A rough estimate of the time left is \d.*it\.\n"
    assert len(re.findall(warning, errors)) == 1
    assert "long" not in printed


@pytest.mark.usefixtures("steady_clock")
def test_a_short_count_gives_no_warning(capsys):
    main(["count", "10"])
    assert tuple(capsys.readouterr()) == ("724 solutions\n", "")


@pytest.mark.usefixtures("steady_clock")
def test_the_window_warns_of_a_long_count(qapp, tmp_path, request):
    from app.application import prepare_process  # no other test here needs the window
    from tests.app.driver import Driver, wait_until

    prepare_process(qapp)
    ui = Driver(tmp_path / "settings.ini")
    request.addfinalizer(ui.close)
    ui.type_into("rows", 24)
    ui.keys("Ctrl+K", settle=False)
    wait_until(lambda: "long count" in ui.text("progressText"))
    warning, progress = ui.text("progressText").splitlines()
    assert warning == "This is a long count. The time left is a rough estimate."
    assert re.search(r"about \d.* left$", progress)
    label = ui["progressText"]
    assert label.height() >= label.heightForWidth(label.width())
    ui.dismiss("countDialog")


def test_two_queens_show_progress_without_numba(monkeypatch):
    monkeypatch.setattr(scheduler, "kernels_for", lambda *_board: [])
    reports = list(counting.count(make_puzzle(40, queens=2)))
    halfway = next(each for each in reports if 2 * each.solutions > reports[-1].solutions)
    assert halfway.fraction == pytest.approx(0.5, abs=0.2)
