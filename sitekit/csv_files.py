"""CSV downloads that a spreadsheet cannot mistake for formulas."""

import codecs
import csv
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_response(
    filename: str, header: Sequence[str], rows: Iterable[Sequence[object]]
) -> HttpResponse:
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or "attachment"
    writer = csv.writer(response)
    writer.writerow(header)
    writer.writerows(map(_as_text, row) for row in rows)
    return response


def for_spreadsheets(response: HttpResponse) -> HttpResponse:
    """Adds a byte order mark, without which Excel does not read a CSV as UTF-8.

    Other downloads leave it out, because programs would read it as part of the first cell.
    """
    response.content = codecs.BOM_UTF8 + response.content
    return response


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
