"""The console as a family uses it: one table, set up by hand."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_table_is_set_up_seat_by_seat(devices, room):
    ada, ben = room.join("Ada"), room.join("Ben")
    page = devices.open_as(room.code, f"/r/{room.code}/host", host=room.host_token)
    expect(page.locator("[data-room-code]")).to_have_text(room.code)
    expect(page.get_by_role("list", name="Here", exact=True)).to_contain_text("Ben")

    page.get_by_role("button", name="Set up one table").click()
    page.get_by_label("Game", exact=True).select_option(label="Hearts")
    page.get_by_label("North").select_option(label="Ben")
    page.get_by_label("West").select_option(label="Computer: Easy")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    [table] = room.call("GET", "console")["overview"]
    assert table["seats"] == [ben["player"], ada["player"], "bot:medium", "bot:easy"]
