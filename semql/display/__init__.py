"""Schemas, queries and rows as people read them."""
