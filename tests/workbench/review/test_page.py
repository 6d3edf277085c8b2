"""The review page in Chromium, through to the files and the running bot."""

import pytest
from helpers import eventually
from servers import nlg_server, request, reviewing

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

CONFIG = "# Our settings\nkeep_first: false  # vary at once\n"
HOSTILE = '<script>window.hit = 1</script><img src=x onerror="window.hit = 1"> =SUM(A1)'
STORY = """
    stories:
      - story: <i>twice</i>
        steps:
          - slot_was_set: [{name: "{secret} <b>bold</b> =SUM(A1)"}]
          - action: utter_name
          - action: utter_greet
          - action: utter_greet
          - action: utter_kites
          - action: utter_kites
    """


@pytest.fixture
def bot(load, write, tmp_path):
    load(CONFIG, utter_greet="Hi!", utter_kites="I sell kites.", utter_name="Noted: {name}", utter_odd=HOSTILE)
    write("data/stories.yml", STORY)
    return tmp_path


@pytest.fixture
def page(browser):
    """Fails a test in which the page has an error or reaches for another host."""
    page, faults = browser.new_page(), []
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "file:")) or faults.append(sent.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def opened(page, bot):
    with reviewing(bot) as url:
        page.goto(url)
        yield page
        page.goto("about:blank")


def card(page, response):
    return page.locator(f"[data-response={response}]")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def test_choices_reach_the_file_and_the_running_bot(opened, bot):
    with nlg_server(bot) as server:

        def reply(response):
            return request(f"{server.url}/nlg", {"response": response, "tracker": {"sender_id": "a"}})[1]["text"]

        first = reply("utter_greet")
        press(opened, f"Veto: {first}")
        eventually(lambda: reply("utter_greet") not in (first, "Hi!"))
        press(opened, "Lock: utter_greet")
        eventually(lambda: reply("utter_greet") == "Hi!")
        press(opened, "Add a wording: I sell kites.")
        opened.get_by_role("textbox").fill("Kites: that's my trade #1")
        press(opened, "Add")
        eventually(lambda: reply("utter_kites") == "Kites: that's my trade #1")
    assert (bot / "ctxswap.yml").read_text().startswith(f'{CONFIG}vetoed:\n  utter_greet:\n    - "{first}"\nlocked:\n')
    for label in ("Unlock: utter_greet", f"Restore: {first}", "Remove: Kites: that's my trade #1"):
        press(opened, label)
    eventually(lambda: (bot / "ctxswap.yml").read_text() == CONFIG)


def test_the_keyboard_is_enough(opened, bot):
    def type_keys(*keys):
        for key in keys:
            opened.keyboard.press(key)

    type_keys("/")
    opened.keyboard.type("HELLO there")
    expect(opened.locator(".card:visible")).to_have_count(1)
    type_keys("Enter", "Tab", "Enter")
    expect(opened.get_by_label("Unlock: utter_greet")).to_be_focused()
    type_keys("/", "Backspace", "Enter", "j", "Tab", "Tab", "Enter")
    opened.keyboard.type("Kites / just kites.")
    type_keys("Enter")
    expect(card(opened, "utter_kites")).to_contain_text("2 ways")
    expect(opened.get_by_label("Add a wording: I sell kites.")).to_be_focused()
    assert "Kites / just kites." in (bot / "ctxswap.yml").read_text()


def test_drafts_are_approved_corrected_and_rejected(opened, bot, write):
    listed = ", ".join(f"{{text: {text}, replaces: I sell kites.}}" for text in ("Good.", "Typo.", "Bad."))
    write("ctxswap.drafts.yml", f"drafts: {{utter_kites: [{listed}]}}")
    expect(opened.locator("#summary")).to_contain_text("3 drafts")
    opened.get_by_label("Show").select_option("drafts")
    expect(opened.locator(".card:visible")).to_have_count(1)
    for label in ("Approve: Good.", "Reject: Bad.", "Edit: Typo."):
        press(opened, label)
    opened.get_by_role("textbox").fill("Mended.")
    press(opened, "Approve")
    expect(card(opened, "utter_kites")).to_contain_text("3 ways")
    saved = (bot / "ctxswap.yml").read_text()
    assert [text for text in ("Good.", "Typo.", "Bad.", "Mended.") if text in saved] == ["Good.", "Mended."]
    expect(opened.locator(".draft")).to_have_count(0)
    opened.get_by_text("1 rejected draft").click()
    press(opened, "Approve after all: Bad.")
    expect(card(opened, "utter_kites")).to_contain_text("4 ways")


def test_an_edit_made_meanwhile_stays_and_so_does_the_typed_text(opened, bot, write):
    opened.route("**/changes*", lambda route: route.fulfill(json={}))  # so that the page has not seen the edit yet
    press(opened, "Add a wording: I sell kites.")
    opened.get_by_role("textbox").fill("Kites for sale.")
    edit = write(
        "ctxswap.yml", "added: {utter_kites: [{text: Kites!, replaces: I sell kites.}]}  # by hand\n"
    ).read_text()
    press(opened, "Add")
    expect(opened.locator("#status")).to_contain_text("edited meanwhile")
    assert (bot / "ctxswap.yml").read_text() == edit
    press(opened, "Add")
    expect(card(opened, "utter_kites")).to_contain_text("3 ways")
    assert (bot / "ctxswap.yml").read_text().endswith("# by hand\n")


def test_a_broken_file_is_shown_until_it_is_mended(opened, write):
    write("ctxswap.yml", "memory: lots")
    expect(opened.get_by_role("alert")).to_contain_text("ctxswap.yml:1: error")
    press(opened, "Lock: utter_greet")
    expect(opened.locator("#status")).to_contain_text("Nothing was saved")
    write("ctxswap.yml", "memory: 5")
    expect(opened.get_by_role("alert")).to_have_count(0)


def test_the_ranking_leads_to_its_response_and_a_story_replays_side_by_side(opened):
    opened.get_by_role("link", name="Write next").click()
    opened.locator("#needs a").first.click()
    expect(card(opened, "utter_kites")).to_be_focused()
    opened.get_by_role("link", name="Replay").click()
    expect(opened.locator(".replay tbody tr")).to_have_count(5)
    plain, varied = (opened.locator(f".replay td:nth-of-type({n}) .said").all_inner_texts() for n in (1, 2))
    assert plain[1:3] == ["Hi!", "Hi!"] and varied[1] != varied[2]
    assert plain[0] == varied[0] == "Noted: {secret} <b>bold</b> =SUM(A1)"
    opened.get_by_label("How often").select_option("2")
    expect(opened.locator(".replay tbody tr")).to_have_count(10)


def test_text_stays_text_on_the_page_and_in_the_export(opened, bot, run):
    assert run("review", "--export", "signed.html")[0] == 0
    for address in (opened.url, (bot / "signed.html").as_uri()):
        opened.goto(address)
        opened.get_by_role("searchbox").fill("onerror")
        expect(opened.locator(".card:visible .passage .said")).to_have_text(HOSTILE)
        assert opened.evaluate("[window.hit, document.querySelectorAll('img, b, i').length]") == [None, 0]
    assert opened.get_by_role("button").count() == 0


def test_a_bot_of_694_responses_is_all_there_and_searchable(page, copy_of):
    folder = copy_of("virtual-coach-rasa")
    with reviewing(folder) as url:
        page.goto(url)
        expect(page.locator(".card")).to_have_count(694)
        page.get_by_role("searchbox").fill("utter_refer huisarts")
        press(page, "Lock: utter_refer")
        expect(card(page, "utter_refer")).to_contain_text("Unlock")
    assert (folder / "Rasa_Bot/ctxswap.yml").read_text() == "version: 1\nlocked:\n  - utter_refer\n"


def test_a_later_attempt_is_shown_vetoed_written_and_replayed(page, load, tmp_path):
    load(utter_ask_name="What is your name?")
    second = "Sorry, I didn't quite get that. Could you tell me your name again?"
    with reviewing(tmp_path) as url:
        page.goto(url)
        expect(page.locator("summary").get_by_text(second)).to_be_visible()
        page.get_by_text("All that it says in a situation").click()
        press(page, f"Veto: {second}")
        expect(page.get_by_role("button", name=f"Restore: {second}")).to_be_visible()
        press(page, "Write a later attempt: utter_ask_name")
        page.get_by_label("Attempt", exact=True).select_option("3+")
        page.locator("textarea").fill(HOSTILE)
        press(page, "Add")
        expect(page.get_by_text("When attempt: 3+")).to_be_visible()
        page.get_by_role("link", name="Replay").click()
        page.locator("#trouble").select_option("question")
        expect(page.locator("#conversation")).to_contain_text(f"{HOSTILE}asked again, attempt 3")
        expect(page.locator("#conversation")).not_to_contain_text(second)
        page.get_by_role("link", name="Responses").click()
        press(page, f"Remove: {HOSTILE}")
        expect(page.get_by_text("When attempt: 3+")).to_have_count(0)
        assert page.evaluate("window.hit") is None
        page.goto("about:blank")
