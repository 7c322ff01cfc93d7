"""The manual's own nginx configuration, in real nginx, on loopback."""

import contextlib
import os
import re
import shutil
import socket
import ssl
import subprocess

from tests.support.client import PATIENCE, PUBLIC_HOST, eventually
from tests.support.server import ROOT

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")

_SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit;
worker_rlimit_nofile 16384;
events { worker_connections 8192; }
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    %s
}
"""


def _block_in(page):
    return re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[1]


def _has_ipv6():
    with contextlib.suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


class Nginx:
    """Its ports are held from the start, since the servers behind it must be told one of them."""

    def __init__(self, folder):
        self._folder = folder
        self._held = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
        self.port, self.plain_port = (held.getsockname()[1] for held in self._held)
        self.site = f"https://{PUBLIC_HOST}:{self.port}"
        self.process = None

    def start(self, ports):
        self.tls = self._certify()
        (self._folder / "nginx.conf").write_text(_SURROUNDINGS % self._configuration(ports))
        self._release_ports()
        self.process = subprocess.Popen([NGINX, "-p", self._folder, "-c", "nginx.conf"])
        eventually(lambda: (self._folder / "nginx.pid").exists() or self.process.poll())
        assert self.process.poll() is None, "nginx refused the configuration."
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._release_ports()
        if self.process:
            self.process.terminate()
            self.process.wait(PATIENCE)

    def _release_ports(self):
        for held in self._held:
            held.close()

    def _configuration(self, ports):
        text = _block_in("hosting.md")
        if len(ports) > 1:
            text = _block_in("several-servers.md") + text.partition("}\n")[2]
        text = re.sub(
            r"(?: +server 127\.0\.0\.1:\d+(.*)\n)+",
            lambda lines: "".join(f"server 127.0.0.1:{port}{lines[1]}\n" for port in ports),
            text,
        )
        ipv6 = "listen [::1]" if _has_ipv6() else "# listen [::1]"
        for usual, port in ((443, self.port), (80, self.plain_port)):
            text = text.replace(f"listen {usual}", f"listen 127.0.0.1:{port}")
            text = text.replace(f"listen [::]:{usual}", f"{ipv6}:{port}")
        return re.sub("/etc/ssl/orbcade|/var/lib/nginx", str(self._folder), text)

    def _certify(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        names = f"-subj /CN={PUBLIC_HOST} -addext subjectAltName=DNS:{PUBLIC_HOST}"
        files = "-keyout key.pem -out fullchain.pem"
        command = f"openssl {request} {names} {files}".split()
        subprocess.run(command, cwd=self._folder, check=True, capture_output=True)
        return ssl.create_default_context(cafile=self._folder / "fullchain.pem")
