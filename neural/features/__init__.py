"""The network's input: a question and some of a schema's items as arrays.

A *unit* is a word of the question, an item (a table or a column), or a choice (one of the few values of a column), in
that order. The encoder reads the units' tokens as one sequence, and everything after it works on units.
"""
