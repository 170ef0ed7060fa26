"""Every sentence that the coach can give as a reason. `tools/truth` has a check for each.

`m`, `s` and `n` are a reason's moves, seats and numbers. `me` is the seat on turn, `we` its side
and `they` the other. `wording` explains what may follow a colon.
"""

_OUT = "{n:{m[0]:suit}} still out"

FACTS = {
    "only-legal": "{m[0]} is the only legal move",
    "equals": "{m} are equals: no card that still matters lies between them",
    # How a card ranks.
    "high": "{m[0]} beats " + _OUT,
    "low": "{m[0]} loses to " + _OUT,
    "top": "no {m[0]:suit} still out is higher than {m[0]}",
    "alone": "nobody else has a {m[0]:suit}",
    # What it does in the trick.
    "wins": "{m[0]} takes the trick",
    "wins-cheaply": "{m[0]} takes the trick just as {m[1]} would",
    "wins-unless-trumped": "{m[0]} takes the trick unless it is trumped",
    "draws-trumps": "{m[0]} takes the trick, and anyone with a spade must play one",
    "trumps": "{m[0]} trumps {s[0]:’s} {m[1]:bare}",
    "goes-over": "{m[0]} goes over {s[0]:’s} {m[1]:bare}",
    "stays-under": "{m[0]} stays under {s[0]:’s} {m[1]:bare}",
    "throws-away": "{m[0]} is thrown away, and leaves {s[0]:’s} {m[1]:bare} on top",
    "highest-under": "{m[0]} is {me:’s} highest {m[0]:suit} under {s[0]:’s} {m[1]:bare}",
    "cannot-beat": "no card that {me} can play beats {s[0]:’s} {m[0]:bare}",
    "cannot-duck": "every card that {me} can play beats {s[0]:’s} {m[0]:bare}",
    "partner-is-winning": "{s[0]:’s} {m[1]:bare} is already winning, and {m[0]} leaves it on top",
    "partner-to-come": "{m[0]} stays under {s[0]:’s} {m[1]:bare}, with {s[1]} still to play",
    "concedes": "{m[0]} gives {s[0]} a trick that {m[1]} would take",
    "past-the-contract": "{m[0]} goes over {s[0]:’s} {m[1]:bare}, with {we:’s} contract made",
    "may-trump": "{s[0]:have} no {m[0]:suits}, and may trump {m[0]}",
    "forces-out": "only one {m[0]:suit} still out beats {m[0]}, or {me:’s} {m[1]:bare} after it",
    # Nil.
    "breaks-own-nil": "{m[0]} takes the trick, and breaks {me:’s} Nil",
    "risks-own-nil": "{m[0]} puts {me:’s} Nil on top of the trick",
    "breaks-nil": "{m[0]} leaves the trick to {s[0]:’s} Nil, which breaks it",
    "leaves-nil-on-top": "{m[0]} leaves {s[0]:’s} Nil on top of the trick",
    "takes-nil-off": "{m[0]} goes over {s[0]:’s} Nil, which was winning the trick",
    "raises-the-bar": "{s[0]:’s} Nil is still to play, and {m[0]} gives it a higher card to duck",
    "covers": "{s[0]:’s} Nil can follow under {m[0]} with any {m[0]:suit}",
    "nil-is-void": "{s[0]:’s} Nil has no {m[0]:suits}, so it can play any card to {m[0]}",
    "low-at-nil": "{s[0]:’s} Nil must follow if it can, and {m[0]} loses to " + _OUT,
    # What is kept for later.
    "keeps": "that keeps {me:’s} {m[0]:bare} for later",
    "keeps-cover": "that keeps {me:’s} {m[0]:bare} to cover {s[0]:’s} Nil later",
    "keeps-top": "that keeps {me:’s} {m[0]:bare}, which no {m[0]:suit} still out can beat",
    "keeps-guard": "that keeps {me:’s} {m[1]:bare} guarded by {m[0]}",
    "keeps-low": "that keeps {me:’s} {m[0]:bare}, which loses to " + _OUT,
    "sheds": "that gets rid of {m[0]}, which beats " + _OUT,
    "last-of-suit": "{m[0]} is {me:’s} last {m[0]:suit}, so {me} could trump the next",
    "spends-top": "{m[0]} uses up a card that no {m[0]:suit} still out can beat",
    "spends-trump": "{m[0]} uses up a trump, and {m[1]} would not",
    "spends-higher": "{m[0]} uses up a higher card than {m[1]}",
    "spends-low": "{m[0]} uses up a card that loses to " + _OUT,
    "bares": "{m[0]} leaves {me:’s} {m[1]:bare} with no guard",
    "leaves-danger": "{m[1]} leaves {me} holding {m[0]}, which beats " + _OUT,
    # Bidding.
    "count": "{me:’s} cards count as {n:count}",
    "no-spades": "{me:hold} no spades",
    "spades": "{me:hold} {n[0]:spade}, and none is higher than {m[0]}",
    "sure-winner": "{m[0]} is sure to win a trick",
    "lowest-bid": "the table’s minimum of {n[0]} allows no lower number than {m[0]:bare}",
    "reaches-target": "making exactly {n[0]} would put {we} on {n[1]}, and the target is {n[2]}",
    "reaches-with-nil": "exactly {n[0]} and {s[0]:’s} Nil would put {we} on {n[1]}, "
    "and the target is {n[2]}",
    "behind": "{we:be} {n[0]:point} behind",
    "not-behind": "{we:be} not behind",
}

PUBLIC_FACTS = {
    "nil-ducks": "{me:be} on Nil, and {m[0]} stays under {s[0]:’s} {m[1]:bare}",
    "needs-tricks": "{we:need} {n[0]:trick}, and {m[0]} goes over {s[0]:’s} {m[1]:bare}",
    "after-a-set": "{they:need} {n:trick} left, and {m[0]} goes over {s[0]:’s} {m[1]:bare}",
    "made-and-ducks": "{we:’s} contract is made, and {m[0]} stays under {s[0]:’s} {m[1]:bare}",
    "highest-left": "{m[0]} is the highest {m[0]:suit} that has not been played",
    "partner-shown-void": "{s[0]:have} shown out of {m[0]:suits}, and need not follow to {m[0]}",
    "lowest-at-nil": "{s[0]:’s} Nil is alive, and {m[0]} is among the 3 lowest {m[0]:suits} left",
    "mirror": "in Mirror, a bid is the number of spades held",
    "suicide": "in Suicide, a player whose partner bid a number must bid Nil",
}
"""These need no sight of the mover's hand. Nor do a few of the others."""

_ONLY = "in {n[0]:%} of {n:deals}, and another card does better"
_EACH = "in {n[0]:%} of {n:deals}; with {m[1]}, {n[1]:%}"

ESTIMATES = {
    "makes": "with {m[0]}, {we:make} {we:their} {n[2]} " + _EACH,
    "sets": "with {m[0]}, {we:set} {they:them} " + _EACH,
    "nil-holds": "with {m[0]}, {s[0]:’s} Nil holds " + _EACH,
    "nil-fails": "with {m[0]}, {s[0]:’s} Nil fails " + _EACH,
    "wins-match": "with {m[0]}, {we:’s} chance of winning is {n[0]:%}; with {m[1]}, {n[1]:%}",
    "bags": "with {m[0]}, {we} can expect {n[0]:tenths} bags; with {m[1]}, {n[1]:tenths}",
    "makes-less": "with {m[0]}, {we:make} {we:their} contract " + _ONLY,
    "sets-less": "with {m[0]}, {we:set} {they:them} " + _ONLY,
    "nil-holds-less": "with {m[0]}, {s[0]:’s} Nil holds " + _ONLY,
    "nil-fails-less": "with {m[0]}, {s[0]:’s} Nil fails " + _ONLY,
    "bags-more": "with {m[0]}, {we} can expect {n[0]:tenths} bags, and another card takes fewer",
    "points": "{m[0]} is worth about {n[0]:point} more than {m[1]}",
    "odds": "{m[0]} is better for {we:’s} chance of winning than {m[1]}",
    "loses": "{m[0]} loses about {n[0]:point} against the best move",
    "loses-clearly": "{m[0]} is clearly worse than the best bid",
    "hurts-odds": "{m[0]} gives away some of {we:’s} chance of winning",
    "close": "the coach finds little between {m[0]} and {m[1]}",
    "bid-makes": "with {m[0]}, {we:make} {we:their} {n[1]} in {n[0]:%} of {n:deals}",
    "bid-makes-contract": "with {m[0]}, {we:make} {we:their} contract in {n[0]:%} of {n:deals}",
    "bids-make": "with {m[0]}, {we:make} {we:their} {n[2]} in {n[0]:%} of {n:deals}; "
    "with {m[1]:bare}, {we:their} {n[3]} in {n[1]:%}",
    "bids-make-contract": "with {m[0]}, {we:make} {we:their} contract " + _EACH,
    "nil-bid-holds": "Nil holds in {n[0]:%} of {n:deals}",
}
"""The coach's own figures, which its audit measures."""

SENTENCES = FACTS | PUBLIC_FACTS | ESTIMATES
