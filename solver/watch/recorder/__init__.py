"""Run a program unchanged, and write down what its containers hold each time that they change.

This package runs in the student's own Python, from 3.9 on. So it uses only the standard library,
and its modules import each other by relative names. `start.py` is the place to begin reading.
"""
