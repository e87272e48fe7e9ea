"""The real translator with the network's choices scripted, so that no test depends on the model's accuracy."""

from functools import cache
from types import SimpleNamespace

import pytest

import neural
import semql
from neural.search.beam import Hypothesis, Search

translator = cache(lambda: neural.Translator.load())


@pytest.fixture
def decodes(monkeypatch):
    """Sets the queries that the search finds, best first. Their strings are words copied from the question."""

    def script(*queries):
        states = [SimpleNamespace(query=semql.parse(query)) for query in queries]
        found = [Hypothesis(-20.0 * place, state, (0, -1)) for place, state in enumerate(states)]
        monkeypatch.setattr(Search, "run", lambda *_: found)

    monkeypatch.setattr("neural.ranking.verdict.UNSURE", 0)
    return script
