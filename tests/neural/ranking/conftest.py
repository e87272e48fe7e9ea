from tests.database.scripted import decodes  # noqa: F401
from tests.neural.grounding.conftest import club, open_database, settle  # noqa: F401
