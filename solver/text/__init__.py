"""Helpers for words, numbers and files, which every other package may use."""
