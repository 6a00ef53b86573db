import pytest

from app.games import GAMES
from tests.app.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_hasty_user_never_sees_a_wrong_board(ui, tmp_path, seed):
    monkey = Monkey(ui, seed, tmp_path)
    for kind in GAMES:
        ui.choose("problem", kind)
        monkey.check()
        monkey.act(200)
    assert monkey.boards_checked > 3
    ui.action("quit").trigger()
    assert not ui.window.isVisible()
