"""A browser that holds what the first release stored."""

from playwright.sync_api import expect

from tests.release.test_stored import SHOWN, stored
from tools.browser import SCOPE


def test_its_settings_tables_history_and_statistics_all_open(new_player):
    player, entries = new_player().visit(), stored("matches")
    for entry in entries.values():
        player.put(entry["save"]["id"], entry)
    player.page.evaluate(
        f"""(items) => {{
            localStorage.clear();
            for (const [key, text] of Object.entries(items)) localStorage[{SCOPE} + key] = text;
            history.replaceState(null, "");
        }}""",
        stored("local-storage"),
    )
    player.reload()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.menu("Settings")
    expect(player.dialog.get_by_role("textbox", name="Your name")).to_have_value("Ann")
    expect(player.dialog.get_by_role("radio", name="Spades right")).to_be_checked()
    player.press("Back")
    player.press("Choose a table")
    expect(player.dialog.locator(".matches b")).to_contain_text(["Friday", "Ann’s table"])
    player.press("Back")
    player.press("History")
    newest_first = sorted(entries, key=lambda name: -entries[name]["updated"])
    rows = [SHOWN["matches"][name]["row"] for name in newest_first]
    expect(player.dialog.locator(".matches li span:has(> b)")).to_have_text(
        [f"{row['title']} {row['score']}" for row in rows]
    )
    player.press("Back")
    player.press("Statistics")
    expect(player.dialog.locator(".figures")).to_contain_text("Contracts made")
