from datetime import date

import pytest

from flows.decks.importing.choices import Layout
from tests.flows.decks.fixtures import (
    names,
    notes,
    old_workbook,
    open_document,
    places,
    preview,
    read,
    workbook,
)


def test_a_table_is_found_below_a_title_and_behind_a_sheet_of_notes():
    rows = [["Our deck"], [], [None, "RED ", "Green"], [None, "Llamas", "Damp"], [None, 1984]]
    reading = read(workbook(Notes=[["Bring snacks"]], Cards=rows), "deck.xlsx")
    assert names(reading) == (["Llamas", "1984"], ["Damp"])
    assert '"Notes" was not read' in notes(reading)[-1]


@pytest.mark.parametrize("saved", [workbook, old_workbook, open_document])
def test_sheets_give_their_colours_by_name_in_every_format(saved):
    data = saved(Red=[["Llamas"], ["Salt, Pepper"]], Green=[["Damp"]])
    assert names(read(data, "deck.xlsx")) == (["Llamas", "Salt, Pepper"], ["Damp"])


def test_each_unclear_sheet_is_asked_about_in_turn():
    data = workbook(One=[["Llamas", "Damp"]], Two=[["Odd", "Moss"]])
    layouts = {}
    for sheet, columns in (("One", ("red", "green")), ("Two", ("green", "red"))):
        assert preview(data, layouts=layouts).verdict.question.likeliest.sheet == sheet
        layouts[sheet] = Layout(columns)
    assert names(read(data, layouts=layouts)) == (["Llamas", "Moss"], ["Damp", "Odd"])


def test_a_choice_reaches_a_lone_sheet_by_its_name_and_a_misspelt_name_is_told():
    data, swapped = workbook(Ours=[["Red", "Green"], ["Damp", "Moss"]]), Layout(("green", "red"))
    assert names(read(data, layouts={"Ours": swapped})) == (["Moss"], ["Damp"])
    assert "A choice was not used" in notes(read(data, layouts={"Oars": swapped}))[0]


def test_a_bare_column_takes_the_chosen_colour():
    assert names(read(workbook(Sheet1=[["Damp"], ["Loud"]]), "", "green")) == ([], ["Damp", "Loud"])


def test_numbers_read_as_shown_and_dates_are_pointed_out():
    def as_percentage(sheet):
        sheet["A2"].number_format = "0%"

    rows = [["red"], [1], [7.0], [True], [date(2020, 7, 11)]]
    reading = read(workbook(as_percentage, Cards=rows), "deck.xlsx")
    assert names(reading) == (["100%", "7", "TRUE", "2020-07-11"], [])
    assert 'Cards row 5 was read as "2020-07-11"' in notes(reading)[-1]


def test_a_formula_that_failed_is_counted():
    reading = read(workbook(Cards=[["red"], ["Llamas"], ["#REF!"]]), "deck.xlsx")
    assert names(reading) == (["Llamas"], [])
    assert places(reading) == ["Cards row 3"]


def test_a_sparse_sheet_is_read_to_its_last_row():
    def scatter(sheet):
        sheet["A100000"], sheet["XFD2"] = "Moss", "stray"

    reading = read(workbook(scatter, Cards=[["red"], ["Llamas"]]), "deck.xlsx")
    assert names(reading) == (["Llamas", "Moss"], [])
    assert "first 64 columns" in notes(reading)[0]
