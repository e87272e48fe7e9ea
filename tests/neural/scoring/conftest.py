import sqlite3
from contextlib import closing

import pytest

import semql

MUSIC = """
CREATE TABLE singer (id INTEGER PRIMARY KEY, name TEXT, country TEXT, age INTEGER);
CREATE TABLE song (
    id INTEGER PRIMARY KEY, title TEXT, sales REAL, singer_id INTEGER REFERENCES singer (id), year INTEGER
);
INSERT INTO singer VALUES (1, 'Ana', 'France', 30), (2, 'Bo', 'Sweden', 45), (3, 'Cy', 'France', 22);
INSERT INTO song VALUES (1, 'Rain', 0.1, 1, 2001), (2, 'Sun', 0.2, 1, 2002), (3, 'Snow', 0.3, 2, 2002);
"""


@pytest.fixture
def data(tmp_path):
    """A folder in Spider's layout with one database, `music`."""
    file = tmp_path / "spider" / "database" / "music" / "music.sqlite"
    file.parent.mkdir(parents=True)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(MUSIC)
    return tmp_path / "spider"


@pytest.fixture
def music_file(data):
    return data / "database" / "music" / "music.sqlite"


@pytest.fixture
def music(music_file):
    with semql.Database(music_file) as database:
        yield database
