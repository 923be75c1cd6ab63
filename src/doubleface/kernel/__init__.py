"""The rules, written once and compiled with Numba. Nothing here checks bounds: callers validate."""
