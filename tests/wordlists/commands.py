import json
from io import StringIO

from django.core.management import call_command


def wordlist(*arguments):
    return json.loads(printed(*arguments, "--json"))


def printed(*arguments):
    call_command("wordlist", *map(str, arguments), stdout=(output := StringIO()))
    return output.getvalue()


def saved(folder, words, name="words.txt"):
    (path := folder / name).write_text("\n".join(words.split()), encoding="utf-8")
    return path
