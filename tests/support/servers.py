"""`league serve --sign-in` as a process of its own, and nginx in front of it."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.support.requirements import missing

NGINX = """\
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    gzip on;
    server {{
        listen 127.0.0.1:{port};
        location /league/ {{ proxy_pass {upstream}; }}
    }}
}}
"""


class Server:
    def __init__(self, gm, *flags, port=0):
        command = [sys.executable, "-m", "league_cli", "--db", gm.location, "--json", "serve"]
        command += ["--sign-in", "--port", str(port), *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        line, self.said = self.process.stdout.readline(), ""
        assert line, self.kill()
        announced = json.loads(line)
        self.url, self.link = announced["url"], announced.get("link")

    @property
    def port(self):
        return int(self.url.rstrip("/").rpartition(":")[2])

    def kill(self):
        """Returns all that it printed after its first line."""
        if self.process.returncode is None:
            self.process.kill()
            self.said = b"".join(self.process.communicate()).decode()
        return self.said

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


@contextmanager
def nginx(folder, port, upstream):
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    program = shutil.which("nginx", path=search) or missing(
        "No nginx: apt-get install nginx-light."
    )
    (folder / "nginx.conf").write_text(NGINX.format(port=port, upstream=upstream))
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "errors.log"]
    with subprocess.Popen(command) as process:
        try:
            while not _is_listening(port):
                assert process.poll() is None, (folder / "errors.log").read_text()
                time.sleep(0.02)
            yield
        finally:
            process.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
