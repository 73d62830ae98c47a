"""Tiny lists whose letters are hard to type or to show."""

import unicodedata

from django.utils import timezone

from games.daily.puzzles import current_puzzle
from games.daily.schedule import use_list
from games.models import Puzzle
from solver.wordlist import WordList
from wordlists.storing import add_list

SPANISH = WordList.of(
    ["señor", "arbol", "niños"], ["cañon", "perro"], ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]
)
DOTLESS_I, SIGMA, FINAL_SIGMA = "\u0131", "\u03c3", "\u03c2"
MIXED_WORD = f"ß{DOTLESS_I}i{SIGMA}{FINAL_SIGMA}"
AWKWARD = WordList.of(
    ["größe", "señor", MIXED_WORD],
    ["spaßt", "arbol"],
    ["qwertyuiopöß", f"asdfghjklñ{DOTLESS_I}", f"zxcvbnm{SIGMA}{FINAL_SIGMA}"],
)
EIGHT = WordList.of(
    ["notebook", "mountain"],
    ["absolute", "children", "daughter", "elephant", "festival", "hospital"],
)
# Written with base letters, as a list with final forms stores its words.
SHALOM, MELECH = "שלומ", "מלכה"
HEBREW = WordList.of([SHALOM, MELECH], ["ילדה", "ספרי", "חלונ"], final_forms=["םמ", "ןנ", "ךכ"])
_TONES = ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
_VOWELS = "".join(vowel + tone for vowel in "aăâeêioôơuưy" for tone in _TONES)
VIETNAMESE = WordList.of(
    ["việt", "tiền"], ["toán"], ["bcdđghklmnpqrstvx", unicodedata.normalize("NFC", _VOWELS)]
)


def put_on(words, answer, now=None):
    """Makes the list the daily one, and returns the day's puzzle, which has this answer."""
    now = now or timezone.now()
    use_list(add_list("other", words), now)
    Puzzle.objects.filter(pk=current_puzzle(now).pk).update(answer=answer)
    return current_puzzle(now)
