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
    Choice,
    Need,
    choice,
    number,
    switch,
)

SUICIDE_BID = 4
BLIND_DEFICIT = 100
PASSED_CARDS = 2


class Game(Choice):
    PARTNERS = (
        "Two pairs",
        "You and your partner, across the table, play the other two. Everyone gets 13 cards.",
    )
    SOLO = "Four alone", "Four play, each with their own bid and score. Everyone gets 13 cards."
    THREE = (
        "Three alone",
        "Three play, each with their own bid and score. The 2♣ is out, so everyone gets 17 cards.",
    )
    FIVE = (
        "Five alone",
        "Five play, each with their own bid and score. The 2♣ and 2♦ are out, so everyone gets "
        "10 cards.",
    )
    TWO = (
        "Two",
        "Two play, and draw their cards in turn, the dealer second. Look at the stock’s top card, "
        "then keep it and discard the next, or discard it and keep the next. You see both, and "
        "your opponent sees neither. Stop at 13 cards each.",
    )


_AS_SPADES = " All of these count as spades, for every purpose."


class Trumps(Choice):
    PLAIN = "Ordinary", "Aces are high and twos are low."
    JOKER_JOKER_ACE = (
        "Joker-Joker-Ace",
        "The 2♣ and 2♥ are out. Trumps run: big joker, little joker, then A♠ down to 2♠."
        + _AS_SPADES,
    )
    JOKER_JOKER_DEUCE_ACE = (
        "Joker-Joker-Deuce-Ace",
        "The 2♣ and 2♥ are out. Trumps run: big joker, little joker, 2♠, then A♠ down to 3♠."
        + _AS_SPADES,
    )
    JOKER_JOKER_DEUCE_DEUCE = (
        "Joker-Joker-Deuce-Deuce",
        "The 2♣ and 2♥ are out. Trumps run: big joker, little joker, 2♦, 2♠, then A♠ down to 3♠."
        + _AS_SPADES,
    )
    DEUCES_HIGH = "Deuces high", "Trumps run: 2♠, 2♦, 2♣, 2♥, then A♠ down to 3♠." + _AS_SPADES


class Bidding(Choice):
    FREE = "Free", "You may bid up to {tricks} tricks."
    MIRROR = "Mirror", "Your bid is the number of spades that you hold, and is entered for you."
    WHIZ = "Whiz", "You bid either the number of spades that you hold, or Nil."
    SUICIDE = (
        "Suicide",
        "Each side bids exactly one Nil. The first partner bids Nil, or 4 to 13. After Nil the "
        "second bids 4 to 13, and after a number the second must bid Nil.",
    )


_BLIND = (
    " may bid Blind Nil: a Nil chosen at your turn, before you see your cards, for twice the "
    "stakes. Looking ends the chance. A side may bid only one."
)


class BlindNil(Choice):
    OFF = ("Off",)
    BEHIND = "When 100 behind", "A side that is 100 or more behind the leader" + _BLIND
    ALWAYS = "Always", "Anyone" + _BLIND


class DoubleNil(Choice):
    APART = "Scored apart", "If both partners bid Nil (a Double Nil), each is scored alone."
    TOGETHER = (
        "All or nothing",
        "If both partners bid Nil (a Double Nil), both Nils win double if both succeed, and "
        "otherwise both lose.",
    )
    BARRED = "Not allowed", "Partners may not both bid Nil (a Double Nil)."


class FailedNil(Choice):
    BAGS = "Are bags", "Tricks taken on a failed Nil are bags: they never help partner’s contract."
    HELPS = "Help partner", "Tricks taken on a failed Nil count toward partner’s contract."


class SpadeLead(Choice):
    TRUMPED = (
        "Once one has trumped",
        "You may not lead a spade until one has been played on another suit’s trick, unless you "
        "hold nothing else. That forced lead doesn’t break spades for the others.",
    )
    PLAYED = (
        "Once one is played",
        "You may not lead a spade until one has been played, unless you hold nothing else.",
    )
    ANY_TIME = "At any time", "You may lead a spade at any time."


class SetCost(Choice):
    BID = "10 a trick bid", "Fall short and you are set: each trick that you bid costs 10."
    SHORT = "10 a trick short", "Fall short and you are set: each missing trick costs 10."
    NOTHING = "Nothing", "Fall short and you are set: the contract scores nothing."


class TenFor200(Choice):
    OFF = ("Off",)
    ON = "Win or lose 200", "A contract of 10 or more instead wins 200, or loses 200 if it is set."
    USUAL_SET = (
        "Win 200, usual set",
        "A contract of 10 or more instead wins 200. Set, it costs what any set does.",
    )


class BagValue(Choice):
    PLUS = "1 point", "Each trick beyond the contract is a bag, worth 1 point."
    MINUS = "−1 point", "Each trick beyond the contract is a bag, and costs 1 point."


_PARTNERS = Need(lambda rules: rules.game == Game.PARTNERS, "needs partnerships")
_NIL = Need(lambda rules: rules.nil_value, "needs Nil")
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
            lambda rules: rules.trumps == Trumps.PLAIN or rules.game in (Game.PARTNERS, Game.SOLO),
            "with jokers or high deuces needs four players",
        ),
    )
    bidding: Bidding = choice(
        BIDDING,
        "Bidding",
        Bidding,
        Need(
            lambda rules: rules.bidding != Bidding.SUICIDE or rules.game == Game.PARTNERS,
            "by Suicide needs partnerships",
        ),
        Need(
            lambda rules: rules.bidding in (Bidding.FREE, Bidding.MIRROR) or rules.nil_value,
            "by Whiz or Suicide needs Nil",
        ),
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
        Need(lambda rules: rules.game != Game.TWO, "can’t be used by two, who draw their cards"),
    )
    exchange: bool = switch(
        BIDDING,
        "Card exchange",
        "After the bids, a Blind Nil passes two cards face down. Partner looks, and returns any "
        "two. Nothing is passed if both bid Nil.",
        _PARTNERS,
        Need(lambda rules: rules.blind_nil, "needs Blind Nil"),
    )
    minimum_bid: int = number(
        BIDDING,
        "Minimum team bid",
        (OFF, 2, 3, 4, 5),
        "A contract must be at least {minimum_bid}: the second partner has to make it up.",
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
