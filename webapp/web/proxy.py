"""Support for an HTTPS reverse proxy: trusted forwarded headers, secure cookies and HSTS."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.middleware.proxy_fix import ProxyFix

_A_YEAR = 365 * 24 * 3600


def _add_hsts(response: Response) -> Response:
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = f"max-age={_A_YEAR}"
    return response


def init_app(app: Flask) -> None:
    """`PROXY` is the proxy's address or network. Without it, forwarded headers are ignored."""
    if not app.config["PROXY"]:
        return
    trusted, direct = ip_network(app.config["PROXY"]), app.wsgi_app
    forwarded = ProxyFix(direct, x_for=1, x_proto=1, x_host=1)

    def choose(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        from_proxy = ip_address(environ["REMOTE_ADDR"]) in trusted
        return (forwarded if from_proxy else direct)(environ, start_response)

    app.wsgi_app = choose  # type: ignore[method-assign]
    app.config["SESSION_COOKIE_SECURE"] = True
    app.after_request(_add_hsts)
