"""A throwaway PgBouncer in transaction mode, in front of a test cluster."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.postgres import free_port
from tests.support.requirements import missing

HOW = "install it, for example with `apt-get install pgbouncer` or `brew install pgbouncer`"

SETTINGS = """\
[databases]
* = host=127.0.0.1 port={server}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
default_pool_size = 4
; Each transaction gets another session, if there is one, and inherits what was left in it.
server_round_robin = 1
"""


class Pooler:
    def __init__(self, cluster):
        search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
        program = shutil.which("pgbouncer", path=search) or missing(f"No PgBouncer: {HOW}.")
        self.cluster, self.port = cluster, free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="league-pgbouncer-"))
        if cluster.user:  # PgBouncer too refuses to run as root
            shutil.chown(self.folder, cluster.user)
        (self.folder / "users.txt").write_text('"league" ""\n')
        (self.folder / "pool.ini").write_text(SETTINGS.format(server=cluster.port, port=self.port))
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [program, "pool.ini"], cwd=self.folder, user=cluster.user, stderr=log
            )
        while not self._is_listening():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            time.sleep(0.02)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def remove(self):
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.folder)

    def address_of(self, direct):
        """The way through the pooler to the database at one of the cluster's own addresses."""
        return direct.replace(f":{self.cluster.port}/", f":{self.port}/")

    def new_database(self):
        return self.address_of(self.cluster.new_database())
