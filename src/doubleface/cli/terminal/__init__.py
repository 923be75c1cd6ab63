"""The game in a terminal: wording, drawing, reading commands, and running a game against bots."""
