"""The six searches for a route, over any state space, with their words, trees and quizzes.

Nothing here knows a grid. A maze and a graph each supply a `RouteProblem`, and get all of it.
"""
