"""Colours, pens and art."""
