import csv
import io
import re
from pathlib import Path

import pytest
from helpers import all_messages

from ctxswap import Swapper

POOL = """\
# Our pool
acts:
  decline:
    - I don't have time today.  # the plain one
    - text: I ate, "a lot"; already.
      after: [invite_lunch, small size]
    - =SUM(A1)
    - "<script>é€</script>\\nline two"
  small size:
    neutral: ["007", {text: Small., recognise: false}]
    formal: ["'+1 of the small"]
    also: [-tiny]
"""
CHOICES = (
    "vetoed: {utter_greet: [Hello!]}\nadded: {utter_kites: [{text: Kites are my trade., replaces: I sell kites.}]}\n"
)
DRAFTS = "drafts: {utter_kites: [{text: I deal in kites., replaces: I sell kites.}]}"
RESPONSES = {
    "utter_greet": "Hi!",
    "utter_kites": "Alright, I have cancelled the order. I sell kites.",
    "utter_decline": "I don't have time today.",
    "utter_sum": "=1+1 is @two",
}


@pytest.fixture
def exported(load, write, run):
    load(POOL + CHOICES, **RESPONSES)
    write("ctxswap.drafts.yml", DRAFTS)
    assert run("export", "-o", "all.csv")[0] == 0
    return list(csv.DictReader(io.StringIO(Path("all.csv").read_bytes().decode("utf-8-sig"), newline="")))


def save(rows, encoding="utf-8", separator=",", title="", header=str):
    writer = csv.writer(text := io.StringIO(newline=""), delimiter=separator)
    writer.writerows([map(header, rows[0]), [], *(row.values() for row in rows), [""] * 9])
    Path("all.csv").write_bytes((title + text.getvalue()).encode(encoding))


def row(rows, text):
    return next(row for row in rows if row["text"] == text)


def can_say(response):
    return all_messages(Swapper.from_project(".").plans(response)[0])


def pool():
    acts = Swapper.from_project(".").config.pool.acts
    return {name: [wording._replace(place=None) for wording in act.wordings] for name, act in acts.items()}


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"encoding": "utf-8-sig", "separator": ";"},
        {"encoding": "cp1252", "header": str.upper},
        {"encoding": "utf-16", "separator": "\t", "title": "Wordings, May\r\n\r\n", "header": str.title},
    ],
)
def test_an_export_reads_back_unchanged_however_it_was_saved(exported, run, write, form):
    before, preview = pool(), run("preview", "--json")
    save(exported, **form)
    assert run("import", "all.csv") == (0, "No changes.\n")
    write("ctxswap.yml", "include: all.csv\n" + CHOICES)
    assert (pool(), run("preview", "--json")) == (before, preview)
    Path("ctxswap.yml").unlink()
    assert run("import", "all.csv")[0] == 0
    assert (pool(), run("preview", "--json")) == (before, preview)


def test_no_cell_is_a_formula(exported):
    cells = {cell for row in exported for cell in row.values()}
    assert {"'=SUM(A1)", "'=1+1 is @two", "'-tiny"} <= cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


def test_a_copywriters_edits_arrive_and_comments_stay(exported, run):
    okay = next(row for row in exported if row["text"].startswith("Okay, I have"))
    exported.remove(okay)
    row(exported, "Hello!")["status"] = "Approved"
    row(exported, "Hi there!")["text"] = "Ahoy there!"
    row(exported, "I deal in kites.")["status"] = "approved"
    row(exported, "Kites are my trade.")["text"] = ""
    row(exported, "'=SUM(A1)").update(text="Not today.", after="greet")
    exported.append(dict.fromkeys(okay, "") | {"act": "fresh", "text": "Brand new."})
    save(exported)
    before = Path("ctxswap.yml").read_text()
    assert ("dry run" in run("import", "all.csv", "--dry-run")[1], Path("ctxswap.yml").read_text()) == (True, before)
    assert run("import", "all.csv")[0] == 0
    assert {"Hello!", "Ahoy there!"} <= can_say("utter_greet") and "Hi there!" not in can_say("utter_greet")
    kites = " ".join(can_say("utter_kites"))
    assert ("I deal in kites." in kites, "my trade" in kites, "Okay," in kites) == (True, False, False)
    assert [(w.text, set(w.after)) for w in pool()["decline"]][2:] == [
        ("<script>é€</script>\nline two", set()),
        ("Not today.", {"greet"}),
    ]
    assert ("fresh" in pool(), "# the plain one" in Path("ctxswap.yml").read_text()) == (True, True)
    assert run("import", "all.csv") == (0, "No changes.\n")


def test_an_act_in_an_included_csv_is_edited_there(load, write, run):
    write("pool.csv", "Our pool\r\nText;Act;Note\r\nNo.;no;keep me\r\nNever.;no;me too\r\n".encode("utf-16"))
    load("include: pool.csv", utter_no="No.")
    run("export", "-o", "all.csv")
    Path("all.csv").write_bytes(Path("all.csv").read_bytes().replace(b"Never.", b"Not a chance; sorry."))
    assert run("import", "all.csv")[0] == 0
    expected = 'Our pool\r\nText;Act;Note\r\nNo.;no;keep me\r\n"Not a chance; sorry.";no;me too\r\n'
    assert Path("pool.csv").read_bytes().decode("utf-16") == expected


def test_a_corrected_wording_keeps_its_place_and_its_comment(exported, run):
    row(exported, "I don't have time today.")["text"] = "I have no time today."
    row(exported, "Small.")["text"] = "Small, please."
    save(exported)
    assert run("import", "all.csv")[0] == 0
    expected = POOL.replace("I don't have time today.", '"I have no time today."').replace("Small.", '"Small, please."')
    assert Path("ctxswap.yml").read_text() == expected + CHOICES
    assert run("export", "-o", "all.csv")[0] == 0


@pytest.mark.parametrize(
    ("response", "old", "new"),
    [("utter_greet", "Hi there!", "Hi There."), ("utter_kites", "Kites are my trade.", "Kites are my trade!")],
)
def test_a_correction_of_punctuation_alone_keeps_the_wording(exported, run, response, old, new):
    row(exported, old)["text"] = new
    save(exported)
    assert run("import", "all.csv")[0] == 0
    said = " ".join(can_say(response))
    assert (new in said, old in said) == (True, False)


def test_curled_apostrophes_change_nothing(exported, run):
    save([{name: re.sub(r"(?<=\w)'", "’", cell) for name, cell in row.items()} for row in exported])
    assert run("import", "all.csv") == (0, "No changes.\n")


def test_a_row_can_lock_its_response_and_doubtful_wordings_are_named(exported, run):
    row(exported, "Hi!")["status"] = "locked"
    row(exported, "Kites are my trade.")["text"] = "I don't sell kites."
    save(exported)
    assert "by a negation" in run("import", "all.csv")[1]
    assert can_say("utter_greet") == {"Hi!"}


def test_without_stamps_a_deletion_is_not_passed_over_in_silence(exported, run):
    save([row | {"stamp": ""} for row in exported if row["text"] != "Hi there!"])
    assert run("import", "all.csv")[1].count("has no stamp") == 1


def test_an_old_sheet_does_not_undo_later_choices(exported, run, write):
    write("ctxswap.yml", POOL + "vetoed: {utter_greet: [Hello!, Hi there!]}")
    assert run("import", "all.csv")[1].endswith("No changes.\n")
    row(exported, "Hello there!")["text"] = "Ahoy!"
    save(exported)
    status, printed = run("import", "all.csv")
    assert (status, "changed both here and in the project" in printed) == (1, True)
    assert run("import", "all.csv", "--force")[0] == 0
    assert {"Ahoy!", "Hi there!"} <= can_say("utter_greet")


def test_every_mistake_is_named_and_nothing_is_saved(exported, run):
    before = Path("ctxswap.yml").read_bytes()
    row(exported, "Hi there!")["text"] = "Hi {there"
    row(exported, "Kites are my trade.")["status"] = "vetod"
    row(exported, "'=1+1 is @two")["text"] = "Two."
    exported.append(dict.fromkeys(exported[0], "") | {"text": "Whose am I?"})
    save(exported)
    status, printed = run("import", "all.csv")
    assert (status, printed.count("all.csv:"), Path("ctxswap.yml").read_bytes()) == (1, 4, before)
    assert "Did you mean 'vetoed'?" in printed


def test_a_plain_pool_only_adds(exported, run, write):
    write("more.csv", "Act;Text\nDecline;Another day.\n")
    run("import", "more.csv")
    assert [wording.text for wording in pool()["decline"]][::4] == ["I don't have time today.", "Another day."]


def test_an_export_overwrites_neither_edits_nor_the_bots_files(exported, run, write):
    assert run("export", "-o", "all.csv")[0] == 0
    row(exported, "Hi there!")["text"] = "Ahoy!"
    save(exported)
    assert [run("export", "-o", *more)[0] for more in (["all.csv"], ["domain.yml", "--force"], ["no/a.csv"])] == [1] * 3
    write("ctxswap.yml", "include: all.csv")
    assert "ctxswap import" in run("check")[1]


@pytest.mark.parametrize("text", ["x" * 5001, "Bell\x07"], ids=["long", "control"])
@pytest.mark.parametrize("corrects", [True, False])
def test_an_acts_wording_has_the_limits_of_any_other(exported, run, text, corrects):
    before = Path("ctxswap.yml").read_bytes()
    exported.append(row(exported, "Small.") | {"text": text})
    if corrects:
        exported.remove(row(exported, "Small."))
    save(exported)
    status, printed = run("import", "all.csv")
    assert (status, printed.startswith("all.csv:"), Path("ctxswap.yml").read_bytes()) == (1, True, before)


def test_import_and_include_read_stamps_and_act_names_alike(exported, run, write):
    save(
        [r | {"stamp": r["stamp"].upper(), "act": r["act"].replace("small size", "Small\u00a0size")} for r in exported]
    )
    assert run("import", "all.csv") == (0, "No changes.\n")
    write("ctxswap.yml", "include: all.csv")
    assert "ctxswap import" not in run("check")[1]
