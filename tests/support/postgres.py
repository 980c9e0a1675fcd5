"""A throwaway PostgreSQL on loopback. `REQUIRE_POSTGRES=1` makes its absence a failure."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest


def _programs():
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return found[-1].resolve().parent if found else None


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._data, self._names = programs, folder / "data", count()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self._run(
            "initdb", "-A", "trust", "-U", "test", "-E", "UTF8", "-N", "--no-locale", self._data
        )

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._data.parent, check=True, capture_output=True
        )

    def start(self, fsync=False):
        # Only its process is ever killed. Syncing after that can take a minute on a busy disk.
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if fsync else 'off'}"
        self._run(
            "pg_ctl", "-D", self._data, "-o", options, "-l", self._data / "log", "-w", "start"
        )

    def stop(self):
        self._run("pg_ctl", "-D", self._data, "-m", "immediate", "-w", "stop")

    def new_database(self):
        name = f"test{next(self._names)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "test", name)
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"


@contextmanager
def running(fsync=False):
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(_programs(), Path(folder))
        cluster.start(fsync)
        try:
            yield cluster
        finally:
            cluster.stop()


@pytest.fixture(scope="session")
def postgres():
    if _programs() is None:
        assert not os.environ.get("REQUIRE_POSTGRES"), "PostgreSQL is not installed"
        pytest.skip("PostgreSQL is not installed (no pg_ctl), so its store is not tested")
    with running() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "bot.db")
    return request.getfixturevalue("postgres").new_database()
