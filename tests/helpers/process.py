"""A real server process on a free loopback port, with a database of its own and quick bots."""

import re
import subprocess
import sys
from pathlib import Path

LAUNCHER = Path(__file__).with_name("launcher.py")


class ServerProcess:
    """Keywords are options of `doubleface serve`; True stands for a flag. Its log is in `log_path`."""

    def __init__(self, folder, **options):
        self.options = {"port": 0, "database": Path(folder, "doubleface.db"), "pace": 0.02} | options
        self.log_path = Path(folder, f"server-{id(self):x}.log")
        self.process = None

    @property
    def command(self):
        command = [sys.executable, "-P", str(LAUNCHER), "serve", "--no-browser"]
        for name, value in self.options.items():
            command += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
        return command

    def start(self):
        """Returns once it is listening. A restart keeps the port and the database."""
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, stderr=log, text=True)
        found = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        if found is None:
            self.kill()
            raise RuntimeError(f"the server did not start:\n{self.log_path.read_text()}")
        self.url, self.port = found[0], int(found[1])
        self.options["port"] = self.port
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """By SIGTERM. Returns the exit status."""
        self.process.terminate()
        self.process.communicate(timeout=60)
        return self.process.returncode

    __enter__ = start

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()
