"""Lists in JSON or source code: one array or object of quoted words, with or without numbers."""

import json
import re
from contextlib import suppress

from wordlists.files.entries import BadWordFile, Entry

_QUOTED = r"""(?<!\\)(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+')"""
_NUMBER = r"\s*+[-+.\deE]++\s*+"
_COMMENT = re.compile(rf"({_QUOTED})|(?://|\#).*|/\*(?s:.*?)(?:\*/|\Z)")
_ITEM = re.compile(_QUOTED)
_ITEM_OR_KEY = re.compile(rf"({_QUOTED})(\s*+:)?")
_MEMBER = rf"(?:{_QUOTED}(?:\s*+:{_NUMBER})?+|[\[(]\s*+{_QUOTED}\s*+,{_NUMBER}[\])])"
_ARRAY = re.compile(rf"[\[({{]\s*+(?:{_MEMBER}[\s,]*+)++[\])}}]")
_OPENING = re.compile(rf"[\[{{]\s*+{_QUOTED}\s*+[,:]")
# More than a declaration such as `const words` has in a row.
_BARE_WORDS = re.compile(r"\b(?:[^\W\d_]{5}[\s,]++){2}[^\W\d_]{5}\b")
_NAME = re.compile(r"""(\w+)["']?\s*+[:=][^,\n]*\Z""")
_NAME_REACH = 80
_NAMED_LISTS = 4


def array_entries(text: str) -> list[Entry] | None:
    """None if the text is not JSON or source code."""
    code = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    arrays = [array for array in _ARRAY.finditer(code) if _holds_a_word(array[0])]
    if not arrays and (opening := _OPENING.search(code)):
        raise BadWordFile(
            f"line {_line_of(opening)}: what opens here is not a whole array of five-letter words, "
            'like ["crane", "moist"] or {"crane": 0.5}.'
        )
    if not arrays:
        return None
    if len(arrays) > 1:
        names = ", ".join(_name_of(array) for array in arrays[:_NAMED_LISTS])
        raise BadWordFile(f"it holds {len(arrays)} lists: {names}. Give each a file of its own.")
    [array] = arrays
    if strays := _words_in(f"{code[: array.start()]};{code[array.end() :]}"):
        raise BadWordFile(
            f"it has words outside {_name_of(array)}, such as {strays[0]}. Keep only the one list."
        )
    return [
        Entry(number, _unquoted(item))
        for number, line in enumerate(array[0].split("\n"), start=_line_of(array))
        for item in _ITEM.findall(line)
    ]


def _words_in(code: str) -> list[str]:
    items = _ITEM_OR_KEY.findall(code)
    quoted = [item for item, colon in items if not colon and _holds_a_word(item)]
    return quoted or [" ".join(run.split()) for run in _BARE_WORDS.findall(code)]


def _unquoted(item: str) -> str:
    """JSON is often written in ASCII, with an escape for every other letter."""
    text: str = item[1:-1]
    if "\\" in text:
        with suppress(ValueError):
            text = json.loads(f'"{text}"')
    return text.strip()


def _holds_a_word(code: str) -> bool:
    return any(Entry(0, _unquoted(item[0])).is_word for item in _ITEM.finditer(code))


def _name_of(array: re.Match[str]) -> str:
    name, line = _NAME.search(array.string[: array.start()][-_NAME_REACH:]), _line_of(array)
    return f"“{name[1]}” on line {line}" if name else f"the one on line {line}"


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
