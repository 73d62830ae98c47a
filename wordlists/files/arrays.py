"""Lists in JSON or source code: one array of quoted words, or an object of words and numbers."""

import re

from wordlists.files.entries import BadWordFile, Entry

_QUOTED = r"""(?:"[^"\n]*+"|'[^'\n]*+')"""
_COMMENT = re.compile(rf"({_QUOTED})|(?://|\#).*|/\*(?s:.*?)(?:\*/|\Z)")
_ITEM = re.compile(_QUOTED)
_ITEM_OR_KEY = re.compile(rf"({_QUOTED})(\s*+:)?")
_ARRAY = re.compile(rf"[\[({{]\s*+(?:{_QUOTED}(?:\s*+:\s*+[-+.\deE]++)?+[\s,]*+)++[\])}}]")
_NAME = re.compile(r"""(\w+)["']?\s*+[:=][^,\n]*\Z""")
_NAME_REACH = 80
_NAMED_LISTS = 4


def array_entries(text: str) -> list[Entry] | None:
    """None if the text has no array with a word in it."""
    code = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    arrays = [array for array in _ARRAY.finditer(code) if _holds_a_word(array[0])]
    if not arrays:
        return None
    if len(arrays) > 1:
        names = ", ".join(_name_of(array) for array in arrays[:_NAMED_LISTS])
        raise BadWordFile(f"it holds {len(arrays)} lists: {names}. Give each a file of its own.")
    [array] = arrays
    around = _ITEM_OR_KEY.findall(f"{code[: array.start()]}\n{code[array.end() :]}")
    if strays := [item for item, colon in around if not colon and _holds_a_word(item)]:
        raise BadWordFile(
            f"it has quoted words outside {_name_of(array)}, such as {strays[0]}. "
            "Keep only the one list."
        )
    first = code.count("\n", 0, array.start()) + 1
    return [
        Entry(number, item[1:-1].strip())
        for number, line in enumerate(array[0].split("\n"), start=first)
        for item in _ITEM.findall(line)
    ]


def _holds_a_word(code: str) -> bool:
    return any(Entry(0, item[0][1:-1].strip()).is_word for item in _ITEM.finditer(code))


def _name_of(array: re.Match[str]) -> str:
    before = array.string[: array.start()]
    name = _NAME.search(before[-_NAME_REACH:])
    line = before.count("\n") + 1
    return f"“{name[1]}” on line {line}" if name else f"the one on line {line}"
