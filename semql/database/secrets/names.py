"""Columns whose name says that they hold a secret.

The last word decides what a column holds: `reset_token` is a token, and `token_type` and `password_changed_at` are not.
"""

from __future__ import annotations

import re
from functools import lru_cache

from semql.english import singular
from semql.schema import Kind, name_words

# Each pattern is sought at the end of a name, whose words are singular and stand between spaces.
_PASSWORDS = r"""\w*(pass[ ]?(word|wd|phrase|code)|pwd|pswd|psw) | pw | (user|usr|login|admin|db|account|smtp)[ ]?pass
    | (security|secret)[ ](answer|code) | t?otp | pin
    | (recovery|backup|reset|verification|activation|otp|mfa|auth)[ ]code"""
_IDENTITIES = r"""\w*(?<![ao])ssn | social[ ]?security | (national|social)[ ]insurance | nino | itin | iban
    | aadhaa?r | cpf | pesel | bsn | dni | nric | personnummer | passport
    | (national|government|govt?|taxpayer|citizen|personal)[ ]?(id|identity|identification)
    | (id|identity)[ ]card | driv(er|ing)([ ]s)?[ ]?licen[cs]e | (credit|debit)[ ]?card | card[ ]pan | \w*cv[vc]
    | (?<!loyalty[ ])(?<!library[ ])(?<!membership[ ])(?<!time[ ])(?<!job[ ])
      (card|cc|creditcard|passport|identity|nhs|ni|sin|pan|tin|bank[ ]?account)[ ]?(number|num|no|nbr|nr)"""
# As numbers, these are counts and surrogate keys: `input_tokens`, `session_key`, `tax_id`.
_TEXTS = r"""\w*(token|secret) | salt | jwt | credential[ ](data|json) | connection[ ]string | (pass|key)[ ]?hash
    | tax[ ]?(id|identification)([ ](number|no))?
    | (api|access|secret|private|priv|signing|encryption|auth|session|master|licen[cs]e|ssh|app|activation)[ ]?key"""
_WRAPPERS = r"( (hash|hashed|digest|encrypted|enc|crypt|ciphertext|plain|plaintext|raw|text|value|hex|md|sha|bcrypt))*"
_NUMBERED = r"( (number|num|no|nbr|nr))?"

_OF_ANY_KIND = re.compile(rf"\b({_PASSWORDS}|{_IDENTITIES})(?-x:{_NUMBERED}{_WRAPPERS})$", re.VERBOSE)
_OF_TEXTS = re.compile(rf"\b({_TEXTS})(?-x:{_WRAPPERS})$", re.VERBOSE)
_ABOUT_ONE = re.compile(r"(is|has|num|count|total|must|require|need|use|allow|can|failed|max|min) ")
_NOT_OF_A_SECRET = re.compile(
    r"(commit|git|file|content|blob|image|tx|txn|transaction|block|geo|row|record|query|diff|checksum|etag)(hash)?|sha"
)
_BARE = frozenset({"key", "value", "number", "num", "no", "code"})
_NEVER: frozenset[Kind] = frozenset({"boolean", "date", "datetime", "time"})


@lru_cache(maxsize=65536)
def _said(name: str) -> str:
    return " ".join(singular(word) for word in name_words(name) if word.isalpha())


def is_secret_name(name: str, kind: Kind = "other", table: str = "") -> bool:
    """A name that says little is read with its table's: `number` in credit_cards, `key` in api_keys."""
    said, is_text = _said(name), kind in ("text", "blob", "other")
    if said in _BARE:
        said = f"{_said(table).removesuffix(' ' + said)} {said}"
    if kind in _NEVER:
        return False
    return _is_secret(said, is_text) or (is_text and said.endswith("hash") and not is_identifier(name, table))


@lru_cache(maxsize=65536)
def _is_secret(said: str, is_text: bool) -> bool:
    if _ABOUT_ONE.match(said):
        return False
    return bool(_OF_ANY_KIND.search(said) or (is_text and _OF_TEXTS.search(said)))


def is_identifier(name: str, table: str) -> bool:
    """Whether the name explains cells that look random: `order_id`, `commit_hash`, or `hash` in commits."""
    words = _said(name).split()
    if words == ["hash"]:
        words = _said(table).split()
    is_id = bool(words) and (words[-1].endswith("id") or words[-1] in ("key", "sk", "hk", "ref", "slug"))
    return is_id or any(_NOT_OF_A_SECRET.fullmatch(word) for word in words)
