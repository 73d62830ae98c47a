"""Made-up exports, for the tests and the benchmark."""

import json
from collections.abc import Mapping
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

DAY_OF_ZERO = date(2021, 6, 19)
MISS, WIN = "⬛🟨⬛⬛🟩", "🟩🟩🟩🟩🟩"


def share(number: int, score: int) -> str:
    rows = [MISS] * 6 if score == 7 else [*[MISS] * (score - 1), WIN]
    return f"Wordle {number:,} {'X' if score == 7 else score}/6\n\n" + "\n".join(rows)


def whatsapp(
    *messages: tuple[str, str], stamp: str = "1/4/25, 7:05\u202fPM - ", line_end: str = "\n"
) -> bytes:
    """Each message is a name and a text."""
    return "".join(f"{stamp}{name}: {text}{line_end}" for name, text in messages).encode()


def telegram_message(
    name: str | None, text: object, account: str = "", **more: object
) -> dict[str, object]:
    return {
        "id": 123456,
        "type": "message",
        "date": "2025-01-04T19:05:11",
        "date_unixtime": "1736017511",
        "from": name,
        "from_id": account or f"user{name}",
        "text": text,
        "text_entities": [{"type": "plain", "text": text}],
        **more,
    }


def telegram(*messages: dict[str, object]) -> bytes:
    chat = {"name": "Family", "type": "private_group", "id": 42, "messages": messages}
    return json.dumps(chat, indent=1, ensure_ascii=False).encode()


def zipped(files: Mapping[str, str | bytes], method: int = ZIP_DEFLATED) -> bytes:
    content = BytesIO()
    with ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()
