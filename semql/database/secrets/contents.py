"""Cells that are secrets by their form, whatever their column is called."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from semql.database.secrets.names import is_identifier, is_secret_name

JUDGED = 1000  # cells of a column

_CREDENTIAL = re.compile(
    r"""\$(2[abxy]?|argon2[id]+|scrypt|pbkdf2[\w-]*|apr1|[y156PHS])\$[\w./+=$,-]{12,}  # password hashes
    | \b((pbkdf2|bcrypt|argon2|scrypt)\w{0,9}[$:]|(sha1|md5|SCRAM-SHA-256)\$)[\w./+=$:,-]{16,}
    | \{(S?SHA\d*|S?MD5|CRYPT)\}\S{16,} | \bAQAAAA[\w+/]{60,}
    | \beyJ[\w-]{8,}\.[\w-]{8,}\.  # a JSON web token
    | \b([sr]k_(live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|shpat_|AIza)[\w-]{8,}  # API keys
    | \b(sk-([a-z\d]{1,8}-){0,2}|hf_|npm_|SG\.)[^\W_]{16,} | \b(AKIA|ASIA)[\dA-Z]{16}\b
    | -----BEGIN[A-Z ]{0,20}PRIVATE[ ]KEY | \bBearer[ ][\w.-]{20,}
    | ://[^\s/:@]+:[^\s/@]+@ | [?&;](\w{0,9}token|api_?key|[Pp]assword|secret)=[^\s&;]{6,}  # inside a URL
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(
    r"""(?<![\w-]) (?: (?P<social_security> (?!000|666)\d{3}-(?!00)\d\d-(?!0000)\d{4})
    | (?P<card> (?:4\d|5[1-5]|2[2-7]|35|6[0245])\d\d(?:[ -]?\d{4}){3} | 3[47]\d\d[ -]?\d{6}[ -]?\d{5})
    | (?P<iban> [A-Z]{2}\d\d(?:[ ]?[A-Z\d]){11,30}) ) (?![\w-])""",
    re.VERBOSE,
)
_DIGEST = re.compile(r"\*?([\da-f]{32}|[\da-f]{40}|[\da-f]{56,128})", re.IGNORECASE)
_BARE_UUID = re.compile(r"[\da-f]{12}[1-8][\da-f]{3}[89ab][\da-f]{15}", re.IGNORECASE)
_RANDOM_TOKEN = re.compile(r"(?=.*\d.*\d)(?=(.*?[a-z][A-Z]){3})(\w{1,8}_)?[A-Za-z\d+/]{32,}={0,2}")
_JSON_FIELD = re.compile(r'"([\w -]{2,40})"\s*:\s*(?:(")[^"]|\d)')
_SIGN = re.compile(r"[\d$:_-]")  # a quick test that rules out most names and words


def holds_secrets(column: str, table: str, cells: Iterable[Any]) -> bool:
    """Whether any cell is a credential, or most are identity numbers, card numbers, digests or random tokens."""
    texts = [text for cell in islice(cells, JUDGED) if cell is not None and (text := str(cell).strip())]
    suspects = [text for text in texts if len(text) > 10 and _SIGN.search(text)]
    if any(_CREDENTIAL.match(text) or _has_secret_field(text) for text in suspects):
        return True
    found = {text for text in suspects if _CREDENTIAL.search(text) or _is_secret_number(_NUMBER.fullmatch(text))}
    if not is_identifier(column, table):
        found.update(filter(_looks_random, suspects))
    return 2 * len(found) > len(set(texts))


def contains_secret(text: str) -> bool:
    """Whether a secret stands anywhere in the text, as a card number may in a note."""
    if len(text) <= 10 or not _SIGN.search(text):
        return False
    return (
        bool(_CREDENTIAL.search(text)) or _has_secret_field(text) or any(map(_is_secret_number, _NUMBER.finditer(text)))
    )


def _has_secret_field(text: str) -> bool:
    fields = _JSON_FIELD.findall(text) if text.startswith(("{", "[")) else []
    return any(is_secret_name(name, "text" if quote else "integer") for name, quote in fields)


def _looks_random(text: str) -> bool:
    return bool(_DIGEST.fullmatch(text) or _RANDOM_TOKEN.fullmatch(text[:100])) and not _BARE_UUID.fullmatch(text)


def _is_secret_number(found: re.Match[str] | None) -> bool:
    """The check digits tell a card or an account from an order number of the same length."""
    if found is None:
        return False
    plain = re.sub("[ -]", "", found[0])
    if found["card"]:  # Luhn's check: every second digit from the right counts as the digits of its double
        digits = [int(digit) for digit in reversed(plain)]
        return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
    if found["iban"]:
        return int("".join(str(int(character, 36)) for character in plain[4:] + plain[:4])) % 97 == 1
    return True
