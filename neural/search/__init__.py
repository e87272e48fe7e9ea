"""The search for the likeliest actions, over the part of the schema that fits the question."""
