"""The guided first game: a script, played on the real engine and sent as a room's messages would be."""
