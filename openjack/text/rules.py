"""A table's rules in a few plain words each."""

from typing import NamedTuple

from openjack.model import Rules
from openjack.model.rules import has_shuffling_machine, has_surrender
from openjack.text.catalogue import tr
from openjack.text.phrases import dealt, decks, odds


class Phrase(NamedTuple):
    """One rule in words. `favour` is 1 if it helps the player, and -1 if it helps the house."""

    rule: str
    text: str
    favour: int = 0


def phrases(rules: Rules) -> list[Phrase]:
    """The rules that every table states, and then those in which this one is unusual."""
    pays, is_short = odds(rules.blackjack_pays), rules.blackjack_pays < Rules().blackjack_pays
    soft_17 = tr("Dealer hits soft 17") if rules.hit_soft_17 else tr("Dealer stands on soft 17")
    return [
        Phrase("blackjack_pays", tr("Blackjack pays {0}").format(pays), -is_short),
        Phrase("decks", decks(rules), int(rules.decks <= 2)),
        Phrase("hit_soft_17", soft_17, -rules.hit_soft_17),
        *(phrase for value, phrase in _unusual(rules) if getattr(rules, phrase.rule) == value),
        Phrase("penetration", _shuffle(rules)),
    ]


def rule_phrases(rules: Rules) -> list[str]:
    """The words for every rule that the chart or the house edge depends on."""
    usual = {
        "hole_card": tr("Dealer peeks for blackjack"),
        "double_on": tr("Double on any two cards"),
        "double_after_split": tr("Double after split"),
        "max_hands": tr("Split to 4 hands"),
        "resplit_aces": tr("No resplitting Aces"),
        "hit_split_aces": tr("One card to split Aces"),
        "early_surrender": tr("No early surrender") * rules.surrender,
        "surrender": tr("No late surrender") if has_surrender(rules) else tr("No surrender"),
        "charlie": tr("No Charlie"),
    }
    said = {phrase.rule: phrase.text for phrase in phrases(rules) if phrase.rule != "penetration"}
    return [text for text in (said | usual | said).values() if text]


def _unusual(rules: Rules) -> list[tuple[object, Phrase]]:
    """Each phrase, after the value of its rule for which it is true."""
    charlie = Phrase("charlie", tr("{0} cards win (Charlie)").format(rules.charlie), 1)
    return [
        ("none", Phrase("hole_card", tr("No hole card: all bets at risk"), -1)),
        ("original-bets", Phrase("hole_card", tr("No hole card: first bet at risk"))),
        ("9-11", Phrase("double_on", tr("Double on 9, 10 or 11 only"), -1)),
        ("10-11", Phrase("double_on", tr("Double on 10 or 11 only"), -1)),
        (False, Phrase("double_after_split", tr("No double after split"), -1)),
        (3, Phrase("max_hands", tr("Split to 3 hands only"), -1)),
        (2, Phrase("max_hands", tr("Split once only"), -1)),
        (True, Phrase("resplit_aces", tr("Aces may be resplit"), 1)),
        (True, Phrase("hit_split_aces", tr("Split Aces may hit"), 1)),
        ("ten", Phrase("early_surrender", tr("Early surrender, 2 to 10"), 1)),
        ("all", Phrase("early_surrender", tr("Early surrender"), 1)),
        (True, Phrase("surrender", tr("Late surrender"), 1)),
        *((cards, charlie) for cards in (5, 6, 7)),
    ]


def _shuffle(rules: Rules) -> str:
    if has_shuffling_machine(rules):
        return tr("Shuffling machine")
    if rules.cut:
        return tr("Shuffled with {0}–{1} left").format(*rules.cut)
    return tr("Shuffled after {0}%").format(dealt(rules))
