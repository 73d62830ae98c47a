"""Play the candidate whose letters are the most common among the candidates."""

from collections import Counter


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    anywhere = Counter(letter for word in candidates for letter in set(word))
    in_place = Counter(pair for word in candidates for pair in enumerate(word))

    def score(word: str) -> int:
        # A repeated letter counts once: the second one tells little.
        found = sum(anywhere[letter] for letter in set(word))
        return found + sum(in_place[pair] for pair in enumerate(word))

    return max(candidates, key=score)
