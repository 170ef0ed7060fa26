"""Someone at the page."""

import json
from itertools import count

from playwright.sync_api import expect

from spades import Match, Record, read_record, write_record
from tools.browser import SCOPE, legal_moves, make_move

# Generous, so that a busy machine fails nothing. No test measures time.
PATIENCE_MS = 60_000
_POLL_MS = 25

_ON_THE_SHELF = f"""([key, entry]) => new Promise((resolve) => {{
    const opening = indexedDB.open({SCOPE});
    opening.onsuccess = () => {{
        const transaction = opening.result.transaction("matches", "readwrite");
        const matches = transaction.objectStore("matches");
        if (key) matches.put(entry, key);
        const all = matches.getAll();
        transaction.oncomplete = () => resolve(all.result);
    }};
}})"""

_LIMIT_STORAGE = """(writes) => {
    const put = (window.realPut ??= IDBObjectStore.prototype.put);
    IDBObjectStore.prototype.put = function (...given) {
        if (writes !== null && writes-- <= 0) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    };
}"""

_match_ids = (f"set-up-{number}" for number in count())


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.dialog = page.locator("dialog")

    def visit(self, query="?deal=2026", site=None):
        self.page.goto((site or self.site) + query)
        self.legal()
        return self

    def reload(self):
        self.page.reload()
        self.legal()

    def reset(self, device):
        self.page.set_viewport_size(device["viewport"])
        self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
        self.close()
        self.set(speed="instant", oneTap=False, autoPlay=False, largeCards=False, tips=False)
        self.set(portrait="", felt="green", back="red", remarks=True, stopBlunders=False)
        self.set(name="", suitOrder="spades-left", rankOrder="high-left", fourColours=False)
        if self.page.locator("h1 small").count():  # A new deal would keep the last test's rules.
            self.sit_at(Match.new(1))
        self.set(
            theme="system", sound=False, counting=False, partner="standard", opponents="standard"
        )
        return self

    def set(self, **settings):
        """Change settings as another tab would."""
        self.page.evaluate(
            f"""(changes) => {{
                const key = {SCOPE} + "settings";
                const all = {{...JSON.parse(localStorage.getItem(key)), ...changes}};
                localStorage.setItem(key, JSON.stringify(all));
                dispatchEvent(new StorageEvent("storage", {{key}}));
            }}""",
            settings,
        )

    def sit_at(self, match, **headers):
        """Put a position on the table, by way of the History panel."""
        match_id = next(_match_ids)
        record = write_record(Record(match, {"Match": match_id, "Imported": "yes", **headers}))
        save = {"version": 1, "id": match_id, "record": record}
        # Dated ahead, to stay first in History even if the last hand's par is still being saved.
        self.store(match_id, save, ahead_ms=5000)
        self.menu("History")
        self.dialog.locator(".matches button").first.press("Enter")
        expect(self.dialog).to_be_hidden()
        self.legal()
        return self

    def store(self, key, save, ahead_ms=0):
        now = self.page.evaluate("Date.now()") + ahead_ms
        self.put(key, {"save": save, "updated": now})

    def put(self, key, entry):
        self.page.evaluate(_ON_THE_SHELF, [key, entry])

    def limit_storage(self, writes):
        """It is full after that many more, or with None it has room again."""
        self.page.evaluate(_LIMIT_STORAGE, writes)

    def saves(self):
        """What is stored, the last played first."""
        entries = self.page.evaluate(_ON_THE_SHELF, [None, None])
        return [entry["save"] for entry in sorted(entries, key=lambda entry: -entry["updated"])]

    def match(self):
        """The match on this tab's table, as it is stored."""
        # It may be on show before Python has opened it.
        match_id = self.wait_until(lambda: self.page.evaluate("history.state?.match"))
        (save,) = (save for save in self.saves() if save["id"] == match_id)
        return read_record(save["record"]).match

    def legal(self):
        return legal_moves(self.page)

    def move(self, move=None):
        """By keyboard. With no move given: bid 3, or make the first legal move."""
        legal = self.legal()
        make_move(self.page, move or ("3" if "3" in legal else legal[0]))
        return self.legal()

    def finish_hand(self):
        while self.legal() not in ([], ["continue"]):
            self.move()

    def control(self, move):
        return self.page.locator(f'[data-move="{move}"]')

    def cards(self):
        return self.page.locator(".hand button").evaluate_all("c => c.map((c) => c.dataset.move)")

    def button(self, name):
        """In the dialog if it is open."""
        within = self.dialog if self.dialog.is_visible() else self.page
        return within.get_by_role("button", name=name).first

    def press(self, name):
        self.button(name).press("Enter")

    def menu(self, name):
        self.press("Menu")
        self.press(name)

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.dialog.locator("h2")).to_have_count(0)

    def wait_until(self, condition):
        """Gives what the condition returned."""
        for _ in range(PATIENCE_MS // _POLL_MS):
            if found := condition():
                return found
            self.page.wait_for_timeout(_POLL_MS)
        raise TimeoutError("the condition never came true")

    def pause(self):
        """As long as a person takes between two deliberate taps."""
        self.page.wait_for_timeout(550)

    def tap(self, target):
        self.pause()
        target.tap(force=True)

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path().read_text("utf-8")

    def upload(self, content):
        content = json.dumps(content) if isinstance(content, dict) else content
        data = content if isinstance(content, bytes) else content.encode()
        file = {"name": "chosen.txt", "mimeType": "text/plain", "buffer": data}
        self.dialog.locator("input[type=file]").set_input_files(file)
