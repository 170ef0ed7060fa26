"""`python -m tools.screenshots`: retake the README's pictures from the built site."""

from spades import SOUTH, Match, Record, write_record
from spades.bots import standard
from tools.browser import DESKTOP, PHONE, chromium, legal_moves, preset
from tools.environment import DIST, ROOT
from tools.server import serving


def _mid_match() -> Match:
    """Well into the fourth hand, with South last to play."""
    match = Match.new(7351002)
    while True:
        match = match.play(standard(match.view()).move)
        board = match.board
        is_due = match.hand.number > 3 and len(board.tricks) > 4 and board.bids[SOUTH]
        if is_due and (match.turn, len(board.trick)) == (SOUTH, 3):
            return match


def main() -> None:
    record = write_record(Record(_mid_match())).encode()
    with serving(DIST) as address, chromium() as browser:
        for name, device, theme in (("phone", PHONE, "dark"), ("desktop", DESKTOP, "light")):
            page = browser.new_page(**device, service_workers="block")
            preset(page, theme=theme, tips=False)
            page.goto(address)
            legal_moves(page)
            for button in ("Menu", "History"):
                page.get_by_role("button", name=button).press("Enter")
            page.set_input_files(
                "[type=file]", {"name": "match.txt", "mimeType": "text/plain", "buffer": record}
            )
            page.locator(".matches button").first.press("Enter")
            page.locator(".played").first.wait_for()
            page.locator(".toast p").wait_for(state="detached")
            page.locator(".felt").click(position={"x": 5, "y": 90})
            page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
