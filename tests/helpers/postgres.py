"""A throw-away PostgreSQL cluster on loopback."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.helpers.programs import free_port, program, wait_until

_names = (f"test_{number}" for number in itertools.count())


class Postgres:
    def __init__(self, folder):
        self._psycopg = pytest.importorskip("psycopg")
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._data, self._log_path = folder / "data", folder / "postgres.log"
        self._launch = {"cwd": folder}
        (folder / "password").write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            self._launch |= {"user": "nobody", "extra_groups": []}
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        options = ["--no-sync", "--no-locale", "-EUTF8", "-Uadmin", "-Ascram-sha-256", "--pwfile=password"]
        subprocess.run([program("initdb"), *options, "data"], check=True, capture_output=True, **self._launch)

    def url(self, database):
        return f"postgresql://admin:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = next(_names)
        self.query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def query(self, url, statement):
        with self._psycopg.connect(url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        # Without fsync, which only a power cut would miss.
        command = [program("postgres"), "-FD", self._data, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with self._log_path.open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._launch)
        wait_until(self._answers, self.process, self._log_path)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(60)

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """As a network that drops every packet would make it seem."""
        postmaster = psutil.Process(self.process.pid)
        postmaster.suspend()
        children = postmaster.children()
        _signal(children, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal([postmaster, *children], signal.SIGCONT)

    def _answers(self):
        with suppress(self._psycopg.OperationalError):
            return self.query(self.url("postgres"), "SELECT 1")


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def running_postgres():
    # Not under pytest's own temporary folder, which no other user may enter.
    with tempfile.TemporaryDirectory(prefix="doubleface-postgres-") as folder:
        cluster = Postgres(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
