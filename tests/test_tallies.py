import pytest

from tokenplay.lessons.tally import read_tallies


@pytest.mark.parametrize(
    "text",
    [
        "7/20\n5/20",
        "7/20, 5 / 20",
        "Table 1: 7 of 20\r\n\r\nTable 2: 5 out of 20",
        "\ufeffName\tHits\tRolls\nGroup 1\t7\t20\n\t\t\n李\t5\t20",
        '"Ana";7;20\n2,5,20',
        "7 20\n5,20",
    ],
)
def test_tallies_can_be_typed_or_pasted(text):
    assert read_tallies(text) == [(7, 20), (5, 20)]


@pytest.mark.parametrize(
    "line", ["7", "20/7", "0/0", "7.5/20", "-7/20", "1,000/3,000", "Table 3 7", "1/2/2026", "oops"]
)
def test_a_tally_that_could_be_misread_is_refused_with_its_line(line):
    with pytest.raises(ValueError, match="Line 2"):
        read_tallies(f"7/20\n{line}")
