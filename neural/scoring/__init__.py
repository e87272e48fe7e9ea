"""Spider's measures of text-to-SQL: exact set match, execution accuracy and hardness. No torch is needed."""

from neural.scoring.rows import same_rows
from neural.scoring.verdict import GoldError, Verdict, score

__all__ = ["GoldError", "Verdict", "same_rows", "score"]
