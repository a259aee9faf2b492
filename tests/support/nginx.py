"""A real nginx on loopback, with the site that the docs give and a certificate of its own."""

import socket
import subprocess
import time
from contextlib import contextmanager

from scripts.system_programs import find_program
from tests.support.serving import ROOT, free_port

_AROUND_THE_SITE = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    access_log off;
    include site.conf;
}
"""
_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    "-subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
)


@contextmanager
def https_proxy(folder, upstream_port):
    """Yields its address."""
    port = free_port()
    site = (ROOT / "docs" / "hosting" / "nginx.conf").read_text()
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8340": f":{upstream_port}",
        "/etc/ssl/cartable": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, ours)
    (folder / "site.conf").write_text(site)
    (folder / "nginx.conf").write_text(_AROUND_THE_SITE)
    subprocess.run(_CERTIFICATE.split(), cwd=folder, capture_output=True, check=True)
    command = [find_program("nginx") or "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as nginx:
        try:
            while not _listening(port):
                assert nginx.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
