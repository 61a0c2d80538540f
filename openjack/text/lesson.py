"""What the first lesson says, for the hands in `training/lesson.py`."""

from openjack.text.catalogue import tr


def guidance(moves: int) -> tuple[str, str]:
    """A headline and a sentence or two, for the table after this many moves, deals included."""
    deal, hit, stand = tr("Press Deal"), tr("Press Hit"), tr("Press Stand")
    return [
        (deal, tr("Get closer to 21 than the dealer, without going over. These chips are free.")),
        (stand, tr("A King counts 10, as all faces do, so you have 19. To stand is to keep it.")),
        (deal, tr("Your 19 beat the dealer’s 17, so you won as much as you bet.")),
        (
            hit,
            tr("An Ace counts 11 or 1, so this soft 15 cannot go over. To hit is to take a card."),
        ),
        (hit, tr("The Ace now counts 1, so this is a hard 13. It will rarely beat a strong 9.")),
        (stand, tr("20 is a fine hand. Now the dealer turns up the hidden card.")),
        (deal, tr("The dealer has no choices: hit 16 or less, and stand on 17 or more.")),
        (stand, tr("13 is poor, but so is the dealer’s 6. Let the dealer risk going over.")),
        (deal, tr("The dealer had to hit 16, and went over 21. That is a bust, and you win.")),
        (
            tr("Press Decline"),
            tr(
                "Insurance is a bet that the dealer has blackjack: 21 in two cards. It loses in "
                "the long run."
            ),
        ),
        (hit, tr("No blackjack. But a dealer with an Ace rarely busts, so 15 needs a card.")),
        (deal, tr("A bust loses at once. Hitting was still right: good play often loses a hand.")),
        (
            tr("Press Double"),
            tr("11 against a weak 5 is a fine start. Double your bet, for just one more card."),
        ),
        (deal, tr("Twice the bet won twice the chips.")),
        (
            tr("Press Split"),
            tr("16 is a bad hand. A pair can be split into two hands, for a second bet."),
        ),
        (stand, tr("You play the hands in turn. This one has 18.")),
        (stand, tr("The second has 19, with the Ace as 11.")),
        (deal, tr("Each hand wins or loses by itself. A tie is a push, and the bet comes back.")),
        (
            tr("Press Finish"),
            tr("An Ace with a 10 or a face is a blackjack. It wins at once, and pays 150 for 100."),
        ),
    ][moves]


def afterword() -> list[str]:
    return [
        tr("You know all that you need to play."),
        tr(
            "At the table, press a chip to raise your bet. If you are unsure of a move, press Hint."
        ),
        tr("Learn, in the menu, has a chart of the best play for every hand, and drills on it."),
    ]
