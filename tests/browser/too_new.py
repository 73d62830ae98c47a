"""What Safari 15.4 lacks, by MDN's compatibility data, and a Chromium that lacks it too.

`dvh`, `:has()`, `<dialog>`, `contain`, `aspect-ratio` and `.at()` are old enough.
"""

import re

CSS = {
    "light-dark()": r"light-dark\(",
    "color-mix()": r"color-mix\(",
    "relative colours": r"\b(?:rgb|hsl|oklch|oklab)\(from\b",
    "container queries": r"@container|\bcontainer(?:-type|-name)?\s*:|\dcq(?:[whib]|min|max)\b",
    "media range syntax": r"@media[^{]*[<>=]",
    "nesting": r"&|(?:^|})\s*[^@{}\s][^{}]*{[^{}]*{",
    "subgrid": r"\bsubgrid\b",
    "newer at-rules": r"@(?:property|scope|starting-style|view-transition)\b",
    "newer selectors": r":(?:popover-open|user-(?:in)?valid|modal|open)\b|:dir\(",
    "newer properties": (
        r"(?<![\w-])(?:text-wrap|scrollbar-gutter|field-sizing|overscroll-behavior|anchor-name"
        r"|backdrop-filter|content-visibility|transition-behavior)[\w-]*\s*:"
    ),
    "overflow: clip": r"overflow(?:-[xy])?\s*:\s*clip",
    "line-height units": r"\dr?lh\b",
    "alternative text in content": r"""content\s*:\s*"[^"]*"\s*/""",
    "text-decoration with several values": r"text-decoration\s*:\s*[\w-]+ +[^\s;}!]",
}

MISSING_FROM_SCRIPTS = [
    *("AbortSignal.timeout", "AbortSignal.any", "Array.fromAsync", "Map.groupBy", "Object.groupBy"),
    *("Promise.withResolvers", "Promise.try", "URL.canParse", "URL.parse"),
    *(f"Array.prototype.{name}" for name in ("toSorted", "toReversed", "toSpliced", "with")),
    *(f"Set.prototype.{name}" for name in ("union", "intersection", "difference", "isSubsetOf")),
    *(f"HTMLElement.prototype.{verb}Popover" for verb in ("show", "hide", "toggle")),
    *("HTMLElement.prototype.inert", "HTMLFormElement.prototype.requestSubmit"),
    *("HTMLInputElement.prototype.showPicker", "HTMLDialogElement.prototype.requestClose"),
    *("Element.prototype.checkVisibility", "Document.prototype.startViewTransition"),
    "window.requestIdleCallback",
]


def _use_of(member):
    owner, _, method = member.rpartition(".prototype")
    return (
        rf"{re.escape(method)}\b" if owner else rf"\b{re.escape(member.removeprefix('window.'))}\b"
    )


JS = {member: _use_of(member) for member in MISSING_FROM_SCRIPTS} | {
    ":popover-open": r":popover-open",
    "lookbehind": r"\(\?<[=!]",
    "static blocks": r"\bstatic\s*{",
}


def features_in(source, suffix):
    source = re.sub(r"/\*.*?\*/|^\s*//[^\n]*", "", source, flags=re.DOTALL | re.MULTILINE)
    # Asking whether a feature is there is no use of it, nor is what follows a yes.
    source = re.sub(r"@supports (?!not)[^{]*{(?:[^{}]*{[^{}]*})*\s*}", "", source)
    source = re.sub(r"@supports[^{]*", "@supports ", source)
    patterns = {".css": CSS, ".js": JS}[suffix]
    return {name for name, pattern in patterns.items() if re.search(pattern, source)}


def take_newer_features_from(page):
    """Scripts lose the members. Styles and popovers cannot be turned off, so they are misspelt."""

    def misspell(route):
        response = route.fetch(max_redirects=0)
        text = re.sub(r"(?<=[pP]op)over", "unknown", response.text())
        if route.request.resource_type == "stylesheet":
            text = re.sub("|".join(CSS[name] for name in CSS.keys() - {"nesting"}), _unknown, text)
        route.fulfill(response=response, body=text)

    page.add_init_script("".join(f"delete {member};" for member in MISSING_FROM_SCRIPTS))
    page.route(lambda url: "/api/" not in url and not url.endswith(".png"), misspell)


def _unknown(match):
    return re.sub("[a-z]+", r"\g<0>x", match[0])
