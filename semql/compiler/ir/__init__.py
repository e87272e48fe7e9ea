"""What the stages pass on: the bound tree, the plan, and what is known of a value."""
