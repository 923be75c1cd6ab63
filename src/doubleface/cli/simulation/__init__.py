"""The parts of `doubleface simulate`."""
