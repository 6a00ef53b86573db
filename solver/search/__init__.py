"""The searches as a textbook prints them. They know no problem, counter or drawing.

The window shows these functions in its Code panel, so their lines are short, and their comments
are translated. Each `yield` tells the window what has just happened.
"""
