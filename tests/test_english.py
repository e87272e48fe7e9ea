import pytest

from semql.english import abbreviates, fold, other_numbers, plural, singular, stem

NOUNS = """customer customers, city cities, day days, warehouse warehouses, movie movies, person people,
address addresses, box boxes, branch branches, cache caches, course courses, cause causes, bus buses, alias aliases,
analysis analyses, shelf shelves, salesman salesmen, salesperson salespeople, human humans, specimen specimens,
status statuses,
sku skus, hero heroes, photo photos, shoe shoes, size sizes, quiz quizzes, series series, staff staff, id ids"""


@pytest.mark.parametrize(("one", "many"), [pair.split() for pair in NOUNS.split(",")])
def test_singular_and_plural_agree(one, many):
    assert (singular(many), singular(one)) == (one, one)
    assert (plural(one), plural(many)) == (many, many)
    assert stem(one) == stem(many.title())


def test_only_the_last_word_of_a_phrase_changes():
    assert (singular("sales people"), plural("product category")) == ("sales person", "product categories")


def test_a_noun_that_the_rules_miss_is_still_matched():
    assert stem("bowties") == stem("bowtie")
    assert "bowtie" in other_numbers("bowties")


def test_folding():
    assert [fold(text) for text in ("São Paulo", "Łódź", "PG-13", "STRAßE")] == ["saopaulo", "lodz", "pg13", "strasse"]


@pytest.mark.parametrize("pair", ["cust customer", "dept department", "qty quantity", "amt amount", "ctry country"])
def test_abbreviations(pair):
    short, word = pair.split()
    assert abbreviates(short, word)
    assert abbreviates(stem(short), stem(word))


@pytest.mark.parametrize("pair", ["city community", "age average", "mt amount", "customer cust"])
def test_other_words_are_no_abbreviations(pair):
    assert not abbreviates(*pair.split())
