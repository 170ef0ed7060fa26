"""The commands that put a match on the table, or help to choose one."""

from typing import NotRequired, TypedDict

from spades.deal import parse_deal_number
from spades.errors import SpadesError
from spades.history.deals import Earlier, rounds_on, seen_in, unfinished
from spades.history.saves import read_save
from spades.match import Match
from spades.page.desk import At, Commands, Desk
from spades.page.presenters import events
from spades.page.presenters.form import TableForm, form, in_a_line
from spades.page.presenters.update import Played, played
from spades.rules import CLASSIC, Rules
from spades.rules.adjusting import changed_by_form
from spades.table.company import DEFAULT_LEVEL, Company, levels_around
from spades.table.details import Details
from spades.table.gathering import named_people, reseated
from spades.table.kinds import Kind, Round
from spades.table.kinds.round import deal_of_day
from spades.table.marks import Marks
from spades.table.replaying import replayed, retried
from spades.table.sitting import Sitting


class RulesRequest(TypedDict):
    rules: NotRequired[str]


class ChangeRequest(RulesRequest):
    name: str
    value: str


class Changed(TypedDict):
    """The `note` tells of any other rule that had to change."""

    form: TableForm
    note: str


class BlurbsRequest(TypedDict):
    tables: list[str]


class Blurbs(TypedDict):
    blurbs: list[str]


class DealRequest(RulesRequest):
    """A deal number as it was typed, or else the day of a daily deal."""

    deal: NotRequired[str]
    daily: NotRequired[str]


class DealNumber(TypedDict):
    deal: str


class UnfinishedRequest(DealRequest):
    """`earlier` are the stored matches on that deal."""

    earlier: list[Earlier]


class Unfinished(TypedDict):
    id: str | None


class Identity(TypedDict):
    id: str
    date: str
    name: NotRequired[str]


class NewRequest(Identity, DealRequest):
    """`people` has a name for each seat, or nothing for a bot. With `same_people`, whoever is
    sharing the device plays on."""

    earlier: NotRequired[list[Earlier]]
    people: NotRequired[list[str]]
    same_people: NotRequired[bool]
    partner: NotRequired[str]
    opponents: NotRequired[str]


class OpenRequest(TypedDict):
    save: object


class ReplayRequest(Identity, At):
    """Without a `hand`, the whole match is replayed."""

    hand: NotRequired[int]


class RetryRequest(Identity, At):
    hand: int
    step: int


def rules_in(request: RulesRequest) -> Rules:
    return Rules.parse(request.get("rules", str(CLASSIC)))


def _deal_in(request: DealRequest) -> int:
    if "daily" in request:
        return deal_of_day(request["daily"])
    return parse_deal_number(request.get("deal", ""))


def _form(_desk: Desk, request: RulesRequest) -> TableForm:
    return form(rules_in(request))


def _change_rule(_desk: Desk, request: ChangeRequest) -> Changed:
    rules, note = changed_by_form(rules_in(request), request["name"], request["value"])
    return {"form": form(rules), "note": note}


def _blurbs(_desk: Desk, request: BlurbsRequest) -> Blurbs:
    def blurb(text: str) -> str:
        try:
            return in_a_line(Rules.parse(text))
        except SpadesError:
            return "This version of the game doesn’t know these rules."

    return {"blurbs": list(map(blurb, request["tables"]))}


def _deal_number(_desk: Desk, request: DealRequest) -> DealNumber:
    return {"deal": str(_deal_in(request))}


def _unfinished(_desk: Desk, request: UnfinishedRequest) -> Unfinished:
    """A daily has one try, so even a finished one is opened again."""
    wanted = request["earlier"], _deal_in(request), rules_in(request)
    return {
        "id": next(iter(rounds_on(*wanted)), None) if "daily" in request else unfinished(*wanted)
    }


def _new(desk: Desk, request: NewRequest) -> Played:
    return put_on_table(desk, new_sitting(desk, request))


def new_sitting(desk: Desk, request: NewRequest) -> Sitting:
    deal, rules = _deal_in(request), rules_in(request)
    names = _people(desk, request, rules) or {rules.south: "Player"}
    chosen = request.get("partner", DEFAULT_LEVEL), request.get("opponents", DEFAULT_LEVEL)
    details = Details(
        request["id"],
        request["date"],
        Company.gathered(rules, names, levels_around(rules, max(names), *chosen)),
        Round(request["daily"]) if "daily" in request else Kind(),
        Marks(replay_of=seen_in(request.get("earlier", []), deal, rules)),
    )
    return Sitting(Match.new(deal, rules), details).named(request.get("name", ""))


def _people(desk: Desk, request: NewRequest, rules: Rules) -> dict[int, str]:
    if typed := request.get("people"):
        return named_people(rules, typed)
    if request.get("same_people") and desk.sitting and desk.sitting.is_shared:
        return reseated(desk.sitting.company, rules)
    return {}


def _open(desk: Desk, request: OpenRequest) -> Played:
    return put_on_table(desk, read_save(desk.bench, request["save"]))


def _replay(desk: Desk, request: ReplayRequest) -> Played:
    again = replayed(desk.answered_by(request), request["id"], request["date"], request.get("hand"))
    return put_on_table(desk, again.named(request.get("name", "")))


def _retry(desk: Desk, request: RetryRequest) -> Played:
    first = desk.answered_by(request)
    again = retried(first, request["id"], request["date"], request["hand"], request["step"])
    return put_on_table(desk, again.named(request.get("name", "")), "Try it again.")


def put_on_table(desk: Desk, sitting: Sitting, say: str = "") -> Played:
    reply = played(sitting, events.shown(sitting, say))
    desk.sitting = sitting
    return reply


COMMANDS: Commands = {
    "form": _form,
    "change-rule": _change_rule,
    "blurbs": _blurbs,
    "deal-number": _deal_number,
    "unfinished": _unfinished,
    "new": _new,
    "open": _open,
    "replay": _replay,
    "retry": _retry,
}
