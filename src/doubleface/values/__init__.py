"""The game's nouns as plain typed values. What happens to them is in `doubleface.kernel`."""
