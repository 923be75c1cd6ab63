"""Real nginx on loopback, with the shipped configuration edited as the hosting page says."""

import os
import ssl
import subprocess
from pathlib import Path

from tests.helpers.programs import free_port, program, wait_until

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
_MAIN = """
daemon off;
pid nginx.pid;
worker_processes 2;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


class Nginx:
    def __init__(self, folder, path="/"):
        self._folder, self._path, self._command = folder, path, program("nginx")
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}{path}"
        self.log_path = folder / "error.log"
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test"
        command = [program("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")

    def start(self, ports):
        (self._folder / "site.conf").write_text(self._site(ports))
        (self._folder / "nginx.conf").write_text(_MAIN)
        command = [self._command, "-p", self._folder, "-c", "nginx.conf", "-e", self.log_path]
        if os.geteuid() == 0:  # its workers would become a user who may not enter this folder
            command += ["-g", "user root;"]
        self._process = subprocess.Popen(command)
        wait_until((self._folder / "nginx.pid").exists, self._process, self.log_path)

    def stop(self):
        self._process.terminate()
        self._process.wait(60)

    def _site(self, ports):
        site = SHIPPED.read_text()
        (node,) = (line for line in site.splitlines(keepends=True) if "127.0.0.1:8642" in line)
        edits = {
            node: "".join(node.replace("8642", str(port)) for port in ports),
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/game.example.org/": "",
            "location / {": f"location {self._path} {{",
            "rewrite ^/(": f"rewrite ^{self._path}(",
        }
        for old, new in edits.items():
            assert old in site
            site = site.replace(old, new)
        return site
