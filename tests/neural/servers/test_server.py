"""The page's server, over HTTP: who may use it, and how it holds up under long results."""

import json
import signal
import socket
import subprocess
import sys
from functools import partial
from http.client import HTTPConnection, IncompleteRead
from urllib.parse import urlsplit

import pytest

import semql
from neural.servers.page import PageServer
from tests.database.scripted import translator
from tests.database.stores import SHOP, SQLite


def send(address, path, body=None, **headers):
    """`{token}` in the path stands for the token."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc, timeout=60)
    path = path.format(token=parts.query.removeprefix("token="))
    if body is None:
        connection.request("GET", path, headers=headers)
    else:
        connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json", **headers})
    return connection.getresponse()


def call(served, path, **body):
    return json.load(send(served.address, "/{token}/" + path, body))


def test_every_address_needs_the_token(served):
    assert served.address.startswith("http://127.0.0.1:")
    for path in (
        "/",
        "/?token=",
        "/?token=wrong",
        "/?token=%C3%A9",
        "/wrong/static/main.js",
        "/x/turns/1/download.csv",
    ):
        assert send(served.address, path).status == 403
    assert send(served.address, "/wrong/database", {}).status == 403
    assert send(served.address, "/{token}/static/main.js").status == 200
    page = send(served.address, "/?token={token}")
    assert (page.status, page.getheader("Set-Cookie")) == (200, None)
    assert page.getheader("Content-Security-Policy").startswith("default-src 'none'; script-src 'self';")


def test_other_hosts_and_origins_are_refused(served):
    own = urlsplit(served.address).netloc

    def status(**headers):
        return send(served.address, "/{token}/database", {}, **headers).status

    assert status(Origin=f"http://{own}") == status(Host=own.replace("127.0.0.1", "localhost")) == 200
    assert status(Host="other.test") == status(Host=own.replace("127.0.0.1", "127.0.0.1.other.test")) == 403
    assert status(Origin="http://other.test") == status(Origin="null") == status(Origin="http://127.0.0.1:1") == 403


def test_the_address_that_a_browser_is_started_with_works_once(served):
    launch = served.server.launch_address
    assert served.address.endswith(send(launch, "/?token={token}").getheader("Location"))
    assert send(launch, "/?token={token}").status == 403


def test_a_bad_request_gets_a_message(served):
    assert "no `question`" in call(served, "ask")["error"]
    assert "must be of type str" in call(served, "ask", question=1)["error"]
    assert "too old" in call(served, "turns/99/run")["error"]
    assert call(served, "state", semql="select")["kind"] == "ParseError"


def test_a_long_result_is_cut_but_sorted_and_downloaded_whole(served):
    turn = call(served, "state", semql="select many.i")["id"]
    table = call(served, f"turns/{turn}/run")["table"]
    assert (len(table["rows"]), table["is_whole"]) == (500, False)
    assert call(served, f"turns/{turn}/sort", column=0, descending=True)["rows"][:2] == [["20,000"], ["19,999"]]
    lines = send(served.address, f"/{{token}}/turns/{turn}/download.csv").read().decode().splitlines()
    assert lines == ["I", *map(str, range(1, 20001))]


def test_a_download_that_breaks_off_cannot_pass_for_a_whole_one(served):
    SQLite(served.folder).execute("CREATE VIEW v AS SELECT json(iif(i < 1500, i, 'bad')) AS x FROM many")
    turn = call(served, "state", semql="select v.x")["id"]
    with pytest.raises(IncompleteRead):
        send(served.address, f"/{{token}}/turns/{turn}/download.csv").read()


def test_a_port_in_use(served):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(semql.SemQLError, match="Cannot listen"):
        PageServer(translator(), served.database, taken.getsockname()[1])


def test_the_command_prints_its_address_and_ends_on_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "semql.cli", "serve", SQLite(tmp_path).execute(SHOP).source, "--no-browser"]
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background job ignores it
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, preexec_fn=hear_ctrl_c) as process:
        try:
            assert send(process.stdout.readline().strip(), "/?token={token}").status == 200
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 0
