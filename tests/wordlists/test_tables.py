import json

import pytest

from wordlists.files import BadWordFile, read_words

WORDS = ("bulky", "crane", "moist")
RECORDS = [
    {"id": 1, "word": "crane", "state": "valid", "note": "a bird", "tags": ["noun", "fowls"]},
    {"id": 2, "word": "moist", "state": "valid", "note": "damp", "tags": []},
    {"id": 3, "word": "bulky", "state": "valid", "note": "large", "tags": ["adj"]},
]


@pytest.mark.parametrize(
    "text",
    [
        "Mar 01 2023 Day 620 CRANE\nMar 02 2023 Day 621 MOIST\nMar 03 2023 Day 622 BULKY",
        "March 31, 2023 crane\nApril 1, 2023 moist\nApril 2, 2023 bulky",
        "Fri 31 March #650 crane\n1 April #651 moist\nSun 2nd of April #652 bulky",
        'date,answer\n"March 31, 2023",crane\n"April 1, 2023",moist\n"May 2, 2023",bulky',
        "2023-03-01T00:00:00Z;crane\n2023-03-02T00:00:00Z;moist\n2023-03-03T00:00:00Z;bulky",
        "word,frequency,status\ncrane,0.5,checked\nmoist,0.25,checked\nbulky,0.1,new",
        "Woord,aantal,soort\ncrane,5,zn\nmoist,2,bn\nbulky,1,bn",
        "My own words\n\nguess,note\ncrane,a bird\nmoist,damp\nbulky,big\n,\n",
        "crane,valid\nmoist,valid\nbulky,valid",
        "crane,bird\nmoist,damp\nbulky,large",
        "crane,\nmoist,seen twice\nbulky,",
        'crane,"a bird,\nor a hoist"\nmoist,"a ""wet"" word"\nbulky,big',
        'crane\t"tall" bird ["n"]\nmoist\ta little wet\nbulky\t"big',
        "| word | note |\n|---|---|\n| crane | a bird |\n| moist | damp |\n| bulky | big |",
        "CRANE a tall bird [n -S]\nMOIST a little wet [adj]\nOX a beast [n OXEN]\nBULKY large",
        "Valid words\ncrane: a tall, thin bird\nmoist: damp, humid\nbulky: large, heavy",
        json.dumps(RECORDS),
        json.dumps({"title": "Mine", "count": 3, "words": RECORDS}, indent=2),
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps({record["word"]: record["note"] for record in RECORDS}),
        json.dumps({word: {"kinds": ["noun"], "count": 1} for word in WORDS}),
        json.dumps({f"2023-03-0{day}": word for day, word in enumerate(WORDS)}),
        json.dumps([["1 May", word, None] for word in WORDS]),
        "const W = [{word: 'crane', n: 1}, {word: 'moist', n: 2}, {word: 'bulky', n: 3}];",
        "const W = new Set(['crane', 'moist', 'bulky']);",
    ],
)
def test_one_column_of_words_is_read_whatever_the_others_hold(text):
    assert read_words(text.encode()).words == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,crane,salet\n2,moist,audio", r"column 2 \(crane, …\) and column 3 \(salet, …\)"),
        ("answer,opener\ncrane,salet\nmoist,audio", "two columns could be the words"),
        ("crane\tgrúa\tstork\nmoist\thúmedo\thumid", "column 1 .* and column 3"),
        ('[{"a": "crane", "b": "salet"}, {"a": "moist", "b": "audio"}]', "“a” .* and “b”"),
        ("word,frequency,added", "no words"),
        ('crane,a bird\nmoist,"damp\nbulky,big', "line 2: a cell does not end"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(text, cause):
    with pytest.raises(BadWordFile, match=cause):
        read_words(text.encode())
