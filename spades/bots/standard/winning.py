"""Tactics for following to a trick that our side wants."""

from spades.analysis.bits import TRUMPS
from spades.analysis.position import LEFT, PARTNER, RIGHT
from spades.bots.counting import suit_of
from spades.bots.standard.stakes import Situation
from spades.bots.tactic import DISCREET, tactic

LIKELY_TO_HOLD = 0.6
SURE_TO_HOLD = 0.8
WORTH_FORCING = 2  # Unseen cards that third hand must shut out, for going over partner to pay.
NEARLY_AS_GOOD = 0.1


def cheapest_loser(at: Situation) -> int:
    """The card that our chances of later tricks miss least."""
    if not at.is_void or not at.side_cards:
        return at.cards[0]

    def spareness(card: int) -> float:
        suit = suit_of(card)
        unguards = 0 < at.above_my_best(suit) == at.length(suit) - 1 <= 2
        score = 0.58 * at.above_my_best(suit) - 1.8 * unguards + 1.6 * at.shortness(suit)
        if at.is_boss(card):  # A winner is missed, unless it has an equal or would be trumped.
            score += 2.4 * at.has_equal(card) + 3.8 * at.enemy_ruff_chance(suit)
            score -= 0.53 * at.tricks_left + 3.4 * at.urgency
        return score - 1.2 * at.ruff_chance(PARTNER, suit)

    return max(at.lowest_of_each_suit(at.side_cards), key=spareness)


def _cheapest_that_holds(at: Situation) -> int:
    best = at.hold_chance(at.winners[-1])
    return next(card for card in at.winners if at.hold_chance(card) >= best - NEARLY_AS_GOOD)


def _should_overtake(at: Situation) -> bool:
    """Whether partner's card is too likely to be beaten, and one of mine would do better."""
    if at.is_last or not at.winners:
        return False
    theirs, mine = at.best_card, at.winners[-1]
    can_force = not at.is_void and at.out_above(theirs) - at.out_above(mine) >= WORTH_FORCING
    if can_force and at.must_win_more and at.void_chance(LEFT, at.led_suit) < 1:
        return True
    if at.hold_chance(theirs) > SURE_TO_HOLD:
        return False
    if at.is_void and at.is_boss(theirs) and at.void_chance(LEFT, at.led_suit) < 1:
        return False  # Partner's best card is not trumped on a guess.
    score = 3.3 + 15 * (at.hold_chance(mine) - at.hold_chance(theirs)) * at.urgency
    score += 10 * at.ruff_chance(PARTNER, at.led_suit) - 6.6 * at.is_boss(theirs)
    score -= 0.49 * at.tricks_left + 8.8 * at.is_void * at.void_chance(LEFT, at.led_suit)
    return score > 0


@tactic("Partner is winning, so I leave the trick alone.")
def trust_partner(at: Situation) -> int | None:
    if not at.partner_is_winning or not at.helps(PARTNER) or _should_overtake(at):
        return None
    return cheapest_loser(at)


@tactic("There are tricks to spare, so I throw a side card and keep my spades.", in_public=DISCREET)
def keep_the_spades(at: Situation) -> int | None:
    if not at.is_void or not at.winners or not at.side_cards or PARTNER in at.yet_to_play:
        return None
    if at.free_tricks <= 1:
        return None
    spade = at.winners[0]
    score = 7.2 * at.free_tricks - 6.8 * at.urgency + 0.56 * min(at.we_need, 3) - 7.4
    score -= 7.1 * at.hold_chance(spade) + 1.1 * min(at.out_above(spade), 4)
    return cheapest_loser(at) if score > 0 else None


@tactic(
    "I'm last to play, so I win with the cheapest card that does it.",
    in_public="I'm last to play, and we want this trick.",
)
def win_cheaply(at: Situation) -> int | None:
    return at.winners[0] if at.is_last and at.winners else None


@tactic("Partner may yet win this trick, so I save my spades.", in_public=DISCREET)
def leave_it_to_partner(at: Situation) -> int | None:
    if not at.is_void or not at.side_cards or not at.winners:
        return None
    if not at.partner_may_win or at.we_need == at.tricks_left:
        return None
    # A spade is wasted if it would win anyway, or if the next player trumps too.
    score = 23 * (at.spare_spades == 0) + 13 * at.void_chance(LEFT, at.led_suit) - 7
    score += 17 * at.partner_may_win - 7.6 * at.urgency + at.owed(RIGHT) - 1.1 * at.owed(PARTNER)
    return cheapest_loser(at) if score > 0 else None


@tactic("I can't follow suit, so I trump to take the trick.")
def ruff(at: Situation) -> int | None:
    if not at.is_void or not at.winners:
        return None
    if at.is_last:
        return at.winners[0]

    def appeal(card: int) -> float:
        # When the trick matters, go high enough to hold it, but not with a sure winner.
        if_needed = 19 * at.hold_chance(card) - 9.8 * at.is_boss(card) - 1.3 * at.out_below(card)
        # Otherwise use a middling spade, and keep a low one to lose a trick with.
        score = 0.59 * at.out_below(card) + 1.6 * min(at.out_above(card), 4)
        score -= 2.2 * (card == at.top_of(TRUMPS)) + 0.86 * (card == at.winners[0])
        return score + 1.3 * at.has_equal(card) + if_needed * at.urgency

    return max(at.winners, key=appeal)


@tactic("I finesse: I try a lower card, and keep my best for a later trick.", in_public=DISCREET)
def finesse(at: Situation) -> int | None:
    if at.position.order != 2 or len(at.winners) < 2 or at.we_need == at.tricks_left:
        return None
    card, best = at.winners[-2], at.winners[-1]
    if card >= _cheapest_that_holds(at):
        return None
    score = 9 * at.hold_chance(card) + 1.5 * at.free_tricks - 3.1 * at.urgency - 3.5
    score -= 2.5 * at.is_boss(best) + 3.6 * at.has_equal(best)
    return card if score > 0 else None


@tactic("Third hand plays high, to win or to force out a higher card.")
def third_hand_high(at: Situation) -> int | None:
    return _cheapest_that_holds(at) if at.position.order == 2 and at.winners else None


@tactic("This card should hold, so I take the trick while I can.")
def take_the_trick(at: Situation) -> int | None:
    if not at.winners:
        return None
    best = at.winners[-1]
    if not at.helps(PARTNER) and at.is_boss(best):  # A Nil won't win it for us.
        return best
    if at.hold_chance(best) < LIKELY_TO_HOLD:
        return None
    # A high spade can wait to capture something. A side suit that is running out can't.
    score = 4.4 * at.is_boss(best) + 4 * at.has_equal(best) - min(at.out_above(at.best_card), 4)
    score += 34 * at.ruff_chance(PARTNER, at.led_suit) - 4.4 * (at.led_suit == TRUMPS) - 0.25
    return _cheapest_that_holds(at) if score > 0 else None


@tactic("I cover their card, so that it can't win the trick cheaply.", in_public=DISCREET)
def cover_the_lead(at: Situation) -> int | None:
    if at.position.order != 1 or at.is_void or not at.winners or not at.losers:
        return None
    # It pays with a card that is no loss, or with one that is sure to be high.
    card = at.winners[0]
    score = 1.5 * min(at.out_above(card), 4) - 1.2 * min(at.out_above(at.best_card), 4) + 0.4
    score += 3.4 * at.is_boss(card) + 0.75 * at.free_tricks - 3.5 * at.partner_may_win
    return card if score > 0 else None


@tactic("Second hand plays low, since partner is still to come.")
def second_hand_low(at: Situation) -> int | None:
    return at.cards[0] if at.position.order == 1 and not at.is_void else None


@tactic("I can't win this trick, so I give up the card that I need least.", in_public=DISCREET)
def save_strength(at: Situation) -> int | None:
    return cheapest_loser(at)


TACTICS = (
    trust_partner,
    keep_the_spades,
    win_cheaply,
    leave_it_to_partner,
    ruff,
    finesse,
    third_hand_high,
    take_the_trick,
    cover_the_lead,
    second_hand_low,
    save_strength,
)
