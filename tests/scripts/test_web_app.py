"""Building and serving the web app, as far as needs no browser."""

import http.client
import sys
from types import SimpleNamespace

import ifaddr
import numpy as np
import pytest

from game.render.scenery.baking import bake
from game.render.scenery.packing import decompressed
from scripts import npm
from scripts.web import build, serve, sets


@pytest.fixture
def get(tmp_path):
    site = tmp_path / "web"
    (site / "data").mkdir(parents=True)
    for name in ("index.html", "main.js", "data/a.bin", "../secret.txt"):
        (site / name).write_text(name)
    server = serve.serve(site, serve.LOOPBACK, 0)

    def get(address):
        connection = http.client.HTTPConnection(serve.LOOPBACK, server.server_port)
        connection.request("GET", address)
        with connection.getresponse() as response:
            return response.status, response.getheader("Content-Type"), response.read().decode()

    yield get
    server.shutdown()
    server.server_close()


def test_the_site_is_served_and_nothing_else(get):
    assert get("/?from=home") == (200, "text/html; charset=utf-8", "index.html")
    assert get("/main.js") == (200, "text/javascript", "main.js")
    for address in ("/data/", "/../secret.txt", "/%2e%2e/secret.txt", "/data/..\\..\\secret.txt"):
        assert get(address)[0] == 404


def adapter(*addresses):
    return ifaddr.Adapter("a", "a", [ifaddr.IP(address, 24, "a") for address in addresses])


@pytest.fixture
def run_server(monkeypatch, capsys):
    """Runs the command with no socket. Returns where it would listen, what it opened and said."""

    def run_server(*options, adapters=()):
        listening, opened = [], []

        def listen(site, address, port):
            listening.append(address)
            return SimpleNamespace(server_port=port)

        def interrupt(seconds):
            raise KeyboardInterrupt

        monkeypatch.setattr(serve, "serve", listen)
        monkeypatch.setattr(serve, "time", SimpleNamespace(sleep=interrupt))
        monkeypatch.setattr(serve.webbrowser, "open", opened.append)
        monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(sys, "argv", ["serve", *options])
        assert serve.main() == 0
        return listening, opened, capsys.readouterr().out

    return run_server


AT_HOME = (
    adapter("127.0.0.1", ("fe80::1", 0, 0)),
    adapter("172.17.0.1", "203.0.113.9"),
    adapter("192.168.0.7"),
)


def test_without_lan_only_this_computer_is_served(run_server):
    listening, opened, said = run_server(adapters=AT_HOME)
    assert (listening, opened) == (["127.0.0.1"], ["http://127.0.0.1:8123/"])
    assert "192.168" not in said


def test_with_lan_the_home_network_gets_a_code_and_a_word_on_https(run_server):
    listening, _, said = run_server("--lan", adapters=AT_HOME)
    assert listening == ["127.0.0.1", "192.168.0.7", "172.17.0.1"]
    assert "open http://192.168.0.7:8123/" in said and "█" in said and "needs HTTPS" in said


def test_with_lan_and_no_home_network_it_says_so(run_server):
    with pytest.raises(SystemExit, match="no home network"):
        run_server("--lan", adapters=[adapter("127.0.0.1", "203.0.113.9")])


@pytest.mark.slow
def test_content_that_does_not_validate_is_refused(content_copy, edit, monkeypatch, capsys):
    edit("cards/yawn.json", cost="two")
    monkeypatch.setattr(build, "SITE", content_copy / "site")
    monkeypatch.setattr(sys, "argv", ["build", "--content", str(content_copy)])
    assert build.main() == 1
    assert "yawn.json" in capsys.readouterr().err and not build.SITE.exists()


def test_a_package_with_another_hash_is_refused(tmp_path, monkeypatch):
    def fake_npm(command, failure):
        (tmp_path / command[-2] / "pyodide.tgz").write_bytes(b"something else")

    monkeypatch.setattr(npm, "FOLDER", tmp_path)
    monkeypatch.setattr(npm, "program", str)
    monkeypatch.setattr(npm, "run_or_exit", fake_npm)
    with pytest.raises(SystemExit, match="not the pinned"):
        npm.unpacked("pyodide")
    assert list(tmp_path.iterdir()) == []


def test_a_packed_set_is_the_baked_one_to_within_its_steps(content):
    files, baked = [], bake(content.menu_set())
    packed = sets.add_set(files, content.menu_set())
    data = {file.name: file.data for file in files}
    assert packed.meshes["props"]
    for part, path in packed.meshes.items():
        if mesh := getattr(baked, part):
            unpacked, steps = decompressed(data[str(path)]), np.array(sets.STEPS[part])
            ours, theirs = (np.frombuffer(each.vertices, "<f4") for each in (unpacked, mesh))
            assert unpacked.indices == mesh.indices
            assert (abs(ours - theirs).reshape(-1, len(steps)) <= 0.501 / steps).all()
