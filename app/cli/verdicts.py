"""The exit code of each verdict."""

from typing import Final

from app.process.exit_code import Exit
from solver.teaching.marks import Grade

EXIT_BY_GRADE: Final = {
    Grade.RIGHT: Exit.OK,
    Grade.WRONG: Exit.NO,
    Grade.UNREADABLE: Exit.BAD_INPUT,
    Grade.CHECK: Exit.STOPPED,
}
