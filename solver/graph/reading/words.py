"""The words that have a meaning in a graph's text, in small letters and without accents."""

from typing import Final

# These stand before a colon, as in "start: S".
STARTS: Final = {
    *("start", "start node", "start state", "initial state"),
    *("inicio", "inicial", "estado inicial", "nodo inicial", "origen"),
}
GOALS: Final = {
    *("goal", "goals", "goal node", "goal state", "end"),
    *("meta", "metas", "nodo meta", "estado meta", "objetivo", "objetivos", "nodo objetivo"),
    *("estado objetivo", "destino", "fin", "final", "nodo final", "estado final"),
}
LONE_NODES: Final = {"node", "nodes", "nodo", "nodos"}

# The first word of a column's heading tells what the column holds.
TAILS: Final = {"from", "source", "src", "origin", "start", "tail", "de", "desde", "origen"}
HEADS: Final = {"to", "target", "dst", "dest", "destination", "end", "head", "hasta", "destino"}
COSTS: Final = {"cost", "weight", "distance", "length", "km", "costo", "coste", "peso", "distancia"}
NODES: Final = {"node", "vertex", "city", "state", "name", "nodo", "ciudad", "estado", "nombre"}
ESTIMATES: Final = {"h", "heuristic", "estimate", "value", "heuristica", "estimacion", "valor"}
