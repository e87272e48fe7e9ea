"""Turns a block and its plan into plain selects that one engine accepts. `pipeline` lists the rewrites in order."""
