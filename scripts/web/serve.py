"""Serves the web app, and nothing else: to this computer, or with --lan to the home network."""

import argparse
import contextlib
import ipaddress
import sys
import time
import webbrowser
from collections.abc import Iterable, Sequence
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

import ifaddr
import segno

from scripts.web_app import SITE

LOOPBACK = "127.0.0.1"
PORT = 8123
"""Always the same, because a browser keeps its saves by address."""

HOME_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The likeliest first: containers and virtual machines mostly take the last."""

MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
"""Not from `mimetypes`, which on Windows may call a script plain text."""

NEEDS_HTTPS = (
    "From this address the tablet plays only while this is running. Installing the game for\n"
    "offline play needs HTTPS: publish dist/web on a static host, as docs/tablet.md shows."
)


class SiteServer(ThreadingTCPServer):
    """Not an `HTTPServer`, which asks the network's name server about its own address."""

    daemon_threads = True
    # On Windows, this option would let a second server take the same port.
    allow_reuse_address = sys.platform != "win32"

    @property
    def server_port(self) -> int:
        return int(self.server_address[1])


class SiteHandler(BaseHTTPRequestHandler):
    """Looks each address up among the site's own files, so that none can lead outside it."""

    def __init__(self, *arguments: Any, site: Path) -> None:
        self._site = site
        super().__init__(*arguments)

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self) -> bytes:
        files = (path for path in self._site.rglob("*") if path.is_file() and not path.is_symlink())
        by_address = {f"/{path.relative_to(self._site).as_posix()}": path for path in files}
        address = urlsplit(self.path).path
        path = by_address.get("/index.html" if address == "/" else address)
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        data = path.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", MEDIA_TYPES.get(path.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        return data

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def home_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Only private IPv4 addresses, so that the game is never offered to the internet."""
    written = (ip.ip for each in adapters for ip in each.ips)
    found = [ipaddress.ip_address(ip) for ip in written if isinstance(ip, str)]
    return [str(ip) for network in HOME_NETWORKS for ip in dict.fromkeys(found) if ip in network]


def serve(site: Path, address: str, port: int) -> SiteServer:
    server = SiteServer((address, port), partial(SiteHandler, site=site))
    Thread(target=server.serve_forever, daemon=True).start()
    return server


def announce(addresses: Sequence[str], port: int) -> None:
    first, *others = (f"http://{address}:{port}/" for address in addresses)
    print(f"On a tablet on the same network, scan this, or open {first}")
    segno.make(first, micro=False).terminal(compact=True)
    if others:
        print("If that does not open, try", " or ".join(others))
    print(NEEDS_HTTPS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lan", action="store_true")
    parser.add_argument("--port", type=int, default=PORT)
    options = parser.parse_args()
    addresses = home_addresses(ifaddr.get_adapters()) if options.lan else []
    if options.lan and not addresses:
        sys.exit("This computer is on no home network. Connect it to the tablet's Wi-Fi.")
    try:
        port = serve(SITE, LOOPBACK, options.port).server_port
        for address in addresses:
            serve(SITE, address, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {options.port} cannot be used: {error}. Choose another with --port.")
    print(f"The game is at http://{LOOPBACK}:{port}/ until you press Ctrl+C.", flush=True)
    if addresses:
        announce(addresses, port)
        sys.stdout.flush()
    webbrowser.open(f"http://{LOOPBACK}:{port}/")
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            time.sleep(1)
    return 0


if __name__ == "__main__":
    sys.exit(main())
