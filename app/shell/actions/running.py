"""The actions that play the run, and the words and icons of their buttons."""

from collections.abc import Callable
from typing import Final

from PySide6.QtWidgets import QWidget

from app.look import art
from app.shell.actions.action_set import ActionSet, Condition
from app.shell.actions.view import View
from app.shell.session import Session
from app.shell.state.speed import UNLIMITED
from app.shell.widgets import dialogs
from app.shell.widgets.parts import worded
from solver.text.cells import parse_step
from solver.text.translation import N_, _, language, number, pgettext
from solver.timeline.ending import SOLVED

SPEED_STRIDE: Final = 3  # A key moves the speed slider so many positions, which about doubles it.

_ICONS: Final = {"reset": "reset", "stepBack": "back", "step": "step", "finish": "finish"}


class RunActions:
    """It adds its actions to the set, and keeps Play's word and the icons up to date."""

    def __init__(self, actions: ActionSet, window: QWidget, view: View, session: Session) -> None:
        self._actions = actions
        self._window = window
        self._view = view
        self._session = session
        self._player = session.player
        self._look: object = None
        self._add_moves()
        self._add_modes()

    def refresh(self) -> bool:
        """Bring the words and icons up to date. Return whether any has changed."""
        actions, theme, player = self._actions, self._session.theme, self._player
        landmark = player.frame.main.strategy.landmark
        is_paused = bool(player.frame.index) and player.frame.can_advance
        look = player.playing, is_paused, landmark and landmark.title, theme, language()
        if look == self._look:
            return False
        self._look = look
        worded(actions["play"], text=N_("Pause") if player.playing else N_("Play"))
        if is_paused and not player.playing:
            actions["play"].setText(pgettext("after a pause", "Play"))
        if landmark:
            worded(actions["landmark"], text=landmark.title)
        figure = "pause" if player.playing else "play"
        actions["play"].setIcon(art.icon(figure, theme.on_accent, theme.disabled))
        for name, figure in _ICONS.items():
            actions[name].setIcon(art.icon(figure, theme.text, theme.disabled))
        return True

    def _add_moves(self) -> None:
        add, player, can_advance = self._add_move, self._player, self._can_advance
        add("play", N_("Play"), "Space", player.toggle, can_advance)
        add("step", N_("Step"), "Right PgDown S", self._step, can_advance)
        add("stepBack", N_("Back"), "Left PgUp A", player.back, self._can_go_back)
        add("reset", N_("Reset"), "Home R", player.reset)
        add("finish", N_("Finish"), "End F", player.finish, can_advance)
        add(
            "nextSolution",
            N_("Next solution"),
            "N",
            player.next_solution,
            when=lambda: player.frame.main.ending is SOLVED and player.frame.main.goes_on,
            applies=lambda: player.frame.main.strategy.finds_all and not self._session.rival,
        )
        add(
            "landmark",
            N_("Run to the next dead end"),
            "D",
            player.to_landmark,
            when=can_advance,
            applies=lambda: player.frame.main.strategy.landmark and not self._session.rival,
        )
        add("goToStep", N_("Go to step…"), "Ctrl+G", self._ask_for_step)

    def _add_modes(self) -> None:
        add, session, player = self._actions.add, self._session, self._player
        add("faster", N_("Faster"), "+ =", lambda: self._change_speed(SPEED_STRIDE))
        add("slower", N_("Slower"), "-", lambda: self._change_speed(-SPEED_STRIDE))
        add(
            "cellByCell",
            N_("Cell by cell"),
            "C",
            lambda: session.preferences.set(cell_by_cell=not session.settings.cell_by_cell),
            applies=self._can_show_tries,
            checked=lambda: session.settings.cell_by_cell,
        )
        add(
            "practise",
            N_("Practise"),
            "Ctrl+P",
            lambda: session.practise(not session.practice.is_on),
            applies=lambda: player.frame.main.strategy.quizzer,
            checked=lambda: session.practice.is_on,
        )

    def _add_move(
        self,
        name: str,
        text: str,
        keys: str,
        move: Callable[[], None],
        when: Condition | None = None,
        applies: Condition | None = None,
    ) -> None:
        def do() -> None:
            self._view.before_playback()
            self._session.display.show_run()
            move()

        self._actions.add(name, text, keys, do, when=when, applies=applies)

    def _can_advance(self) -> bool:
        """Tell whether the run may go on, as it may after a step on its way or a new size."""
        return self._player.frame.can_advance or self._player.busy or self._view.is_typing()

    def _can_go_back(self) -> bool:
        frame = self._player.frame
        return frame.index > 0 or frame.tries > 0 or self._player.busy

    def _can_show_tries(self) -> bool:
        session = self._session
        shows_tries = self._player.frame.main.strategy.shows_tries
        return shows_tries and not session.rival and not session.is_asking

    def _step(self) -> None:
        if self._session.is_asking:
            self._session.practice.show_the_move()
        else:
            self._player.step()

    def _change_speed(self, change: int) -> None:
        speed = self._session.settings.speed + change
        self._session.preferences.set(speed=min(max(speed, 0), UNLIMITED))

    def _ask_for_step(self) -> None:
        def accepted() -> None:
            self._player.seek(parse_step(field.text()))
            self._session.display.show_run()

        self._player.pause()
        frame = self._player.frame
        dialog = dialogs.FormDialog(self._window, accepted)
        title = _("Node") if self._session.rival else _("Step")
        field = dialog.add_text("stepField", title, str(frame.index))
        note = _("Reached so far: {furthest}. Further on, the run stops at a solution.")
        dialog.note.setText(note.format(furthest=number(frame.furthest)))
        dialogs.present(dialog, "goToStepDialog", _("Go to step"))
