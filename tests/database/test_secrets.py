"""Secrets are never indexed or cached, and no view exposes one, or anything hidden."""

import hashlib
import uuid
import zlib

import pytest

from semql.database import first_look
from semql.database.secrets.contents import holds_secrets
from semql.database.secrets.names import is_secret_name

BCRYPT = "$2b$12$KIXQJ1kV8n0eZx3mYp7uUe5wq9TzR4sLhC2aBvN6dGfE8iOjPkMtW"
USERS = f"""
    CREATE TABLE users (id INT PRIMARY KEY, email VARCHAR(40), api_token VARCHAR(40), proof VARCHAR(80), pay INT);
    INSERT INTO users VALUES (1, 'jane@example.com', 'swordfish', '{BCRYPT}', 7);
"""


def secrets(database, table):
    table = database.schema.table(table)
    return {column.name for column in table.columns if database.is_secret(table, column)}


def found(database, question):
    return list(dict.fromkeys(match.value for match in database.values.search(question)))


def cached(folder):
    return b"".join(zlib.decompress(path.read_bytes().split(b"\n", 1)[1]) for path in folder.iterdir()).decode()


@pytest.mark.parametrize(
    "name",
    """password PasswordHash encrypted_password password_digest hashed_pw USRPWD passwd pw_hash salt api_token apiKey
    reset_password_token refreshtoken client_secret otp_secret stripe_secret_key private_key ssn CUSTSSN ssn_encrypted
    social_security_number national_id passport_no drivers_license_number tax_id iban card_number cc_num credit_card
    cvv pin security_answer recovery_codes hash""".split(),  # noqa: SIM905
)
def test_secret_names(name):
    assert is_secret_name(name, "text", "accounts")


@pytest.mark.parametrize(
    "name",
    """store_key uuid key name password_changed_by has_password token_type card_type card_last4 commit_hash geohash
    hashtag secretary passenger pass_rate pin_code assn account_number phone_number loyalty_card_number spin
    shipping""".split(),  # noqa: SIM905
)
def test_harmless_names(name):
    assert not is_secret_name(name, "text", "accounts")


def test_the_kind_and_the_table_count_too():
    assert not any(is_secret_name(name, "integer") for name in ("input_tokens", "session_key", "salt"))
    assert not is_secret_name("password", "boolean")
    assert is_secret_name("ssn", "integer")
    assert is_secret_name("number", "text", "credit_cards") and is_secret_name("key", "text", "api_keys")
    assert not is_secret_name("number", "text", "invoices") and not is_secret_name("hash", "text", "commits")


DIGESTS = [hashlib.sha256(bytes(n)).hexdigest() for n in range(3)]


@pytest.mark.parametrize(
    "cells",
    [
        ["", "!", BCRYPT],
        ["pbkdf2_sha256$260000$c2FsdA$Zm9vYmFyZm9vYmFyZm9vYmFy"],
        ["dark", "sk_live_" + "a1B2" * 6],
        ["eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln"],
        ["078-05-1120", "219-09-9999"],
        ["4111 1111 1111 1111", "5555555555554444", 378282246310005],
        ["DE89 3704 0044 0532 0130 00"],
        ['{"theme": "dark", "api_key": "abc"}'],
        ["postgres://app:hunter2@db/shop"],
        DIGESTS,
    ],
)
def test_secret_cells(cells):
    assert holds_secrets("data", "t", cells)


@pytest.mark.parametrize(
    "cells",
    [
        [str(uuid.uuid5(uuid.NAMESPACE_DNS, name)) for name in "abc"],
        [uuid.uuid5(uuid.NAMESPACE_DNS, name).hex for name in "abc"],
        [4000000000000000 + n for n in range(50)],
        ["555-123-4567", "2025-01-31 10:00:00", "$1,200.00 a month", "https://example.com/a?b=c", "sk-telecom-report"],
        ['{"theme": "dark", "tokens": 12}'],
        [],
    ],
)
def test_harmless_cells(cells):
    assert not holds_secrets("data", "t", cells)


def test_a_name_can_explain_random_cells():
    assert not any(holds_secrets(name, "t", DIGESTS) for name in ("order_id", "store_key", "commit_sha"))


def test_secrets_are_not_indexed(store, connect):
    database = connect(store.execute(USERS))
    users = database.schema.table("users")
    assert secrets(database, "users") == {c.name for c in users.columns if c.secret} == {"api_token", "proof"}
    assert found(database, f"swordfish or {BCRYPT} or jane@example.com") == ["jane@example.com"]
    assert database.values.profile(users, users.column("proof")).samples == ()
    assert database.run("select users.api_token").rows == [("swordfish",)]


def test_secrets_are_not_cached(sqlite, connect, cache_folder):
    sqlite.execute(f"""{USERS} CREATE VIEW login AS SELECT upper(api_token) AS word FROM users;
        CREATE TABLE note (body TEXT); INSERT INTO note VALUES ('call back'), ('paid with 4111111111111111'), ('ok')""")
    found(connect(sqlite), "jane")
    kept = cached(cache_folder).lower()
    assert "jane@example.com" in kept and "call back" in kept
    assert not any(secret in kept for secret in ("swordfish", "$2b$", "4111"))


def test_a_secret_past_the_first_rows_is_found_when_asked_for(sqlite, connect):
    nulls = ", ".join(["(NULL)"] * 2 * first_look.ROWS)
    sqlite.execute(f"""CREATE TABLE t (x TEXT); INSERT INTO t VALUES {nulls}, ('{BCRYPT}');
        CREATE VIEW v AS SELECT substr(x, 8) AS tail FROM t""")
    assert secrets(connect(sqlite), "t") == {"x"}
    assert secrets(connect(sqlite), "v") == {"tail"}
    assert found(connect(sqlite), BCRYPT[7:]) == []


def test_settings_overrule_the_guess_and_the_cache(sqlite, connect, write, cache_folder):
    found(connect(sqlite.execute(USERS)), "jane")
    settings = write("s.toml", "[tables.users.columns]\nemail.secret = true\napi_token.secret = false")
    database = connect(sqlite, settings=settings)
    assert secrets(database, "users") == {"email", "proof"}
    assert found(database, "swordfish or jane@example.com") == ["swordfish"]
    assert "jane" not in cached(cache_folder)


def test_no_cache_outlives_its_version_or_its_database(sqlite, duckdb, connect, cache_folder):
    old = cache_folder.with_name("values")
    old.mkdir(parents=True)
    (old / "0a1b").write_bytes(zlib.compress(BCRYPT.encode()))
    found(connect(sqlite.execute(USERS)), "jane")
    assert not old.exists()
    sqlite.drop()
    found(connect(duckdb.execute(USERS)), "jane")
    assert list(cache_folder.iterdir()) == []


VIEWS = """
    CREATE VIEW login AS SELECT u.email AS who, lower(u.api_token) AS word, u.pay * 12 AS yearly,
        u.api_token IS NULL AS anonymous FROM users u JOIN users boss ON boss.id = u.id;
    CREATE VIEW again (a, b, c, d) AS WITH w AS (SELECT * FROM login) SELECT * FROM w;
    CREATE VIEW mixed AS SELECT email AS x, id FROM users UNION ALL SELECT (SELECT max(word) FROM login), 0;
"""


def test_a_view_passes_a_secret_on_under_any_name(store, connect):
    database = connect(store.execute(USERS + VIEWS), values=False)
    assert [secrets(database, view) for view in ("login", "again", "mixed")] == [{"word"}, {"b"}, {"x"}]


def test_a_view_in_ddl_passes_a_secret_on(connect, write):
    assert secrets(connect(write("schema.sql", USERS + VIEWS)), "again") == {"b"}


def test_a_view_does_not_expose_what_is_hidden(store, connect, write):
    store.execute(USERS + VIEWS)
    database = connect(store, settings=write("s.toml", "tables.users.columns.pay.hidden = true"))
    assert database.run("select again.*").columns == ["a", "b", "d"]
    database = connect(store, settings=write("s.toml", "tables.users.hidden = true\ntables.login.hidden = false"))
    assert database.schema.find("mixed") is None
    assert database.run("select again.a").rows == [("jane@example.com",)]
    assert secrets(database, "login") == {"word"}


def test_whole_rows_and_tables_outside_the_chosen_schemas(postgres, connect):
    postgres.execute(f"""{USERS} CREATE SCHEMA api;
        CREATE VIEW api.dump AS SELECT u.id, to_json(u) AS everything, to_jsonb(u.*) AS more FROM users u;
        CREATE VIEW api.words AS SELECT id, w FROM users, LATERAL unnest(ARRAY[api_token]) w""")
    assert secrets(connect(postgres, values=False), "dump") == {"everything", "more"}
    assert secrets(connect(postgres, values=False, schemas=["api"]), "words") == {"w"}
