import csv

from sitekit.csv_files import csv_response


def test_text_that_looks_like_a_formula_stays_text_and_numbers_stay_numbers():
    response = csv_response("x.csv", ["name", "n"], [["=1+1", -2], ['@a,"b"', None]])
    assert list(csv.reader(response.text.splitlines()))[1:] == [["'=1+1", "-2"], ['\'@a,"b"', ""]]
