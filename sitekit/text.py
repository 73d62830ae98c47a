"""Making users' text safe to look up or to show."""


def printable(text: str, stand_in: str = "\N{REPLACEMENT CHARACTER}") -> str:
    """With a stand-in for each character that cannot be printed.

    Text that no form has checked needs this before a query, since PostgreSQL refuses a NUL. No
    stored code or name has the default stand-in, so such a query finds nothing.
    """
    return "".join(character if character.isprintable() else stand_in for character in text)
