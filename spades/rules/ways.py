"""The ways of each house rule that has several. The first is Classic's.

Their order is an input to the networks, so a new way goes last.
"""

from spades.rules.option import Choice


class Game(Choice):
    PARTNERS = (
        "Two pairs",
        "You and your partner, across the table, play the other two. Everyone gets 13 cards.",
    )
    SOLO = "Four alone", "Four play, each with their own bid and score. Everyone gets 13 cards."
    THREE = (
        "Three alone",
        "Three play, each with their own bid and score. Everyone gets {tricks} cards.",
    )
    FIVE = (
        "Five alone",
        "Five play, each with their own bid and score. Everyone gets 10 cards.",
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
        "Trumps run: big joker, little joker, then A♠ down to 2♠." + _AS_SPADES,
    )
    JOKER_JOKER_DEUCE_ACE = (
        "Joker-Joker-Deuce-Ace",
        "Trumps run: big joker, little joker, 2♠, then A♠ down to 3♠." + _AS_SPADES,
    )
    JOKER_JOKER_DEUCE_DEUCE = (
        "Joker-Joker-Deuce-Deuce",
        "Trumps run: big joker, little joker, 2♦, 2♠, then A♠ down to 3♠." + _AS_SPADES,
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
    TEAM = (
        "Talk it over",
        "Partners talk the bid over. The player on the dealer’s left says how many books (tricks) "
        "they have, and up to two possibles. Their partner then names the side’s one contract. "
        "The dealer’s side does the same, with the dealer last. Only the contract binds.",
    )


class BlindSet(Choice):
    SINGLE = "10 a book", "A blind bid that fails costs 10 for each book bid."
    DOUBLE = "20 a book", "A blind bid that fails costs 20 for each book bid."


class Misdeal(Choice):
    OFF = ("Off",)
    NO_SPADES = (
        "With no spades",
        "A deal that leaves anyone with no spade is thrown in, and the same dealer deals again.",
    )


class FirstTrick(Choice):
    FREE = ("As any other",)
    NO_TRUMPS = (
        "No spades",
        "On the first trick, nobody may lead a spade or play one on another suit, unless they "
        "hold nothing else.",
    )
    LOW_CLUB_LEADS = (
        "The low club leads",
        "Whoever holds the {low_club} leads it to the first trick.",
    )
    LOWEST_CLUB = (
        "Everyone’s lowest club",
        "Whoever holds the {low_club} leads it to the first trick, and everyone must play their "
        "lowest club. With no club, play a heart or a diamond, or else a spade.",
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
    ZERO = "Nothing", "Each trick beyond the contract is a bag, and scores nothing."
