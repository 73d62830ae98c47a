import json
import re
import zlib
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.judge import Kind, Limits, Rejection, Verdict, judge, verify_tree
from solver.trees import Tree, walk
from solver.words import ANSWERS, Rulebook
from tests.arena.judge.formats import FORMATS, GAMES, TREE, commas, strategy

pytestmark = pytest.mark.slow

MAIN_FORMATS = ["commas", "separated by ' '", "label", "letters", "indented", "nested over lines"]
ABOVE = "My SALET tree\nsalet\n[100%] Built target wordle\nanswer,guess1,guess2\nfirst,guess\n\n"
BELOW = "\n--- stats ---\nTotal: 7920\nsalet total 7920\n  3 : 1228\nhappy birds\nit's {done}\n"
SAVED_AS = {
    "capitals": lambda text: text.upper().encode(),
    "CRLF and a BOM": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "blank rows": lambda text: text.replace("\n", " \n\n \n").encode(),
    "notes": lambda text: f"{ABOVE}{text}{BELOW}café".encode("cp1252"),
}


@cache
def written(name):
    return FORMATS[name]()


def ruling_on(text, rulebook=Rulebook.CLASSIC, **limits):
    return judge(text.encode(), rulebook, limits=Limits(**limits))


def refusal(text, verdict=Verdict.INVALID_FILE, **options):
    ruling = ruling_on(text, **options)
    assert (ruling.verdict, ruling.tree) == (verdict, None)
    return ruling.message


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_reads_as_the_same_tree(name):
    ruling = ruling_on(written(name))
    assert ruling.tree == TREE, ruling.message
    assert ruling.notes == ()


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("name", MAIN_FORMATS)
def test_how_a_file_was_saved_changes_nothing(name, saved_as):
    ruling = judge(SAVED_AS[saved_as](written(name)), Rulebook.CLASSIC)
    assert ruling.tree == TREE, ruling.message


@pytest.mark.parametrize("name", ["commas", "indented", "nested"])
def test_skipped_lines_are_reported(name):
    text = f"A title\n\n{written(name).rstrip()}\nThe end\n"
    last = text.count("\n")
    assert ruling_on(text).notes == ("Skipped line 1: “A title”", f"Skipped line {last}: “The end”")


def test_many_skipped_lines_are_summed_up():
    assert ruling_on("a note\n" * 500 + commas()).notes[20:] == (
        "Skipped 480 more, up to line 500.",
    )


@pytest.mark.parametrize("opener", ["guess", "depth", "total", "class", "boggy"])
@pytest.mark.parametrize("label", ["", "{}: "])
def test_an_opener_that_looks_like_a_heading_or_colours_is_still_the_opener(opener, label):
    tree = Tree.of(walk(lambda history, words: words[0] if history else opener))
    text = "\n".join(label.format(word) + ",".join(game) for word, game in tree.games.items())
    assert ruling_on(text).tree == tree


def test_wrong_colours_change_nothing():
    assert ruling_on(written("letters").replace("Y", "B")).tree == TREE


def test_order_and_repeated_games_change_nothing():
    assert ruling_on(commas(GAMES[::-1] + GAMES[:5])).tree == TREE


@pytest.mark.parametrize("game", ["salet,crane,aback", "crane,aback"])
@pytest.mark.parametrize("place", [0, 100, len(GAMES)])
def test_two_guesses_for_one_history_are_refused_with_both_lines(game, place):
    games = [*GAMES[:place], game.split(","), *GAMES[place:]]
    message = refusal(commas(games))
    assert "CRANE" in message
    lines = {int(number) for number in re.findall(r"[Ll]ine (\d+)", message)}
    assert lines == {1, max(2, place + 1)}


def test_two_guesses_under_one_json_key_are_refused_with_both_branches():
    text = written("nested").replace('"map": {', '"map": {"00000": "mummy", ', 1)
    assert "after SALET BBBBB, where the branch SALET > MUMMY plays MUMMY" in refusal(text)


def test_missing_answers_are_named():
    message = refusal(commas(GAMES[2:]))
    assert message == "The tree has no game for 2 of the 2315 answers: ABACK, ABASE."


def test_a_refusal_points_to_a_game_too_damaged_to_be_read():
    first, _, *rest = commas().splitlines()
    message = refusal("\n".join([first, "<b>lost in pasting</b>", *rest]))
    assert message.endswith("answers: ABASE. Lines not read as games: 2.")


def test_a_tree_for_the_later_word_list_is_recognised():
    dropped = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    message = refusal(commas(walk(strategy, [word for word in ANSWERS if word not in dropped])))
    assert "AGORA, FIBRE, LYNCH, PUPAL, SLAVE, WENCH" in message
    assert "2309" in message


def test_a_word_outside_the_rulebook_is_refused_with_its_line():
    message = refusal("Title\n" + commas(), Verdict.ILLEGAL_GUESS, rulebook=Rulebook.GOLF)
    assert re.match("Line 2: SALET .* classic rulebook allows it", message)


@pytest.mark.parametrize(
    ("line", "verdict", "cause"),
    [
        ("salet,zzzzz,abbot", Verdict.ILLEGAL_GUESS, "ZZZZZ is not in the word list"),
        ("salet,cran,abbot", Verdict.ILLEGAL_GUESS, "“cran” is not a five-letter word"),
        ("salet,crane,abbott", Verdict.ILLEGAL_GUESS, "“abbott” is not a five-letter word"),
        ("salet,soare", Verdict.INVALID_FILE, "SOARE, which is not an answer"),
        ("salet,abbot,crane,abbot", Verdict.INVALID_FILE, "goes on after finding ABBOT"),
        ("salet," * 100 + "abbot", Verdict.TOO_MANY_GUESSES, "not found in 100 guesses"),
    ],
    ids=range(6),
)
def test_a_wrong_game_is_refused_with_its_line(line, verdict, cause):
    message = refusal(commas([*GAMES[:4], [line], *GAMES[5:]]), verdict)
    assert message.startswith("Line 5: ")
    assert cause in message


def test_a_misspelt_guess_in_an_indented_tree_is_refused_with_its_line():
    text = written("indented")
    number = text[: text.index("mummy")].count("\n") + 1
    message = refusal(text.replace("mummy", "mumm"), Verdict.ILLEGAL_GUESS)
    assert message.startswith(f"Line {number}: “mumm”")


def test_broken_json_is_refused_with_its_line():
    text = "\n".join(written("nested over lines").split("\n")[:500])
    assert re.match("Line 500, column .* JSON is broken", refusal(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("PK\3\4\0\0 an archive with some text in it", "not text"),
        ("Dear judge, please find no tree attached.", "holds no games"),
        ("{}", "holds no games"),
        ("salet,aback\n" * 500_000, "a tree may have 5 MB"),
        ("a\n" * 2_000_000, "more than 50,000 lines"),
        (("ab " * 3000 + "\n") * 500, "more than 300,000 words"),
        ("[" * 1_000_000, "100 levels"),
        ('["salet", ["crane", ' * 51 + "0" + "]]" * 51, "100 levels"),
        ("".join(f"{' ' * n}{word}\n" for n, word in enumerate(ANSWERS[:102])), "100 levels"),
        (json.dumps([["salet"]] * 60_000), "more than 50,000 branches"),
    ],
    ids=range(11),
)
def test_what_is_no_tree_or_past_a_limit_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)


def test_a_tree_is_verified_against_any_word_lists():
    words = ["light", "might", "night"]
    tree = Tree.of(walk(lambda history, candidates: candidates[0], words))
    assert verify_tree(tree, words, words) == (1, 1, 1)
    with pytest.raises(Rejection, match="no game for 1 of the 4 answers: RIGHT"):
        verify_tree(tree, [*words, "right"], words)
    with pytest.raises(Rejection, match="LIGHT"):
        verify_tree(tree, words, words[1:])


PIECES = st.sampled_from(
    [*'{}[]":, \t\n#-0\ufeff🟩İ', "salet", "aback", "crane", "guess", "BBYBG", "null", '"salet"']
)
KEYS = st.sampled_from(["guess", "map", "salet", "aback", "abase", "00000", "games", "guesses", ""])
JSON = st.recursive(
    st.none() | st.integers() | KEYS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(max_examples=400)
@given(
    st.binary()
    | st.lists(PIECES, max_size=60).map("".join).map(str.encode)
    | JSON.map(json.dumps).map(str.encode)
)
def test_any_small_file_is_refused_in_printable_words(content):
    ruling = judge(content, Rulebook.CLASSIC, kind=Kind.TREE)
    assert ruling.verdict in {Verdict.INVALID_FILE, Verdict.ILLEGAL_GUESS}
    assert b"\0" not in "".join([ruling.message, *ruling.notes]).encode()


@settings(max_examples=25)
@given(st.sampled_from(MAIN_FORMATS), st.lists(PIECES, max_size=3).map("".join), st.integers(0, 9))
def test_a_damaged_file_is_refused_or_is_still_a_legal_tree(name, damage, cut):
    text = written(name)
    start = zlib.crc32(f"{damage}{cut}".encode()) % len(text)
    ruling = ruling_on(text[:start] + damage + text[start + cut :])
    assert (ruling.tree is not None) == (ruling.verdict is Verdict.ACCEPTED)
    if ruling.tree:
        assert sum(verify_tree(ruling.tree, ANSWERS, Rulebook.CLASSIC.guesses)) == len(ANSWERS)
