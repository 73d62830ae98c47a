"""The pages under /arena/contests/. Their templates are in templates/arena/contests/."""
