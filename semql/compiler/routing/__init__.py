"""The search for the tree of foreign keys that joins some tables. It knows nothing of queries."""
