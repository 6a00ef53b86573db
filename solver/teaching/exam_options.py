"""What a teacher chooses for an exam. This is quick to import, since every command's help is."""

from typing import Final

from solver.text.translation import N_
from solver.timeline.parameter import Parameter

VARIANTS: Final = Parameter("variants", N_("Variants"), 4, 1, 200)
