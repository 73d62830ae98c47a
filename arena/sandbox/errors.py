"""The ways a run ends early.

The messages of `OutOfTime` and `Died` complete the sentence "The program ...".
"""


class SandboxError(Exception):
    """The fault lies with this machine, not with the program."""


class OutOfTime(Exception):
    """The program used up its CPU time or its time by the clock."""


class Died(Exception):
    """The program exited, or broke its channel, while a message was due."""
