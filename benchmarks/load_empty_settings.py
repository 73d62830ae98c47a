"""The real settings, with one more route: the empty view that guesses are compared with."""

from wordlesite.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.load_empty_view"
