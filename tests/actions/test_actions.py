"""Trees to actions and back."""

import pytest
from hypothesis import given

import semql
from semql import actions as a
from tests.parser.strategies import QUERIES
from tests.parser.test_parser import CANONICAL


def spelled(text):
    """A word for each action: a rule's name, `.` for the end, or what is chosen, in brackets."""

    def word(action):
        match action:
            case a.ApplyRule(name):
                return name
            case a.End():
                return "."
            case a.SelectDefinition(name):
                return f"<{name}>"
        return f"[{getattr(action, action.__match_args__[0])}]"

    return " ".join(map(word, a.to_actions(semql.parse(text))))


@given(QUERIES)
def test_a_tree_goes_to_actions_and_back(query):
    assert a.from_actions(a.to_actions(query)) == query


def test_every_example_of_the_language_goes_to_actions_and_back():
    for query in map(semql.parse, CANONICAL):
        assert a.from_actions(a.to_actions(query)) == query


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("select count(a.*), sum(distinct a.b)", "select count_rows [a] sum distinct column [a.b] . . . . ."),
        ("select group_concat(a.b) most 2 a.c", "select group_concat column [a.b] . . . most_n [2] column [a.c] . ."),
        (
            "select a.b->c filter a.b = 1 and not a.b is null per a.b via a.c",
            "select path column [a.b] [c] . and eq column [a.b] number [1] not is_null column [a.b] ."
            " per column [a.b] . via_key [a.c] .",
        ),
    ],
)
def test_the_actions_that_stored_models_learned_stay_as_they_are(text, actions):
    assert spelled(text) == actions


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("percent(count(a.* filter big))", "percent filtered count_rows [a] holds <big> . . . . ."),
        ("avg(sum(a.b per a.c))", "avg per_keys sum column [a.b] column [a.c] . . . . . ."),
        ("growth(revenue, 12 along a.b)", "growth_n output <revenue> [12] column [a.b] . . . . . ."),
        ("1 most a.b within a.c with ties", "number [1] . . with_ties within most column [a.b] column [a.c] . . ."),
        ("1 as revenue most revenue", "named number [1] [revenue] . . most output [revenue] . ."),
    ],
)
def test_a_form_of_several_steps_wraps_the_actions_of_a_plain_one(text, actions):
    assert spelled(f"select {text}") == f"select {actions}"


def test_the_model_learns_the_short_forms_and_no_names_or_windows():
    learned = set(a.model_rules())
    assert {"filtered", "per_keys", "per_all", "within", "growth_n", "holds", "output", "word_quarter"} <= learned
    assert not {"with", "define", "named", "inner_join", "over", "window_rank", "word_rows", "preceding"} & learned


def test_an_action_out_of_place_is_an_error():
    with pytest.raises(a.ActionError, match="cannot fill"):
        a.from_actions([a.ApplyRule("sum")])
    with pytest.raises(a.ActionError, match="end inside"):
        a.from_actions([a.ApplyRule("select")])
