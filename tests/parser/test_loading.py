"""The parser's cache is a pickle: it must be the user's alone, and the parser must work without it."""

import pickle
import subprocess
import sys

import pytest

from semql.parser import loading

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    return tmp_path / "semql" / "parser"


def loads_and_parses():
    return str(loading.lark_parser.__wrapped__().parse("SELECT a.b", "start")) == "select a.b"


def test_the_cache_is_private_and_is_read_only_while_it_stays_so(folder, tmp_path):
    assert loads_and_parses()
    (cached,) = (path for path in folder.iterdir() if not path.suffix)
    assert folder.stat().st_mode & 0o777 == 0o700
    written = cached.stat().st_mtime_ns
    assert loads_and_parses()
    assert cached.stat().st_mtime_ns == written

    cached.write_bytes(b"\n" + pickle.dumps(Trap(tmp_path / "sprung")))
    folder.chmod(0o777)
    assert loads_and_parses()
    assert not (tmp_path / "sprung").exists()

    folder.chmod(0o700)
    cached.write_bytes(b"damaged")
    assert loads_and_parses()


def test_a_cache_that_cannot_be_made_is_done_without(folder):
    folder.parent.write_text("a file where the folder would be")
    assert loads_and_parses()


def test_actions_masks_and_printing_do_not_load_lark():
    program = """
import sys
from semql import actions as a, schema as s, to_sql, tree as t
schema = s.Schema([s.Table("a", (s.Column("b"),))])
query = a.from_actions(a.to_actions(t.Select((t.Named(t.ColumnRef("a", "b"), "order"),))))
list(a.Masks(schema).after(a.State.start())), to_sql(query, schema), str(t.Output("order"))
assert "lark" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
