"""The one reader of spreadsheets gives the same rows, however they were saved."""

import io
import zipfile
from datetime import date

import pytest

from bot.content import tabular
from bot.engine.model import Refusal
from tests.support.workbooks import ods, xlsx

ROWS = [("name", "ST", "notes"), ("Zoë", "12", "Big, slow;\nloud"), ("Rat", "-2", "")]
TYPED = [["name", "ST", "notes"], ["Zoë", 12.0, "Big, slow;\nloud"], ["Rat", -2, None]]
CLEAN = 'name,ST,notes\nZoë,12,"Big, slow;\nloud"\nRat,-2,\n'


def cells(data):
    (grid,) = tabular.read(data.encode() if isinstance(data, str) else data)
    return [row.cells for row in grid.rows]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        'name;ST;notes\nZoë;12;"Big, slow;\nloud"\nRat;-2',
        'sep=;\nname;ST;notes\nZoë;12;"Big, slow;\nloud"\nRat;\'-2;',
        'name\tST\tnotes\nZoë\t12\t"Big, slow;\nloud"\nRat\t-2\t\n',
        '\n,name,,ST,notes,\n,,,,,\n, Zoë ,, 12, "Big, slow;\nloud",\n,Rat,,-2,,\n\n',
        pytest.param(xlsx(Monsters=TYPED, Empty=[]), id="xlsx"),
        pytest.param(ods(Monsters=TYPED), id="ods"),
    ],
)
def test_every_way_of_saving_gives_the_same_rows(saved):
    assert cells(saved) == ROWS


@pytest.mark.parametrize("make", [xlsx, ods])
def test_rows_and_columns_keep_the_places_that_a_spreadsheet_shows(make):
    data = make(One=[[], [None, "a", None, "b"], [], [None, 1, None, 0.25]], Two=[["c"]])
    one, two = tabular.read(data)
    assert tabular.takes(data, "download")
    assert (one.name, one.letters, two.name) == ("One", ("B", "D"), "Two")
    assert one.rows == ((2, ("a", "b")), (4, ("1", "0.25")))


def test_a_title_with_commas_does_not_choose_the_delimiter():
    assert cells("Rats, bats, cats\nname;kg\nRat;0,5\nBat;0,1")[2] == ("Rat", "0,5")


def test_one_column_is_not_parted_at_a_stray_semicolon():
    assert cells("Rats\nBats; many\nCats\nDogs")[1] == ("Bats; many",)


def test_a_date_is_written_year_first():
    assert cells(xlsx(Dates=[[date(2026, 3, 5)]])) == [("2026-03-05",)]


def padded(size):
    with zipfile.ZipFile(out := io.BytesIO(xlsx(A=TYPED)), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(size), compresslevel=1)
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: padded(tabular.MAX_UNPACKED), "unpacks to over 64 MB"),
        (lambda: xlsx(A=TYPED)[:-200], "damaged"),
        (lambda: b'name,ST\nRat,1\n"Bat,2\nCat,3', "Row 3 has a quotation mark"),
        (lambda: CLEAN.encode("cp1252"), "not UTF-8.*XLSX.*CSV UTF-8"),
        (lambda: b"\n,,\n", "empty"),
        (lambda: b"a," * 2_000 + b"\nb," * 600, "at most 1,000,000 cells"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        tabular.read(make())
