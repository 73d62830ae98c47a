"""A contest's similarity report, for pages and the API alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import BinaryField
from django.db.models.functions import Coalesce, Length, Substr
from django.http import Http404
from django.utils.safestring import SafeString

from arena.entries.highlighting import highlighted_lines
from arena.marking.finals import Final, finals_of
from arena.marking.phrases import Phrasing, phrasing_of
from arena.marking.similarity import given_phrases, scores_of, similarity
from arena.models import Submission
from arena.models.contests import Contest
from sitekit.decoding import decode

# Lexing is the cost, so only this much is read: of one program, and of all together.
MAX_BYTES_EACH = 30_000
MAX_BYTES_IN_ALL = 800_000
_BEYOND_ASCII = bytes(range(0x80, 0x100))


@dataclass(frozen=True)
class Text:
    """What is compared of a final program: its source, or a module's attached source."""

    final: Final
    filename: str
    source: str
    is_cut: bool

    def phrasing(self) -> Phrasing:
        return phrasing_of(self.source, self.filename)


class Pair(NamedTuple):
    similarity: float
    first: Final
    second: Final


class Report(NamedTuple):
    pairs: list[Pair]
    partly_compared: list[Final]
    not_compared: list[Final]  # Modules with no source attached.


class Side(NamedTuple):
    final: Final
    lines: list[tuple[SafeString, bool]]  # Each with whether the other program has it too.
    is_partial: bool


class SideBySide(NamedTuple):
    similarity: float
    sides: list[Side]


def report_on(contest: Contest) -> Report:
    finals = finals_of(contest)
    texts = _texts_of(finals)
    partly_compared = []

    def phrasings() -> Iterator[Phrasing]:
        for text in texts:
            phrasing = text.phrasing()
            if text.is_cut or not phrasing.is_whole:
                partly_compared.append(text.final)
            yield phrasing

    scores = scores_of(phrasings(), _given_in(contest))
    pairs = [Pair(score, texts[a].final, texts[b].final) for score, a, b in scores]
    return Report(pairs, partly_compared, [each for each in finals if not _has_text(each)])


def side_by_side(contest: Contest, first_id: int, second_id: int) -> SideBySide:
    """For two members, by their ids."""
    by_member = {text.final.member.pk: text for text in _texts_of(finals_of(contest))}
    if first_id == second_id or not by_member.keys() >= {first_id, second_id}:
        raise Http404("Those are not two members with final programs to compare.")
    texts = by_member[first_id], by_member[second_id]
    phrasings, given = [text.phrasing() for text in texts], _given_in(contest)
    first, second = (phrasing.lines.keys() - given for phrasing in phrasings)
    shared = first & second
    sides = [_side(text, each, shared) for text, each in zip(texts, phrasings, strict=True)]
    return SideBySide(similarity(len(shared), len(first), len(second)), sides)


def bytes_to_read(sizes: Sequence[int]) -> int:
    """The most of each program that keeps the whole within its limit. Small ones are read whole."""
    left = MAX_BYTES_IN_ALL
    for place, size in enumerate(sorted(sizes)):
        share = left // (len(sizes) - place)
        if size > share:
            return min(share, MAX_BYTES_EACH)
        left -= size
    return MAX_BYTES_EACH


def _side(text: Text, phrasing: Phrasing, shared: set[int]) -> Side:
    marked = phrasing.lines_with(shared)
    lines = highlighted_lines(text.source, text.filename)
    is_partial = text.is_cut or not phrasing.is_whole
    return Side(text.final, [(line, at in marked) for at, line in enumerate(lines)], is_partial)


def _given_in(contest: Contest) -> frozenset[int]:
    return given_phrases(contest.series.starter[:MAX_BYTES_EACH])


def _has_text(final: Final) -> bool:
    return not final.program.is_module or final.program.attached_source_id is not None


def _texts_of(finals: Sequence[Final]) -> list[Text]:
    by_program = {final.program.pk: final for final in finals if _has_text(final)}
    content = Coalesce("attached_source__content", "source__content")
    start = Substr(content, 1, MAX_BYTES_EACH, output_field=BinaryField())
    rows = Submission.objects.filter(pk__in=by_program).values_list(
        "pk", "attached_source__filename", start, Length(content)
    )
    stored = {pk: (name or "bot.py", bytes(head or b""), size) for pk, name, head, size in rows}
    most = bytes_to_read([len(head) for _, head, _ in stored.values()])
    texts = []
    for pk, final in by_program.items():
        if pk in stored:  # Unless its author has just deleted their account.
            filename, head, size = stored[pk]
            if is_cut := size > most:
                # Half a character at the end would make UTF-8 look like another encoding.
                head = head[:most].rstrip(_BEYOND_ASCII)
            texts.append(Text(final, filename, decode(head), is_cut))
    return texts
