"""Readers of schemas, one module a kind of source."""
