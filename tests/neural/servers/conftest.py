import threading
from types import SimpleNamespace

import pytest

import semql
from neural.servers.page import PageServer
from tests.database.scripted import decodes, translator  # noqa: F401
from tests.database.stores import SHOP, SQLite

HOSTILE = "<img src=x onerror=window.ran=1></text><script>window.ran=1</script>"
MORE = f"""
UPDATE customer SET city = '{HOSTILE}' WHERE id = 1;
CREATE TABLE "<b id=name>" ("<i id=column>" TEXT);
CREATE VIEW many AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) SELECT i FROM n;
"""


@pytest.fixture
def served(tmp_path):
    """The page on a free port."""
    store = SQLite(tmp_path).execute(SHOP + MORE)
    with semql.Database(store.source, timeout=0) as database:
        server = PageServer(translator(), database)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        yield SimpleNamespace(server=server, address=server.address, database=database, folder=tmp_path)
        server.stop()
        thread.join()
