from playwright.sync_api import expect

from tests.browser.people import follow, sign_in
from tests.events import TOSS, TOUCHBACK


def test_the_admin_downloads_a_backup_that_another_laptop_can_restore(site, device, laptop):
    site.with_a_game([TOSS, TOUCHBACK])
    page = sign_in(device(), "/backups/")
    with page.expect_download() as started:
        follow(page, "Download a backup")
    assert "2 logged events" in laptop.ok("restore", started.value.path())
    page.reload()
    expect(page.get_by_text("The last copy was made")).to_be_visible()
