"""Small lists in other alphabets, respelled from English so that their games are known."""

from solver.wordlist import ORIGINAL, WordList

ENGLISH = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "".join(map(chr, range(0x430, 0x430 + 26)))


def respelled(text, letters=CYRILLIC):
    return text.translate(str.maketrans(ENGLISH, letters))


def respelled_list(words, letters=CYRILLIC, keyboard=()):
    answers, guesses = (
        [respelled(word, letters) for word in each] for each in (words.answers, words.guesses)
    )
    return WordList.of(answers, guesses, keyboard)


SMALL = WordList.of(ORIGINAL.answers[::20], ORIGINAL.guesses[::60])
# It shares no letter with English.
FOREIGN = respelled_list(SMALL, keyboard=(CYRILLIC[:10], CYRILLIC[10:19], CYRILLIC[19:]))


def drawn_list(random, length, answers, others=0, letters="abcdef", differences=3):
    """Made-up words that differ from one stem in a few places, so that many are near-twins."""
    stem, words = random.choices(letters, k=length), {}
    while len(words) < answers + others:
        word = list(stem)
        for place in random.sample(range(length), random.randint(1, differences)):
            word[place] = random.choice(letters)
        words["".join(word)] = None
    return WordList.of(list(words)[:answers], words)
