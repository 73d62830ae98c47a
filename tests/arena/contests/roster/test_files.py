import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena.contests.roster.files import MAX_ROSTER_BYTES, MAX_ROSTER_ROWS, read_roster
from sitekit.refusals import Refusal

BOTH = [("007", "Ada Lovelace", "ada@uni.example"), ("012", "Zoë Müller", "zoe@uni.example")]
ROWS = "007,Ada Lovelace,ada@uni.example\n012,Zoë Müller,zoe@uni.example\n"
CLEAN = f"identifier,name,email\n{ROWS}"
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Wordle (81)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Lovelace, Ada",51,007,ada@uni.example,A,
"Müller, Zoë",52,012,zoe@uni.example,B,9.00
"Student, Test",99,,4f2a,A and B,
"""
MOODLE = """"First name",Surname,"ID number",Institution,"Email address"
Ada,Lovelace,007,,ada@uni.example
Zoë,Müller,012,,zoe@uni.example
"""
BLACKBOARD = """"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"
"Lovelace"\t"Ada"\t"alove"\t"007"\t"2030-01-02 10:00:00"
"Müller"\t"Zoë"\t"zmul"\t"012"\t""
"""


def people(text, encoding="utf-8"):
    return read_roster(text.encode(encoding)).people


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        MOODLE,
        ROWS,
        f"Algorithms, autumn\n\n{CLEAN}\n,,\n2 students\n",
        f"Students,,\n{ROWS}",
        f"Nr,Naam,Adres\n{ROWS}",
        CLEAN + CLEAN,
        "sep=;\r\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        CLEAN.replace(",", " | "),
        "ada@uni.example,Ada,Lovelace,007\nzoe@uni.example,Zoë,Müller,012",
        "Name;Vorname;Matrikelnummer;E-Mail\n"
        "Lovelace;Ada;007;ada@uni.example\nMüller;Zoë;012;zoe@uni.example",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_roster_reads_the_same_however_it_was_saved(text, encoding):
    assert people(text, encoding) == BOTH


def test_canvas_rows_that_are_nobody_are_passed_over_and_the_columns_are_named():
    found, notes = read_roster(CANVAS.encode())
    assert found == [("007", "Lovelace, Ada", BOTH[0][2]), ("012", "Müller, Zoë", BOTH[1][2])]
    assert notes == [
        "The identifier was taken from “SIS User ID”, the name from “Student”, "
        "and the e-mail address from “SIS Login ID”.",
        "Lines passed over, as a title, a repeat or no person: "
        "2 (“Manual Posting”), 3 (“Points Possible”), 6 (“Student, Test”).",
    ]


def test_blackboard_gives_no_address_and_is_said_to():
    found, notes = read_roster(BLACKBOARD.encode("utf-16"))
    assert found == [("007", "Ada Lovelace", ""), ("012", "Zoë Müller", "")]
    assert notes[0].endswith("“First Name” + “Last Name”, and the e-mail address from no column.")


def test_the_address_identifies_people_when_some_have_no_number():
    assert [each.identifier for each in people(MOODLE.replace("012", ""))] == [
        email for *_, email in BOTH
    ]


def test_canvas_rows_that_are_nobody_are_known_in_any_column():
    assert people("Marks,Student,ID\n10,Points Possible,\n9,Ada,7") == [("7", "Ada", "")]


def test_a_number_in_groups_is_no_part_of_a_name():
    assert people("10 071;Ada;ada@uni.example") == [("10 071", "Ada", "ada@uni.example")]


def test_a_comma_in_a_name_does_not_hide_semicolons():
    assert people("7;Lovelace, Ada\n8;Turing, Alan")[0] == ("7", "Lovelace, Ada", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n,,\n", "lists nobody"),
        ("id,name,email\n", "lists nobody"),
        ("PK\x03\x04\x14", "not text"),
        ("name\nAda Lovelace", "No column has identifiers"),
        ("1,007,Ada Lovelace\n2,012,Alan Turing", "not clear which column"),
        (f"{CLEAN}007,Alan Turing,alan@uni.example", "Lines 2 and 4 differ"),
        (f"{CLEAN}13,Turing, Alan,alan@uni.example", "Line 4 has more cells"),
        (f"{CLEAN}13,Alan Turing,alan.uni.example", "“alan.uni.example” where an e-mail"),
        (f'{CLEAN}13,"Alan Turing,alan@uni.example\n14,Bo,', "Line 4 cannot be read"),
        (f"{CLEAN}1.23457E+11,Alan Turing,", "rounded the identifier"),
        ("id,name\n1,Ada\n,Alan Turing\n3,Bo", "Line 3 has no identifier"),
        (f"id,name\n1,{'a' * 201}", "over 200 characters"),
        pytest.param("a" * (MAX_ROSTER_BYTES + 1), "1,000,000 bytes", id="large"),
        pytest.param("\n".join(map(str, range(MAX_ROSTER_ROWS + 1))), "2,000 people", id="long"),
    ],
)
def test_a_doubt_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refusal:
        people(text)
    assert cause in refusal.value.message


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.text("Aé,;\"'|", min_size=1, max_size=8), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.permutations(range(3)),
)
def test_any_names_come_back_under_any_separator_and_order(names, separator, order):
    listed = [(f"s{n}", name, f"s{n}@uni.example") for n, name in enumerate(names)]
    writer = csv.writer(file := io.StringIO(), delimiter=separator)
    writer.writerows([row[place] for place in order] for row in [("ID", "Name", "E-mail"), *listed])
    assert people(file.getvalue()) == listed


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*',;\t\n"1 ', "id", "name", "email", "Ada", "a@b"])).map("".join))
def test_any_text_gives_people_with_identifiers_or_a_refusal(text):
    try:
        found = people(text)
    except Refusal:
        return
    assert found
    assert all(each.identifier for each in found)
