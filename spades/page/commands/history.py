"""The commands about stored matches. The page sends the saves, and stores what comes back."""

from typing import NotRequired, TypedDict

from spades.history.descriptions import Description, descriptions
from spades.history.merging import Merged, merge
from spades.history.saves import Save, read_save, write_save
from spades.history.statistics import Statistics, statistics
from spades.history.summary import SUMMARY_VERSION
from spades.page.commands.opening import OpenRequest, RulesRequest, rules_in
from spades.page.desk import Commands, Desk
from spades.table.owed_par import owes_par, with_next_par


class DescribeRequest(TypedDict):
    saves: list[object]


class Described(TypedDict):
    """Of the first few saves, or of all. A digest is good while `version` stays the same."""

    version: int
    descriptions: list[Description]


class StatisticsRequest(RulesRequest):
    """By default, matches with undos or hints are counted, and cards seen before are not."""

    digests: list[str]
    with_help: NotRequired[bool]
    with_known: NotRequired[bool]


class MergeRequest(TypedDict):
    incoming: object
    stored: NotRequired[object]


class ShelvedPar(TypedDict):
    save: Save
    owes_par: bool


def _describe(desk: Desk, request: DescribeRequest) -> Described:
    found = list(descriptions(desk.bench, request["saves"]))
    return {"version": SUMMARY_VERSION, "descriptions": found}


def _statistics(_desk: Desk, request: StatisticsRequest) -> Statistics:
    return statistics(
        request["digests"],
        str(rules_in(request)),
        with_help=request.get("with_help", True),
        with_known=request.get("with_known", False),
    )


def _merge(desk: Desk, request: MergeRequest) -> Merged:
    return merge(desk.bench, request["incoming"], request.get("stored"))


def _shelved_par(desk: Desk, request: OpenRequest) -> ShelvedPar:
    """As the command `par`, for a match that has left the table."""
    after = with_next_par(desk.bench, read_save(desk.bench, request["save"]))
    return {"save": write_save(after, is_new_work=True), "owes_par": owes_par(after)}


COMMANDS: Commands = {
    "describe": _describe,
    "statistics": _statistics,
    "merge": _merge,
    "shelved-par": _shelved_par,
}
