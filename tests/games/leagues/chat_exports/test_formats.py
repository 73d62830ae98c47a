import json
import random
from contextlib import suppress
from datetime import date
from zipfile import ZIP_BZIP2

import pytest

from games.leagues.chat_exports import formats, limits, sifting
from games.leagues.chat_exports.formats import is_export, messages_in
from games.models import OutsideGame
from sitekit.refusals import Refusal
from tests.games.leagues.chat_exports.chats import (
    DAY_OF_ZERO,
    share,
    telegram,
    telegram_message,
    whatsapp,
    zipped,
)

CHAT = [("Ann", share(1295, 3)), ("Bob", "5/6 of us: yes"), ("Bob", f"ouch: {share(1295, 7)}")]
RESULTS = [("Ann", 1295, 3), ("Bob", 1295, 7)]
WHATSAPP = whatsapp(*CHAT)
TELEGRAM = telegram(*(telegram_message(*message) for message in CHAT))
IPHONE = "[04.01.25, 19:05:11] "


def sift(content):
    game = OutsideGame(name="Wordle", day_of_zero=DAY_OF_ZERO)
    return sifting.sift(messages_in(content), game, date(2026, 1, 1))


def results(content):
    sifted = sift(content)
    return [(sifted.names[key], found.number, found.score) for key, found in sifted.results]


def unclear(content):
    sifted = sift(content)
    return [(sifted.names.get(key), each.code) for key, each in sifted.unclear]


@pytest.mark.parametrize(
    "stamp",
    [
        "04/01/2025, 19:05 - ",
        "20/6/2017 8:28 p.\u00a0m. - ",
        "2023-12-20, 5:46 p.m. - ",
        "2023/12/20, 5:46 pm - ",
        "2023-12-20 17 h 46 - ",
        "03.08.21, 12:30 \u2013 ",
        "03.08.21, 7:30 nachm. - ",
        "4.1.2025 klo 19.05 - ",
        "30/08/25 18.00 - ",
        "4.01.25 \u0433., 19:05 \u0447. - ",
        "2025. 01. 04. 19:05 - ",
        "04/01/25, 7:05 in the evening - ",
        "04/01/25, 7:05 da tarde - ",
        "19:05, 04/01/2025 - ",
        "4 Jan 2025, 19:05 - ",
        "Jan 4, 2025, 7:05 PM - ",
        "3/24/14, 1:59:59 PM: ",
        "2025/1/4 下午7:05 - ",
        "2025年1月4日 19:05 - ",
        "2025. 1. 4. 오후 7:05 - ",
        "\u200f٤\u200f/٣\u200f/٢٠٢٤، ٧:٠٩ م - ",
        "४/१/२५, ७:०५ pm - ",
        IPHONE,
        "\u200e[14/10/2021, 3:34:09\u202fPM] ",
        "[22-01-20 10:00:00] ",
        "[2026/7/9 午後2:28:09] ",
        "[7:05 PM, 1/4/2025] ",
        "[4/1/2568 BE, 19:05:11] ",
    ],
)
def test_every_spelling_of_a_timestamp_gives_the_same_results(stamp):
    content = whatsapp(*CHAT, stamp=stamp)
    assert results(content) == RESULTS
    assert is_export(content.decode())


@pytest.mark.parametrize("content", [WHATSAPP, TELEGRAM], ids=["whatsapp", "telegram"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_an_export_that_an_editor_saved_again_reads_the_same(content, encoding, line_end):
    saved = content.decode().replace("\n", line_end).encode(encoding)
    assert sift(saved) == sift(content)


def test_a_share_text_is_no_export():
    assert not is_export(f"4/1/25 at 7:05\n{share(1295, 3)}")


def test_results_survive_wherever_the_pieces_of_a_long_file_end():
    rng = random.Random(1)
    wanted = [(rng.choice(["Ann", "Zoë"]), number, rng.randint(1, 7)) for number in range(1500)]
    chat = [("Bob", "hello " * 4000)]
    for name, number, score in wanted:
        chat += [("Bob", "ha🙂\n" * rng.randrange(20)), (name, share(number, score))]
    as_json = telegram(*(telegram_message(*message) for message in chat))
    for content in (whatsapp(*chat), whatsapp(*chat, stamp=IPHONE, line_end="\r\n"), as_json):
        assert results(content) == wanted
        assert all(found.colours for _, found in sift(content).results)


def test_an_edited_message_counts():
    assert results(whatsapp(("Ann", f"{share(9, 2)} \u200e<This message was edited>")))


def test_a_name_may_have_no_space_after_it():
    assert results(f"{IPHONE}Bob:Wordle 9 2/6 note: luck".encode()) == [("Bob", 9, 2)]


def test_a_name_may_have_a_colon_or_a_dash_in_it():
    chat = [("Team: Ann", "hi"), ("Team: Bob", "hi"), ("Team: Ann", share(9, 2))]
    chat += [("Team: Bob", share(9, 3)), ("Cy - work", share(9, 4))]
    assert results(whatsapp(*chat)) == [
        ("Team: Ann", 9, 2),
        ("Team: Bob", 9, 3),
        ("Cy - work", 9, 4),
    ]


def test_a_word_that_someone_puts_before_each_result_is_not_their_name():
    chat = [("Ann", f"today: {share(number, 2)}") for number in (8, 9)]
    assert results(whatsapp(*chat)) == [("Ann", 8, 2), ("Ann", 9, 2)]


def test_a_name_with_a_colon_may_begin_with_another_name():
    chat = [("Ann", "hi"), *[("Ann: work", "hi")] * 3, ("Ann: work", share(9, 2))]
    assert results(whatsapp(*chat)) == [("Ann: work", 9, 2)]


@pytest.mark.parametrize(
    "lead",
    [
        "[1/4, 7:05 PM] Ann: ",
        "look\n[7:05 PM, 1/4/2025] Ann: ",
        f"look\n{IPHONE}Ann: ",
        "look\n01.04.2015 - 16:00:27; Ann: ",
        "[Forwarded] ",
        "> ",
        "Ann: ",
        'she said "',
    ],
)
def test_a_result_that_is_passed_on_is_credited_to_nobody(lead):
    content = whatsapp(("Ann", "hi"), ("Bob", "hi"), ("Bob", f"{lead}Wordle 9 2/6"))
    assert (results(content), unclear(content)) == ([], [("Bob", "passed_on")])


def test_a_reply_below_a_quotation_is_the_senders_own():
    assert results(whatsapp(("Bob", f"> Wordle 9 2/6\n{share(9, 4)}"))) == [("Bob", 9, 4)]


def test_an_iphones_line_ends_tell_a_pasted_header_from_its_own():
    chat = [("Ann", "hi"), ("Bob", f"look\n{IPHONE}Ann: hi\nand mine {share(9, 2)}")]
    content = whatsapp(*chat, stamp=IPHONE, line_end="\r\n")
    assert (results(content), unclear(content)) == ([], [("Bob", "passed_on")])


def test_a_notice_is_nobodys_result():
    notice = '1/4/25, 7:06 PM - Bob changed the subject to "Best: Wordle 9 1/6"\n'
    content = whatsapp(("Ann", "hi")) + notice.encode()
    assert (results(content), [name for name, _ in unclear(content)]) == ([], [None])


def test_of_two_scores_for_one_day_neither_is_taken():
    content = whatsapp(("Ann", share(9, 2)), ("Ann", share(9, 2)), ("Ann", share(9, 5)))
    assert (results(content), unclear(content)) == ([], [("Ann", "two_scores")])
    assert sift(content).repeated == 1


def test_telegrams_text_may_be_a_list_of_entities():
    text = [{"type": "hashtag", "text": "#Wordle"}, " 9 ", {"type": "bold", "text": "2/6"}]
    assert results(telegram(telegram_message("Ann", text))) == [("Ann", 9, 2)]


def test_telegrams_namesakes_and_deleted_accounts_stay_apart():
    people = enumerate(["Ann", "Ann", None, None], 1)
    content = telegram(*(telegram_message(name, share(9, n), f"user{n}") for n, name in people))
    assert [name for name, *_ in results(content)] == ["Ann", "Ann", *["Deleted account"] * 2]


def test_telegrams_forwards_quotes_and_notices_do_not_count():
    content = telegram(
        telegram_message("Ann", share(1, 2), forwarded_from="Bob"),
        telegram_message("Ann", share(2, 2), forwarded_from="Ann", forwarded_from_id="user7"),
        telegram_message("Ann", [{"type": "blockquote", "text": share(3, 2)}, "wow"]),
        telegram_message("Ann", share(4, 2), type="service"),
        telegram_message("Ann", share(5, 2), forwarded_from="Ann"),
    )
    assert (results(content), unclear(content)) == ([("Ann", 5, 2)], [("Ann", "passed_on")] * 3)


@pytest.mark.parametrize(
    "files",
    [
        {"_chat.txt": WHATSAPP, "1-PHOTO.jpg": b"\xff\xd8", "2-old.txt": whatsapp(("Cy", "hi"))},
        {"WhatsApp Chat with Family.txt": WHATSAPP, "shopping.txt": "eggs", "a.html": "<html>"},
        {"Family/_chat.txt": WHATSAPP, "__MACOSX/Family/._chat.txt": b"\0\5\x16\7"},
        {"ChatExport/result.json": TELEGRAM, "ChatExport/stickers/a.json": "{}"},
    ],
)
def test_the_chat_is_found_in_a_zip(files):
    assert results(zipped(files)) == RESULTS


REFUSED = {
    "is empty": b" \n",
    "not a chat's export": share(9, 2).encode(),
    "format to JSON": b"<!DOCTYPE html>\n<html>",
    "change the format": zipped({"messages.html": "<html>", "messages2.html": "<html>"}),
    "whole Telegram account": json.dumps({"about": "x", "chats": {"list": []}}).encode(),
    "not Telegram's export": json.dumps({"messages": [{"content": "hi"}]}).encode(),
    "JSON is damaged or cut short": TELEGRAM[:-40],
    "JSON is damaged": b'{"messages": [' + b"[" * 100_000,
    "zip is damaged": zipped({"_chat.txt": WHATSAPP})[:-30],
    "has no chat": zipped({"photo.jpg": "x"}),
    "several chats": zipped({"a.txt": WHATSAPP, "b.txt": WHATSAPP}),
    "unusual packing": zipped({"_chat.txt": WHATSAPP}, ZIP_BZIP2),
    "longer than WhatsApp allows": whatsapp(("Ann", "ha\n" * 200_000)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(cause):
    with pytest.raises(Refusal, match=cause):
        sift(REFUSED[cause])


@pytest.mark.parametrize(
    ("module", "limit", "value", "content", "cause"),
    [
        (formats, "MAX_EXPORT_BYTES", 100, WHATSAPP, "128 MB"),
        (formats, "MAX_EXPORT_BYTES", 2000, zipped({"_chat.txt": WHATSAPP * 20}), "128 MB"),
        (formats, "MAX_FILES_IN_A_ZIP", 1, zipped({"a": "", "b": ""}), "too many files"),
        (sifting, "MAX_RESULTS", 1, WHATSAPP, "over 1 results"),
        (limits, "MAX_READING_CPU_SECONDS", -1, WHATSAPP, "too long to read"),
    ],
    ids=["file", "unpacked", "files", "results", "time"],
)
def test_each_limit_refuses(monkeypatch, module, limit, value, content, cause):
    monkeypatch.setattr(module, limit, value)
    with pytest.raises(Refusal, match=cause):
        sift(content)


@pytest.mark.parametrize("whole", [WHATSAPP, TELEGRAM, zipped({"_chat.txt": WHATSAPP})], ids=len)
def test_a_damaged_file_is_read_or_refused_and_gains_no_results(whole):
    rng = random.Random(2)
    for _ in range(500):
        content = bytearray(whole)
        content[rng.randrange(len(content))] = rng.randrange(256)
        with suppress(Refusal):
            assert len(results(bytes(content))) <= len(RESULTS)
