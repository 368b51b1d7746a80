"""Presses buttons at random, cuts the power, and checks what is kept against a model."""
