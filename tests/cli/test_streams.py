"""Standard input and output as a shell may leave them: closed, full, or in another encoding."""

import os
import subprocess
import sys

import pytest

DB = "store.sqlite"


def semql(*arguments, redirection="", **environment):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "semql.cli", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


def test_text_for_programs_is_utf8_whatever_the_locale(shop):
    shop.execute("UPDATE customer SET name = 'Łukasz' WHERE id = 1")
    query = "select customer.name filter customer.name = 'Łukasz'"
    assert semql("run", DB, query, "--format", "csv", PYTHONIOENCODING="cp1252").stdout.decode() == "name\nŁukasz\n"
    assert "'Łukasz'" in semql("to-sql", DB, query, PYTHONIOENCODING="ascii").stdout.decode()


@pytest.mark.parametrize(
    ("arguments", "redirection", "status", "message"),
    [
        (["ask", DB], "<&-", 2, "Standard input is closed"),
        (["schema", DB], ">&-", 1, "Standard output is closed"),
        (["schema", "missing.db"], "2>&-", 1, ""),
        pytest.param(
            ["run", DB, "select customer.id", "--format", "csv"],
            ">/dev/full",
            1,
            "No space left",
            marks=pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full"),
        ),
    ],
)
def test_a_closed_or_full_stream_gets_one_message(shop, arguments, redirection, status, message):
    result = semql(*arguments, redirection=redirection)
    assert (result.returncode, result.stdout) == (status, b"")
    assert message in result.stderr.decode() and result.stderr.count(b"Error") == bool(message)
