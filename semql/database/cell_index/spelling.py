"""When two pieces of text spell the same value."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from os.path import commonprefix

# A sign belongs to its word where it tells values apart: -5, C++, C#, AB-.
WORD = re.compile(r"(?:(?<![\w-])-(?=\d))?(?:[^\W_]|[\u0300-\u036f])+(?:[+#]+(?!\w)|(?<=[A-Z])-(?![\w-]))?|&")
STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about all also an and any are as at be been both but by can did do does each either every find for from
        give had has have how i if in into is it its least less list many me more most much my no not of on or our s
        show so some than that the their them there these they this those to us was we were what when where which who
        whom whose with you""",
    )
)
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
)
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "mn", "vw", "gj")


def fold(word: str) -> str:
    """One word without case and accents."""
    if word.isascii():
        return "and" if word == "&" else word.lower()
    return unicodedata.normalize("NFKD", word).casefold().translate(_PLAIN)


def words_of(text: str) -> list[str]:
    return [fold(word) for word in WORD.findall(text)]


def key_of(words: list[str]) -> str:
    """The words run together, so that spacing and punctuation do not count, except between digits: 1.5 is not 15."""
    key = ""
    for word in words:
        key += " " + word if key[-1:].isdigit() and word[:1].isdigit() else word
    return key


def other_numbers(word: str) -> Iterator[str]:
    """What the singular or plural of a word may be."""
    if len(word) < 3 or not word.isalpha():
        return
    if word.endswith("ies"):
        yield word[:-3] + "y"
    if re.search("(s|x|z|ch|sh|o)es$", word):
        yield word[:-2]
    if word[-1] == "s":
        yield from [word[:-1]] if len(word) > 3 and word[-2] != "s" else []
    else:
        yield word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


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
