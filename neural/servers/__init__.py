"""Ways to reach a session from outside the terminal."""
