"""One duplicate: the same cards played with the first team on each side in turn."""

from dataclasses import dataclass, field
from time import perf_counter_ns

from spades.arena.blunders import judge
from spades.arena.measure import hand_margin, match_result
from spades.arena.players import Player, start_player
from spades.arena.tally import Tally
from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Move, spell_move
from spades.protocol import write_request
from spades.record import Record, write_record
from spades.rules import CLASSIC, Rules
from spades.view import View

Team = tuple[str, str]
"""Two partners, each a level or a command line. The first sits North, then East."""


class BotError(SpadesError):
    """A bot hung, died or broke a rule. The message names it and gives the position."""


@dataclass(frozen=True, slots=True)
class Contest:
    teams: tuple[Team, Team]
    deals: range
    whole_matches: bool = False
    rules: Rules = CLASSIC
    timeout: float = 60
    examples: int = 0
    """How many positions to keep of each blunder, for each team."""


@dataclass(slots=True)
class Duplicate:
    """What the playings came to. `margin` and `wins` are the first team's."""

    margin: float = 0
    hands: int = 0
    wins: float = 0
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))


class Referee:
    """Plays a contest's duplicates, starting each bot when it is first needed."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._players: dict[str, Player] = {}

    def play(self, deal: int) -> Duplicate:
        duplicate = Duplicate()
        for side in range(self._contest.rules.sides):
            self._play_once(deal, side, duplicate)
        return duplicate

    def close(self) -> None:
        while self._players:
            self._players.popitem()[1].close()

    def _play_once(self, deal: int, first_teams_side: int, duplicate: Duplicate) -> None:
        contest, rules = self._contest, self._contest.rules
        team_on = [int(side != first_teams_side) for side in range(rules.sides)]
        # A lone hand that bid itself would say nothing of the bidding.
        first_hand = 1 + (rules.unbid_first_hand and not contest.whole_matches)
        match, result = Match.new(deal, rules, hand_number=first_hand), None
        while result is None:
            finished = len(match.history)
            while len(match.history) == finished:
                partner, side = divmod(match.board.turn, rules.sides)
                team = team_on[side]
                match = self._turn(match, contest.teams[team][partner], duplicate.tallies[team])
            scores = match.history[-1].sides
            duplicate.margin += hand_margin(rules, scores, first_teams_side)
            duplicate.hands += 1
            for team, score in zip(team_on, scores, strict=True):
                duplicate.tallies[team].count_hand(score, rules.seats // rules.sides)
            if not contest.whole_matches:
                return
            result = match_result(match, first_teams_side)
        duplicate.wins += result

    def _turn(self, match: Match, name: str, tally: Tally) -> Match:
        view = match.view()
        try:
            move = self._ask(name, view, tally)
            after = match.play(move)
        except SpadesError as error:
            raise BotError(
                f"{name!r} failed as {match.rules.seat_name(view.seat)}: {error}\n\n"
                f"{_position(match, {'Bot': name})}\nThe request:\n{write_request(view)}"
            ) from error
        for blunder, made in judge(view, move):
            tally.chances[blunder] += 1
            tally.blunders[blunder] += made
            if made and self._contest.examples:
                headers = {"Bot": name, "Blunder": blunder, "Next move": spell_move(move)}
                tally.examples.setdefault(blunder, []).append(_position(match, headers))
        return after

    def _ask(self, name: str, view: View, tally: Tally) -> Move:
        if name not in self._players:
            self._players[name] = start_player(name, self._contest.timeout)
            return self._players[name].move(view)  # Untimed, since it includes starting up.
        started = perf_counter_ns()
        move = self._players[name].move(view)
        tally.microseconds[(perf_counter_ns() - started) // 1000] += 1
        return move


def _position(match: Match, headers: dict[str, str]) -> str:
    """A record of the current hand alone, with its cards written out."""
    hand = match.hand
    alone = Match.new(
        match.deal,
        match.rules,
        scores=match.scores,
        bags=match.bags,
        hand_number=hand.number,
        sets=match.sets or None,
    )
    if not alone.hand.stock:  # Cards that were drawn come from the deal number.
        alone = alone.with_cards(hand.dealt)
    for move in hand.moves:
        alone = alone.play(move)
    return write_record(Record(alone, headers))
