"""The released home of `Bot`."""

from arena.judge.runtimes.python import Bot

__all__ = ["Bot"]
