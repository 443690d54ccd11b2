"""A static host on the loopback address, and emulated tablets that play the built web app."""

import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from scripts.web_app import SITE

FOLDER = "/some/folder/"
SMALL = (800, 500)
"""In software, the pixels are most of a frame's cost."""


class StaticHost:
    """Python's plain file server, in a subfolder. `faults` says what befalls a file, by name."""

    def __init__(self):
        self.site, self.faults, self.requests = SITE, {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(FaultyHandler, host=self))
        self._server.handle_error = lambda *_: None
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = self.origin + FOLDER
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self.faults.clear()
        self._server.shutdown()
        self._server.server_close()


class FaultyHandler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, host):
        self.host = host
        super().__init__(*arguments, directory=host.site)

    def do_GET(self):
        name = self.path.removeprefix(FOLDER)
        self.host.requests.append(name)
        while self.host.faults.get(name) == "held":
            time.sleep(0.05)
        fault = self.host.faults.get(name)
        if fault == "missing" or name == self.path:
            return self.send_error(404)
        if fault is None:
            # Every build's files would otherwise seem as old as those of the one before.
            del self.headers["If-Modified-Since"]
            self.path = f"/{name}"
            return super().do_GET()
        data = (self.host.site / name).read_bytes()
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write({"cut": data[: len(data) // 2], "altered": b"?" + data[1:]}[fault])
        return None

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def browser():
    from scripts.web.chromium import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def host():
    host = StaticHost()
    yield host
    host.stop()


@pytest.fixture
def new_tab(browser, host):
    """Opens tabs that share one device's storage. None may log an error, or leave the origin."""
    from scripts.web.chromium import tablet_context
    from tests.web.child import ChildAtTablet

    context, tabs, requests = tablet_context(browser, SMALL), [], []
    context.on("request", lambda request: requests.append(request.url))

    def new_tab():
        tabs.append(ChildAtTablet(context))
        return tabs[-1]

    yield new_tab
    context.close()
    assert [error for tab in tabs for error in tab.errors] == []
    own = (host.address, f"blob:{host.origin}", "data:")
    assert [url for url in requests if not url.startswith(own)] == []


@pytest.fixture
def tablet(new_tab, host):
    """At the title, with the whole game downloaded."""
    tab = new_tab()
    tab.open(host.address)
    tab.wait_for_download()
    return tab
