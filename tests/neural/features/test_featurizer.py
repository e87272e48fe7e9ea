"""A snapshot of the network's input. Trained weights depend on every number here."""

import pytest
from tokenizers import Tokenizer

import semql
from neural.features import layout
from neural.features.featurizer import Featurizer
from neural.linking.catalog import Catalog
from neural.linking.question import following, read_question
from neural.runtime.folder import SHIPPED, TOKENIZER
from semql.schema import Column, ForeignKey, Schema, Table

SHOP = Table("shop", (Column("id", "integer"), Column("city", "text")), ("id",))
SALE = Table("sale", (Column("shop_id", "integer"), Column("state", "text", choices=("open", "paid"))))
CATALOG = Catalog(Schema([SHOP, SALE], [ForeignKey(SALE, ("shop_id",), SHOP, ("id",))]))
ITEMS = range(6)
TAGS = [
    [0, 16, 22, 34],
    [0, 16, 25, 32],
    [1, 16, 22, 32],
    [8, 18, 26, 32],
    [10, 19, 26, 32],
    [9, 18, 26, 32],
    [8, 18, 29, 32],
    [10, 20, 26, 32],
    [9, 18, 26, 34],
]
RELATIONS = [
    [3, 4, 5, 6, 12, 12, 6, 12, 16],
    [2, 3, 4, 6, 12, 12, 11, 12, 12],
    [1, 2, 3, 6, 12, 12, 6, 12, 12],
    [18, 18, 18, 44, 37, 37, 43, 41, 34],
    [24, 24, 24, 36, 44, 35, 34, 39, 34],
    [24, 24, 24, 36, 35, 44, 34, 34, 34],
    [18, 23, 18, 42, 34, 34, 44, 37, 37],
    [24, 24, 24, 40, 38, 34, 36, 44, 35],
    [28, 24, 24, 34, 34, 34, 36, 35, 44],
]


def features(number, earlier=None):
    featurizer = Featurizer(Tokenizer.from_file(str(SHIPPED / TOKENIZER)), number)
    question = read_question("paid sales 2024", CATALOG, None)
    if earlier:
        question = following(question, semql.parse(earlier), CATALOG, None)
    mentions = [*question.cells, *featurizer.link(question, CATALOG)]
    found = featurizer(question, CATALOG, mentions, ITEMS, featurizer.choices(CATALOG, ITEMS, 10))
    return " ".join(map(featurizer.tokenizer.id_to_token, found.tokens)), found


def test_layout_1():
    text, found = features(1)
    assert text == "[CLS] paid sales 202 ##4 [SEP] shop id city [SEP] sale shop id state"
    assert found.units.tolist() == [0, 0, 1, 2, 2, 3, 3, 4, 5, 6, 6, 7, 7, 8]
    assert found.owners.tolist() == [0, 1, 2, 3, 3, 3, 6, 6, 6]
    assert found.tags.tolist() == TAGS
    assert found.relations.tolist() == RELATIONS


def test_layout_2_only_adds_to_layout_1():
    text, found = features(2)
    assert text.endswith("state open paid")
    assert found.tags[:9, :4].tolist() == TAGS
    assert found.relations[:9, :9].tolist() == RELATIONS
    assert found.owners[9:].tolist() == [8, 8]
    assert found.tags[9:].tolist() == [[36, 16, 22, 32, 41, 46], [36, 16, 22, 34, 41, 46]]
    assert found.relations[0, 9:].tolist() == [layout.WORD_TO_CHOICE, layout.SAYS_CHOICE]
    assert found.relations[8, 9:].tolist() == [layout.HAS_CHOICE] * 2


def test_the_earlier_query_is_tagged_and_refers_to_its_items():
    text, found = features(2, "select shop.city")
    assert text.startswith("[CLS] paid sales 202 ##4 | city [SEP]")
    assert found.tags[:5, 5].tolist() == [44, 44, 44, 45, 45]
    assert found.tags[5:11, 4].tolist() == [41, 41, 43, 41, 41, 41]
    assert found.relations[4, 7] == layout.REFERS


@pytest.mark.parametrize("number", layout.LAYOUTS)
def test_every_number_is_within_its_layout(number):
    _, found = features(number)
    sizes = layout.LAYOUTS[number]
    assert found.tags.shape[1] == sizes.groups
    assert found.tags.max() < sizes.tags and found.relations.max() < sizes.relations
