"""Bayesian deduction from the table and one seat's secrets, compiled. `bots.deduction` is its Python face."""
