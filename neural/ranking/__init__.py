"""Hypotheses as queries that compile, in order of merit."""
