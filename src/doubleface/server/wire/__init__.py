"""A seat's view written as JSON by compiled code, straight from the kernel's records.

The bytes are exactly those that msgspec makes of the view's `table`, `secrets`, `legal_moves` and events,
which define the format; the tests hold the two together. Building those values in Python for every seat
would cost more than all the rest of a move.
"""
