"""Random puzzles for Hypothesis, as the arguments of `make_puzzle` and of `Naive`."""

from hypothesis import strategies as st

from tests.naive import attack


@st.composite
def boards(draw, most=6, least=1):
    sides = st.sampled_from(range(least, most + 1))
    rows = draw(sides)
    columns = draw(st.just(rows) | sides)
    queens = max(min(rows, columns) - draw(st.sampled_from([0, 0, 0, 1, 2, 3])), 1)
    cells = st.tuples(st.sampled_from(range(rows)), st.sampled_from(range(columns)))
    pins = []
    for cell in draw(st.just([]) | st.lists(cells, max_size=2)):
        if len(pins) < queens and not any(attack(cell, pin) for pin in pins):
            pins.append(cell)
    blocked = draw(st.just(set()) | st.sets(cells, max_size=rows * columns))
    return {
        "rows": rows,
        "columns": columns,
        "queens": queens,
        "start": draw(st.just((0, 0)) | cells),
        "pins": pins,
        "blocked": sorted(blocked - set(pins)),
    }
