"""A throwaway PostgreSQL cluster, from the system's binaries."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support.requirements import missing

HOW = "install it, for example with `apt-get install postgresql` or `brew install postgresql`"


def binaries():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
    on_path = [Path(found).resolve().parent] if (found := shutil.which("initdb")) else []
    for folder in (*reversed(debian), *on_path):
        if shutil.which("initdb", path=folder) and shutil.which("pg_ctl", path=folder):
            return folder
    return missing(f"PostgreSQL's server was not found: {HOW}.")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def run_sql(address, *statements):
    """Each statement in a transaction of its own. Returns the last one's rows."""
    import psycopg

    with psycopg.connect(address, autocommit=True, prepare_threshold=None) as connection:
        *_, cursor = map(connection.execute, statements)
        return cursor.fetchall() if cursor.description else None


class Cluster:
    def __init__(self):
        self.bin = binaries()
        self.folder = Path(tempfile.mkdtemp(prefix="league-pg-"))
        self.numbers = count(1)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.run("initdb", "-U", "league", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\n"
                f"unix_socket_directories = '{self.folder}'\nfsync = off\n"
            )
        self.start()

    def run(self, program, *arguments):
        command = [self.bin / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        self.run("pg_ctl", "-w", "-l", self.folder / "log", "start")

    def stop(self):
        self.run("pg_ctl", "-w", "-m", "immediate", "stop")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def address(self, database):
        return f"postgresql://league@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"league_{next(self.numbers)}"
        run_sql(self.address("postgres"), f"CREATE DATABASE {name}")
        return self.address(name)

    def new_role(self, address):
        """The name of a user with no privileges, and the same address as that user."""
        name = f"user_{next(self.numbers)}"
        run_sql(address, f"CREATE ROLE {name} LOGIN")
        return name, address.replace("//league@", f"//{name}@")
