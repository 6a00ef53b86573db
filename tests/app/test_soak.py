import pytest

from tests.app.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_hasty_user_never_sees_a_wrong_board(ui, tmp_path, seed):
    monkey = Monkey(ui, seed, tmp_path)
    monkey.act(600)
    assert monkey.boards_checked > 3
    assert {each[0] for each in monkey.seen} >= {"queens", "maze"}
    ui.action("quit").trigger()
    assert not ui.window.isVisible()
