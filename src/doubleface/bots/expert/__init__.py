"""The `expert` bot: deduction, then a small network that scores each option."""
