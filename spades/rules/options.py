"""Every house rule. The text form, the page's form and the in-page rules are made from these.

A name or a default here is forever, since records rely on them.
"""

from dataclasses import dataclass

from spades.rules.option import (
    BIDDING,
    DEALING,
    LARGEST,
    OFF,
    PLAYING,
    SCORING,
    WINNING,
    Need,
    choice,
    number,
    one_of,
    switch,
)
from spades.rules.ways import (
    BagValue,
    Bidding,
    BlindNil,
    BlindSet,
    DoubleNil,
    FailedNil,
    FirstTrick,
    Game,
    Misdeal,
    SetCost,
    SpadeLead,
    TenFor200,
    Trumps,
)

SUICIDE_BID = 4
BLIND_DEFICIT = 100
PASSED_CARDS = 2

_PARTNERS = Need(lambda rules: rules.game == Game.PARTNERS, "needs partnerships")
_NIL = Need(lambda rules: rules.nil_value, "needs Nil")
_NOT_TWO = Need(lambda rules: rules.game != Game.TWO, "can’t be used by two, who draw their cards")
_NOT_BY_SPADES = Need(
    lambda rules: rules.bidding not in (Bidding.MIRROR, Bidding.WHIZ),
    "can’t be used with Mirror or Whiz, where the cards fix the bid",
)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Options:
    """A rule's needs apply once it is changed from Classic."""

    game: Game = choice(DEALING, "Players", Game)
    trumps: Trumps = choice(
        DEALING,
        "Deck",
        Trumps,
        Need(
            lambda rules: rules.trumps == Trumps.PLAIN or rules.game not in (Game.TWO, Game.FIVE),
            "with jokers needs three or four players, and with high deuces needs four",
        ),
        Need(
            lambda rules: rules.trumps != Trumps.DEUCES_HIGH or rules.game != Game.THREE,
            "with high deuces needs four players",
        ),
    )
    misdeal: Misdeal = choice(DEALING, "Misdeal", Misdeal, _NOT_TWO)
    bidding: Bidding = choice(
        BIDDING,
        "Bidding",
        Bidding,
        Need(
            lambda rules: rules.bidding != Bidding.SUICIDE or rules.game == Game.PARTNERS,
            "by Suicide needs partnerships",
        ),
        Need(
            lambda rules: rules.bidding not in (Bidding.WHIZ, Bidding.SUICIDE) or rules.nil_value,
            "by Whiz or Suicide needs Nil",
        ),
        Need(
            lambda rules: rules.bidding != Bidding.TEAM or rules.game == Game.PARTNERS,
            "as a team needs partnerships",
        ),
        Need(
            lambda rules: rules.bidding != Bidding.TEAM or not rules.nil_value,
            "as a team needs Nil to be off",
        ),
    )
    blind_bid: int = one_of(
        BIDDING,
        "Blind bid",
        (6, 7),
        "Before anyone speaks, a side that is 100 or more behind may bid {blind_bid} blind, "
        "with no look at its cards. Made, it scores 20 a book bid, and extra books are bags.",
        Need(lambda rules: rules.bidding == Bidding.TEAM, "needs team bidding"),
        Need(
            lambda rules: rules.minimum_bid <= rules.blind_bid,
            "can’t be lower than the minimum team bid",
        ),
    )
    blind_set: BlindSet = choice(
        BIDDING,
        "Cost of a failed blind bid",
        BlindSet,
        Need(lambda rules: rules.blind_bid, "needs a blind bid"),
    )
    nil_value: int = number(
        BIDDING,
        "Nil",
        (100, 50, OFF),
        "A bid of zero is Nil, a promise to win no trick. It wins {nil_value} points if you keep "
        "it, and loses {nil_value} if you don’t.",
        off="There is no Nil: zero is an ordinary bid.",
    )
    double_nil: DoubleNil = choice(
        BIDDING,
        "Double Nil (both partners)",
        DoubleNil,
        _PARTNERS,
        _NIL,
        Need(
            lambda rules: rules.double_nil != DoubleNil.BARRED or _NOT_BY_SPADES.is_met(rules),
            "must be allowed in Mirror or Whiz, where both partners may hold no spade",
        ),
        Need(
            lambda rules: (
                rules.double_nil == DoubleNil.BARRED
                or not (rules.minimum_bid or rules.bidding == Bidding.SUICIDE)
            ),
            "can’t happen in Suicide, or with a minimum team bid",
        ),
    )
    blind_nil: BlindNil = choice(
        BIDDING,
        "Blind Nil (before looking)",
        BlindNil,
        _NIL,
        Need(
            lambda rules: rules.bidding == Bidding.FREE,
            "can’t be used with Mirror, Whiz or Suicide",
        ),
        _NOT_TWO,
    )
    exchange: bool = switch(
        BIDDING,
        "Card exchange",
        "After the bids, a Blind Nil passes {blind_pass} cards face down. Partner looks, and "
        "returns as many. Nothing is passed if both bid Nil.",
        _PARTNERS,
        Need(lambda rules: rules.blind_nil, "needs Blind Nil"),
    )
    nil_pass: int = number(
        BIDDING,
        "Cards passed on a Nil",
        (OFF, 1, 2, 3, 4),
        "After the bids, whoever bid Nil passes {nil_pass} of their cards face down. Partner "
        "looks, and returns as many. Nothing is passed if both bid Nil.",
        Need(lambda rules: rules.game == Game.PARTNERS, "need partnerships"),
        Need(lambda rules: rules.nil_value, "need Nil"),
        limits=(OFF, 4),
    )
    minimum_bid: int = number(
        BIDDING,
        "Minimum team bid",
        (OFF, 2, 3, 4, 5),
        "A side’s contract must be at least {minimum_bid}, whatever the first partner holds.",
        _PARTNERS,
        _NOT_BY_SPADES,
        Need(
            lambda rules: rules.bidding != Bidding.SUICIDE or rules.minimum_bid <= SUICIDE_BID,
            "can’t be over 4 in Suicide, where the second partner may have to bid Nil",
        ),
        limits=(OFF, 13),
    )
    unbid_first_hand: bool = switch(
        BIDDING,
        "First hand bids itself",
        "The first hand has no bids. Each of its tricks scores 10, and none is a bag.",
    )
    spade_lead: SpadeLead = choice(PLAYING, "Spades may be led", SpadeLead)
    first_trick: FirstTrick = choice(
        PLAYING,
        "The first trick",
        FirstTrick,
        Need(
            lambda rules: rules.first_trick < FirstTrick.LOW_CLUB_LEADS or rules.game != Game.TWO,
            "can’t be led by the low club when two play, since nobody may have drawn it",
        ),
    )
    set_cost: SetCost = choice(SCORING, "A set costs", SetCost)
    ten_for_200: TenFor200 = choice(SCORING, "10-for-200", TenFor200)
    bag_value: BagValue = choice(SCORING, "A bag scores", BagValue)
    bag_penalty: int = number(
        SCORING,
        "Bag penalty",
        (100, 50, OFF),
        "Bags carry from hand to hand. Every {bag_limit} cost {bag_penalty} points, and the count "
        "goes on from what is left over.",
        off="There is no penalty for collecting bags.",
    )
    bag_limit: int = number(SCORING, "Bags to a penalty", (10, 5), "", limits=(1, LARGEST))
    failed_nil: FailedNil = choice(SCORING, "A failed Nil’s tricks", FailedNil, _PARTNERS, _NIL)
    target: int = number(
        WINNING,
        "Target score",
        (500, 200, 250, 300),
        "The match ends after a hand that leaves someone with {target} or more.",
        limits=(1, LARGEST),
    )
    floor: int = number(
        WINNING,
        "Losing floor",
        (OFF, -100, -200, -300, -500),
        "It also ends when anyone falls to {floor} or below.",
        off="No score is so low that it ends the match.",
        limits=(-LARGEST, OFF),
    )
    set_limit: int = number(
        WINNING,
        "Set limit",
        (OFF, 1, 2, 3),
        "A side loses, whatever the score, once the number of its contracts that have been set "
        "reaches {set_limit}. If both sides go out together, the higher score wins.",
        Need(lambda rules: rules.game in (Game.PARTNERS, Game.TWO), "needs two sides"),
    )
    hand_limit: int = number(
        WINNING,
        "Hand limit",
        (OFF, 1, 2, 3, 4, 5, 6, 8, 10, 12),
        "At the latest, it ends after hand {hand_limit}.",
    )
    boston: bool = switch(
        WINNING,
        "Boston",
        "A partnership that takes all 13 tricks, a Boston, wins the match at once.",
        _PARTNERS,
    )
