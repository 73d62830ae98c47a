"""Recognises source in other languages, so that its author is not told to mend it as Python."""

import re

from sitekit.decoding import decode

_SAMPLE_CHARACTERS = 100_000
# Linux, Windows and macOS.
_NATIVE = re.compile(rb"\x7fELF|MZ.\0|\xcf\xfa\xed\xfe|\xca\xfe\xba\xbe", re.DOTALL)
_PYTHON_STRATEGY = re.compile(r"^def (?:guess|play)\(.*:", re.MULTILINE)
_BODY_TO_END = r"\n(?:.*+\n){0,50}?[ ]*+end$"
# Only what declares or imports code: a tree may well be saved as a constant in any of these.
_SIGNS = {
    "C or C++": r"#[ ]*+include[ ]*+[<\"]|int[ ]main[ ]*+\(",
    "Zig": r"const[ ]\w++[ ]=[ ]@import\(",
    "Rust": r"(?:pub[ ])?fn[ ]\w++[ ]*+[(<]|use[ ]std::",
    "Go": r"package[ ]main$|func[ ]\w++\(",
    "Java or C#": r"public[ ](?:static|class)[ ]|using[ ]System\b|import[ ]java\.",
    "Kotlin": r"fun[ ]\w++\(",
    "PHP": r"<\?php",
    "JavaScript": r"(?:export[ ](?:default[ ])?)?(?:async[ ])?function[ ]*+\w*+[ ]*+\(.*\{"
    r"|(?:export[ ])?(?:const|let|var)[ ].{1,200}(?:=>|require\()|console\.log\(",
    "Ruby": r"def[ ]\w++(?:\([^:\n]{0,200}\))?" + _BODY_TO_END,
    "Lua or Julia": r"(?:local[ ])?function[ ]\w++[ ]*+\(.{0,200}" + _BODY_TO_END,
    "R": r"[\w.]++[ ]*+<-[ ]*+function[ ]*+\(",
    "Haskell": r"\w++[ ]::[ ](?:IO[ ]|.{1,200}->)",
    "Perl": r"sub[ ]\w++[ ]*+\{|use[ ]strict;",
}
_PATTERNS = {
    name: re.compile(rf"^[ \t]*+(?:{sign})", re.MULTILINE) for name, sign in _SIGNS.items()
}


def other_language(content: bytes) -> str | None:
    if _NATIVE.match(content):
        return "a program compiled for your own machine"
    sample = decode(content)[:_SAMPLE_CHARACTERS]
    if _PYTHON_STRATEGY.search(sample):
        return None
    return next((name for name, pattern in _PATTERNS.items() if pattern.search(sample)), None)


def advice_for(language: str) -> str:
    return (
        f"This looks like {language}, and programs must be Python or WebAssembly. The guide has "
        "starters that speak the line protocol: build one as a WASI module and upload that. Or "
        'run it at home, with wordlesite judge --command "..." --out tree.txt, and upload the tree '
        "to a board. A contest takes no trees."
    )
