"""The columns by which people name a row: `name`, `ProductName`, first and last name, a film's title."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from semql.english import abbreviates, singular
from semql.schema import Table, name_words

_FIRST = {"firstname", "fname", "forename", "givenname", "namefirst", "first"}
_LAST = {"lastname", "lname", "surname", "familyname", "namelast", "last"}
_NAMES = {"name", "fullname", "username", "displayname", "officialname"}
_FIRM_NAMES = {"companyname", "businessname", "organizationname", "organisationname"}
_FIRMS = {"customer", "client", "supplier", "vendor", "shipper", "carrier", "manufacturer", "partner"}
_PEOPLE = {"employee", "staff", "person", "people", "worker", "contact", "user", "member", "customer", "emp"}


def names_row(table: Table, columns: Collection[str]) -> bool:
    return any(all(name in columns for name in label) for label in _labels(table))


@lru_cache(maxsize=4096)
def _labels(table: Table) -> list[tuple[str, ...]]:
    own = [singular(word) for word in name_words(table.name)]
    roles = {column.name: _role(column.name, own) for column in table.columns}

    def columns(wanted: Collection[str]) -> list[tuple[str, ...]]:
        return [(name,) for name, role in roles.items() if role in wanted]

    names = columns(_NAMES) + [first + last for first in columns(_FIRST) for last in columns(_LAST)]
    if _FIRMS.intersection(own):
        names = names or columns(_FIRM_NAMES)
    is_person = bool(own and own[-1] in _PEOPLE) or bool(columns(_FIRST | _LAST))
    return names or ([] if is_person else columns({"title"}) or columns({"label"}))


def _role(column: str, own: list[str]) -> str:
    """A column's name without the words that stand for its table: `cust_name` in `customers` is `name`."""
    words = name_words(column)
    if len(words) == 1 and words[0] not in _FIRST | _LAST | _NAMES:
        for ending in ("name", "title"):
            if words[0].endswith(ending):
                words = [words[0].removesuffix(ending), ending]
    *qualifiers, last = words or [""]
    return "".join([*(word for word in qualifiers if not _stands_for(singular(word), own)), last])


def _stands_for(word: str, own: list[str]) -> bool:
    if word in ("", "".join(own), "".join(part[0] for part in own)):
        return True
    return word not in ("first", "last", "f", "l") and any(abbreviates(word, part) for part in own)
