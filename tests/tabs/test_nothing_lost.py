"""Moves, undo, import, a second tab and storage that fails, in any order."""

import json
import re

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from spades import Record, read_record, write_record
from spades.history.backup import write_backups
from tests.page.client import ask
from tests.positions import play_randomly
from tests.tabs.browser import browser

TABS = ("first", "second")
tabs, picks = st.sampled_from(TABS), st.integers(0, 3)


def match_in(save):
    return read_record(save["record"]).match


def line_of(match):
    """The deal, and then every move."""
    return (match.deal, *(move for hand in match.hands for move in hand.moves))


def begins(line, start):
    return line[: len(start)] == start


class Player(RuleBasedStateMachine):
    def __init__(self, browser):
        super().__init__()
        self.browser, self.shown, self.backups, self.is_full = browser, {}, [], False
        self.confirmed = set()
        """Each line of play that a tab has shown or an import has taken, and no undo took back."""
        browser.order("reset")
        for tab in TABS:
            self.load(tab)

    def load(self, tab):
        self.browser.load(tab)
        self.act(tab, "start")

    def act(self, tab, *action):
        (self.shown[tab],) = self.browser.order("act", [tab, *action])
        return self.shown[tab].get("result")

    def match(self, tab):
        return match_in(self.shown[tab]["save"])

    def play_at_once(self, players, pick):
        legal = {tab: self.shown[tab]["legal"] for tab in players}
        # Bids stay near 3, so that matches last, and tabs often make the same move.
        offered = {tab: moves[2:] if "nil" in moves else moves for tab, moves in legal.items()}
        moves = {tab: each[pick % len(each)] for tab, each in offered.items() if each}
        for tab, move in moves.items():
            if move != "continue":
                self.confirmed.add(line_of(self.match(tab).play(move)))
        acts = ([tab, "play", move] for tab, move in moves.items())
        self.shown.update(zip(moves, self.browser.order("act", *acts), strict=True))

    @rule(tab=tabs, pick=picks, count=st.sampled_from([1, 1, 2, 7, 14]))
    def play(self, tab, pick, count):
        for _ in range(count):
            self.play_at_once([tab], pick)

    @rule(pick=picks)
    def play_in_both(self, pick):
        self.play_at_once(TABS, pick)

    @rule(tab=tabs)
    def undo(self, tab):
        if not self.shown[tab]["can_undo"]:
            return
        before = line_of(self.match(tab))
        self.act(tab, "undo")
        after = line_of(self.match(tab))
        if begins(before, after):
            taken_back = {line for line in self.confirmed if begins(before, line)}
            self.confirmed -= taken_back
            self.confirmed |= {line[: len(after)] for line in taken_back}

    @rule(tab=tabs)
    def deal_afresh(self, tab):
        self.act(tab, "newMatch")

    @rule(tab=tabs, place=picks)
    def open_from_history(self, tab, place):
        self.act(tab, "open", place)

    @rule(tab=tabs)
    def reload(self, tab):
        if self.shown[tab]["is_all_stored"]:  # Otherwise the page has warned of the loss.
            self.load(tab)

    @rule(tab=tabs)
    def export(self, tab):
        self.backups += self.act(tab, "backups")

    @precondition(lambda self: self.backups)
    @rule(tab=tabs, pick=picks)
    def import_an_old_backup(self, tab, pick):
        self.take_in(tab, self.backups[pick % len(self.backups)])

    @rule(tab=tabs, count=st.sampled_from([4, 60]))
    def import_a_later_copy(self, tab, count):
        save = self.shown[tab]["save"]
        record = read_record(save["record"])
        later = write_record(Record(play_randomly(record.match, count), record.headers))
        copy = {"version": 1, "id": save["id"], "record": later}
        self.take_in(tab, write_backups([copy], {}, [])[0])

    def take_in(self, tab, backup):
        tally, saves = self.act(tab, "import", backup), json.loads(backup)["saves"]
        assert tally["stored"] + tally["unstored"] + tally["known"] == len(saves)
        assert not (self.is_full and tally["stored"])
        self.confirmed |= {line_of(match_in(save)) for save in saves}

    @rule()
    def fill_or_free_storage(self):
        self.is_full = not self.is_full
        self.browser.order("fill", self.is_full)

    def stored(self):
        return [match_in(entry["save"]) for entry in self.browser.order("stored")]

    def is_all_stored(self):
        return all(self.shown[tab]["is_all_stored"] for tab in TABS)

    @invariant()
    def no_confirmed_move_is_lost_without_a_warning(self):
        lines = list(map(line_of, self.stored()))
        for confirmed in self.confirmed if self.is_all_stored() else ():
            assert any(begins(line, confirmed) for line in lines)

    @precondition(is_all_stored)
    @rule(tab=tabs)
    def find_each_hand_once_in_the_statistics(self, tab):
        hands = {(m.deal, scored.hand.number) for m in self.stored() for scored in m.history}
        digests = [match["digest"] for match in self.act(tab, "digested")]
        notes = [figure["note"] for figure in ask("statistics", digests=digests)["figures"]]
        counted = re.search(r"in (\d+) hand", " ".join(notes))
        assert int(counted[1] if counted else 0) == len(hands)

    def teardown(self):
        self.browser.order("fill", False)
        for tab in TABS:
            self.act(tab, "retryUnstored")
        assert self.is_all_stored()
        self.no_confirmed_move_is_lost_without_a_warning()
        self.find_each_hand_once_in_the_statistics(TABS[0])


def test_no_confirmed_move_is_lost_and_no_hand_is_counted_twice():
    with browser() as running:
        run_state_machine_as_test(
            lambda: Player(running), settings=settings(max_examples=20, stateful_step_count=30)
        )


def test_a_tab_that_leaves_a_match_untouched_hides_nothing_that_another_has_added():
    with browser() as running:
        player = Player(running)
        player.find_each_hand_once_in_the_statistics("first")
        player.import_a_later_copy("second", 60)
        player.deal_afresh("first")
        player.find_each_hand_once_in_the_statistics("first")
