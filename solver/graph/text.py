"""Write a graph as the text that `reading` reads back."""

import re
from typing import Final

from solver.graph.figures import figure_text
from solver.graph.graph import Graph
from solver.text.translation import language

# Words of letters, or one word that may have digits too, cannot be taken for anything else.
_NEEDS_NO_QUOTES: Final = re.compile(r"\w+|[^\W\d_]+( [^\W\d_]+)+")
_KEYWORDS: Final = {"en": ("start", "goal", "node"), "es": ("inicio", "meta", "nodo")}


def graph_text(graph: Graph) -> str:
    """Return the ends, the edges and the table of h, in three paragraphs."""
    start, goal, node = _KEYWORDS.get(language(), _KEYWORDS["en"])
    ends = [f"{start}: {quoted(graph.start)}", *(f"{goal}: {quoted(each)}" for each in graph.goals)]
    edges = []
    joined = set()
    for tail, head, cost, is_two_way in graph.edges:
        arrow = "-" if is_two_way else "->"
        edges.append(f"{quoted(tail)} {arrow} {quoted(head)} {figure_text(cost)}")
        joined |= {tail, head}
    edges += [f"{node}: {quoted(name)}" for name in graph.nodes if name not in joined]
    h = [f"h({quoted(name)}) = {figure_text(value)}" for name, value in graph.h_table.items()]
    return "\n\n".join("\n".join(lines) for lines in (ends, edges, h) if lines) + "\n"


def quoted(name: str) -> str:
    """Return a name, in quotes if it needs them. A quote inside it is doubled, as in CSV."""
    if _NEEDS_NO_QUOTES.fullmatch(name):
        return name
    return '"' + name.replace('"', '""') + '"'
