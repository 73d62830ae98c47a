"""Play the first word that still fits."""


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    return candidates[0]
