"""What SemQL knows of English words: singular and plural, abbreviations, stop words, and which spellings are alike.

Functions that take a word expect it in lower case, except `unaccented`, `fold` and `stem`.
"""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from os.path import commonprefix


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These name no table and no column.
STOP_WORDS = _listed(
    """a an the of in on at to for by with from and or is are was were be been do does did has have had what which
    who whom whose how that this these those there their its it me us we our my i you all each every as s than"""
)
# These may be part of a name (`least`, `list`, `no`), but in a question they seldom stand for a cell.
QUESTION_WORDS = STOP_WORDS | _listed(
    """about also any both but can either find give if into least less list many more most much no not show so some
    them they when where"""
)

_PLURALS = {
    "person": "people",
    "child": "children",
    "man": "men",
    "woman": "women",
    "foot": "feet",
    "tooth": "teeth",
    "goose": "geese",
    "mouse": "mice",
    "criterion": "criteria",
    "phenomenon": "phenomena",
    "curriculum": "curricula",
    "alumnus": "alumni",
    "index": "indices",
    "matrix": "matrices",
    "vertex": "vertices",
    "appendix": "appendices",
    "analysis": "analyses",
    "diagnosis": "diagnoses",
    "hypothesis": "hypotheses",
    "thesis": "theses",
    "crisis": "crises",
    "quiz": "quizzes",
    "shelf": "shelves",
    "half": "halves",
    "calf": "calves",
    "wolf": "wolves",
    "thief": "thieves",
    "loaf": "loaves",
    "knife": "knives",
    "wife": "wives",
    "midwife": "midwives",
}
_SINGULARS = {many: one for one, many in _PLURALS.items()}
_COMPOUND = re.compile(r"(.{3,})(people|children|women|shelves)|(.{2,}s|chair|fisher|fire|fore|police|fresh)(men)")
_SAME_IN_PLURAL = _listed("news series species staff data media equipment information personnel aircraft sheep fish")
# Singulars that the rules would get wrong, from their own ending or from their plural's.
_ENDS_IN_S = _listed("alias atlas bias canvas gas lens")
_TAKES_ES = _listed("hero potato tomato echo cargo veto volcano tornado")
_TAKES_S = _listed(
    """movie cookie calorie rookie selfie smoothie brownie zombie goalie hoodie prairie sortie tie pie lie
    cache niche tranche headache avalanche quiche use fuse excuse abuse misuse
    menu sku cpu gpu guru haiku bureau plateau taxi api kpi uri poi wiki ski emoji safari deli"""
)

_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(map(chr, range(0x300, 0x370)), "")  # the accents
)
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def unaccented(text: str) -> str:
    """In lower case and without accents: `São Paulo` is `sao paulo`."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)


def fold(text: str) -> str:
    """Without case, accents, punctuation and spaces: `São Paulo` is `saopaulo`."""
    return _NOT_ALPHANUMERIC.sub("", unaccented(text))


@lru_cache(maxsize=65536)
def singular(noun: str) -> str:
    """`cities` is `city`, and a singular stays as it is. In a phrase, the last word changes."""
    before, space, word = noun.rpartition(" ")
    return before + space + _singular(word)


def _singular(word: str) -> str:
    if word in _SINGULARS:
        return _SINGULARS[word]
    if compound := _COMPOUND.fullmatch(word):
        start, end = filter(None, compound.groups())
        return start + _SINGULARS[end]
    if len(word) < 3 or not word.endswith("s") or word in STOP_WORDS:
        return word
    if word in _SAME_IN_PLURAL or word in _ENDS_IN_S:
        return word
    if word[:-1] in _TAKES_S:
        return word[:-1]
    if word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    is_listed = word.endswith("es") and (word[:-2] in _ENDS_IN_S or word[:-2] in _TAKES_ES)
    if is_listed or re.search(r"(ss|x|zz|ch|sh|[^aeo]us)es$", word):  # statuses, but not houses or causes
        return word[:-2]
    return word[:-1]


def plural(noun: str) -> str:
    """`city` is `cities`, and a plural stays as it is. In a phrase, the last word changes."""
    before, space, word = noun.rpartition(" ")
    return before + space + _plural(word)


def _plural(word: str) -> str:
    if word in _SAME_IN_PLURAL or _singular(word) != word:
        return word
    if word in _PLURALS:
        return _PLURALS[word]
    for one in ("person", "child", "woman", "man", "shelf"):
        compound = word.removesuffix(one) + _PLURALS[one]
        if word.endswith(one) and _COMPOUND.fullmatch(compound):
            return compound
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    if word in _TAKES_ES or word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    return word + "s"


def other_numbers(word: str) -> list[str]:
    """Each spelling that the word may have in the other number, for looking it up among real words.

    It errs towards too many, since `singular` cannot know every noun: `bowties` gives `bowty` and `bowtie`.
    """
    if len(word) < 3 or not word.isalpha():
        return []
    forms = [singular(word), plural(word)]
    if re.search(r"(s|x|z|ch|sh|o)es$", word):
        forms.append(word[:-2])
    if re.search(r"..[^s]s$", word):
        forms.append(word[:-1])
    if not word.endswith("s"):
        forms.append(word + "s")
    return [form for form in dict.fromkeys(forms) if form != word and len(form) > 2]


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """One form for a word's singular and plural, to compare them. It need not be a word: `city` is `citi`."""
    word = singular(fold(word) or word)
    # Without a last e or y, it does not matter which of `bowty` and `bowtie` is the singular of `bowties`.
    if len(word) > 3 and word.endswith("e"):
        return word[:-1]
    if len(word) > 3 and word.endswith("y"):
        return word[:-1] + "i"
    return word


def abbreviates(short: str, word: str) -> bool:
    """Whether `short` is the start of the word, and then only some of its consonants, in order. Stems will do.

    `cust`, `dept` and `qty` abbreviate customer, department and quantity. `city` does not abbreviate community.
    """
    if word.startswith(short):
        return bool(short)
    if short[0] != word[:1] or not set(short[:-1]) <= set(word):  # the usual answer, quickly
        return False
    shared = len(commonprefix([short, word]))
    consonants, rest = (re.sub("i$", "y", text[shared:]) for text in (short, word))  # a stem's i stands for y
    letters = iter(rest)
    return not re.search("[aeiou]", consonants) and all(letter in letters for letter in consonants)
