"""The commands that `neural` adds to the `semql` command line."""
