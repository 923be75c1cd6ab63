"""One module a command. Each imports what it needs inside the command, so that `--help` stays quick."""
