"""When two pieces of text spell the same value."""

from __future__ import annotations

import re
from os.path import commonprefix

from semql.english import unaccented

# A sign belongs to its word where it tells values apart: -5, C++, C#, AB-.
WORD = re.compile(r"(?:(?<![\w-])-(?=\d))?(?:[^\W_]|[\u0300-\u036f])+(?:[+#]+(?!\w)|(?<=[A-Z])-(?![\w-]))?|&")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "mn", "vw", "gj")


def plain(word: str) -> str:
    """One word without case and accents. Its signs stay."""
    return "and" if word == "&" else unaccented(word)


def words_of(text: str) -> list[str]:
    return [plain(word) for word in WORD.findall(text)]


def key_of(words: list[str]) -> str:
    """The words run together, so that spacing and punctuation do not count, except between digits: 1.5 is not 15."""
    key = ""
    for word in words:
        key += " " + word if key[-1:].isdigit() and word[:1].isdigit() else word
    return key


def is_slip(typed: str, meant: str) -> bool:
    """Whether two words, one edit apart, differ as a typing mistake does, and not as two names do.

    Names tend to differ in their ending (Mario, Maria; Daniel, Daniela) or by an unrelated letter (Iceland, Ireland).
    """
    at = len(commonprefix([typed, meant]))
    if sorted(typed) == sorted(meant):
        return True
    if min(len(typed), len(meant)) < 5:
        return False
    longer = max(typed, meant, key=len)
    if len(typed) != len(meant):
        return at < len(longer) - 1 or longer[-1] == longer[-2]
    pair = typed[at] + meant[at]
    if at == len(typed) - 1:
        return pair in ("iy", "yi")
    neighbours = any(pair in row or pair[::-1] in row for row in _KEYBOARD)
    return len(typed) > 5 and (neighbours or any(set(pair) <= set(group) for group in _SOUND_ALIKE))
