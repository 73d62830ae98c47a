"""A class's roster: the people whom an organiser expects, and the account that each one uses."""
