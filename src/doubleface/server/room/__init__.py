"""A room as plain state, with no I/O: a command becomes a change, and the stored changes are the room."""
