import pytest

from neural.text.commands import orders_a_change


@pytest.mark.parametrize(
    "question",
    [
        "Remove customers from France",
        "delete from orders",
        "Can you  change the price of Sourdough to 5?",
        "update products set price = 5",
        "Set Ann's city to Leeds",
        "drop the orders table",
    ],
)
def test_an_order_to_change_the_data_is_known(question):
    assert orders_a_change(question)


@pytest.mark.parametrize(
    "question",
    [
        "Change in sales from 2019 to 2020",
        "change from March to April",
        "Set of cities that we deliver to",
        "Update me on the orders from May to June",
        "Remove duplicates and list the cities",
        "remove repeats: which cities are there?",
        "Deleted orders by month",
    ],
)
def test_a_question_that_starts_like_an_order_is_not_one(question):
    assert not orders_a_change(question)
