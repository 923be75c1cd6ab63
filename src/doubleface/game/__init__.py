"""The Python face of the kernel: a game, what each seat knows of it, and its record."""
