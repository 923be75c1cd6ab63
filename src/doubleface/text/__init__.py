"""The message catalogue that the terminal and the browser share."""
