"""No weight that was typed is lost, however the field is left."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import follow, sign_in

SCALE = "/t/cup/desk/teams/1/scale/"


@pytest.fixture
def scale(site, device):
    site.with_a_game([])
    (site.folder / "roster.csv").write_text("number\n" + "\n".join(map(str, range(1, 12))))
    site.ok("import", "roster", "roster.csv", "--tournament", "cup", "--team", "Bears")
    return sign_in(device(has_touch=True), SCALE)


def type_weight(scale, number, weight):
    scale.get_by_label(f"#{number}", exact=True).fill(weight)


def weights(site):
    players = site.get("/api/v1/tournaments/cup/teams/1/roster/", headers=site.bearer).json()["players"]
    return {player["number"]: player["weight"] for player in players if player["weight"]}


def test_a_weight_is_saved_however_its_field_is_left(site, scale):
    sent = []
    scale.on("request", lambda request: "weight" in (request.post_data or "") and sent.append(request))
    type_weight(scale, 1, "3.91")
    scale.keyboard.press("Tab")
    type_weight(scale, 2, "3.92")
    scale.keyboard.press("Enter")
    type_weight(scale, 3, "3.93")
    scale.get_by_role("heading", name="Bears").tap()
    expect(scale.locator("#said-3")).to_have_text("✓ 3.93 g")
    type_weight(scale, 4, "4.2")
    scale.get_by_role("button", name="Save the check").click(delay=300)
    expect(scale.get_by_text("Equipment check saved.")).to_be_visible()
    expect(scale.get_by_role("heading", name="As saved: Not eligible")).to_be_visible()
    scale.get_by_placeholder("No.").fill("99")
    scale.get_by_placeholder("Grams").fill("3.99")
    follow(scale, "Next team")
    expect(scale.get_by_role("link", name="Weigh Jets")).to_be_visible()
    assert weights(site) == {"1": 3.91, "2": 3.92, "3": 3.93, "4": 4.2, "99": 3.99}
    assert len(sent) == 5


def test_the_page_is_left_only_once_its_weights_are_saved(site, scale):
    held, questions = [], []
    scale.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    scale.route(f"**{SCALE}weigh/", lambda route: held.append(route))
    type_weight(scale, 1, "4.2")
    follow(scale, "Next team")
    expect(scale.locator("#said-1")).to_have_text("Saving…")
    held.pop().abort()
    expect(scale.locator("#said-1")).to_contain_text("Not saved")
    assert scale.url.endswith(SCALE)
    assert questions == ["The weight of #1 is not saved. Go on without it?"]

    scale.unroute(f"**{SCALE}weigh/")
    follow(scale, "Next team")
    expect(scale.get_by_role("link", name="Weigh Jets")).to_be_visible()
    assert weights(site) == {"1": 4.2}


def test_enter_in_a_stale_box_leaves_the_newer_weight(site, scale):
    type_weight(scale, 1, "3.9")
    scale.keyboard.press("Tab")
    expect(scale.locator("#said-1")).to_have_text("✓ 3.9 g")
    other = scale.context.new_page()
    other.goto(scale.url)
    type_weight(other, 1, "4.2")
    other.keyboard.press("Tab")
    expect(other.locator("#said-1")).to_contain_text("Over by")

    scale.get_by_label("#1", exact=True).press("Enter")
    expect(scale.get_by_text("#1 was weighed at 4.2 g since you opened this page")).to_be_visible()
    expect(scale.get_by_label("#1", exact=True)).to_have_value("4.2")
    assert weights(site) == {"1": 4.2}
    type_weight(scale, 1, "3.9")
    scale.keyboard.press("Enter")
    expect(scale.locator("#said-1")).to_contain_text("✓ 3.9 g")


def test_a_reload_shows_the_weight_that_was_being_typed(site, scale):
    type_weight(scale, 1, "4.3")
    scale.reload()
    expect(scale.locator("#said-1")).to_contain_text("Over by 0.3 g")
    expect(scale.get_by_label("#1", exact=True)).to_have_value("4.3")
    expect(scale.get_by_role("heading", name="As saved: Not eligible")).to_be_visible()


def test_a_new_player_who_was_not_saved_is_sent_again_on_leaving(site, scale):
    scale.route(f"**{SCALE}weigh/", lambda route: route.abort())
    scale.get_by_placeholder("No.").fill("78")
    scale.get_by_placeholder("Grams").fill("4.7")
    scale.keyboard.press("Enter")
    expect(scale.get_by_text("#78, 4.7 g was not saved")).to_be_visible()
    scale.unroute(f"**{SCALE}weigh/")
    follow(scale, "Next team")
    expect(scale.get_by_role("link", name="Weigh Jets")).to_be_visible()
    assert weights(site) == {"78": 4.7}
