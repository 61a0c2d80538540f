"""Against a solver that shares nothing with ours: it deals every card, hole card first."""

import random
from functools import cache

import pytest

from openjack.coach import action_values
from openjack.model import Action, Rules

RANKS = "A23456789T"


def total(cards):
    return sum(cards) + (10 if 1 in cards and sum(cards) <= 11 else 0)


def add(cards, card):
    return tuple(sorted((*cards, card)))


def deals(shoe):
    assert shoe, "the test's shoe ran out"
    for card in set(shoe):
        place = shoe.index(card)
        yield shoe.count(card) / len(shoe), card, shoe[:place] + shoe[place + 1 :]


class BruteForce:
    """A shoe is a sorted tuple of the cards unseen, of which one is the hole card."""

    def __init__(self, rules, upcard):
        self.rules, self.upcard = rules, upcard
        for name in ("dealer", "stand", "hit", "split"):
            setattr(self, name, cache(getattr(self, name)))

    def holes(self, shoe):
        holes = [deal for deal in deals(shoe) if total((self.upcard, deal[1])) != 21]
        return [(chance / sum(hole[0] for hole in holes), *rest) for chance, *rest in holes]

    def draws(self, shoe):
        for hole_chance, hole, rest in self.holes(shoe):
            for chance, card, left in deals(rest):
                yield hole_chance * chance, card, add(left, hole)

    def dealer(self, cards, shoe, player):
        points = total(cards)
        if points < 17 or (points == 17 != sum(cards) and self.rules.hit_soft_17):
            return sum(p * self.dealer(add(cards, c), left, player) for p, c, left in deals(shoe))
        return 1 if points > 21 else (player > points) - (player < points)

    def stand(self, points, shoe):
        if points > 21:
            return -1
        holes = self.holes(shoe)
        return sum(p * self.dealer((self.upcard, c), left, points) for p, c, left in holes)

    def hit(self, hand, shoe):
        draws = self.draws(shoe)
        return sum(p * max(self.values(add(hand, c), left).values()) for p, c, left in draws)

    def values(self, hand, shoe, may_double=False):
        values = {Action.STAND: self.stand(total(hand), shoe)}
        if total(hand) < 21:
            values[Action.HIT] = self.hit(hand, shoe)
            if may_double:
                values[Action.DOUBLE] = 2 * sum(
                    p * self.stand(total((*hand, c)), left) for p, c, left in self.draws(shoe)
                )
        return values

    def split_value(self, card, shoe):
        self.card, self.unsplit_shoe = card, add(shoe, card)
        return max(self.split((card,), 1, (), shoe, resplits) for resplits in (0, 2))

    def choice(self, hand):
        if self.card == 1 or total(hand) >= 21:
            return Action.STAND
        shoe = list(self.unsplit_shoe)
        for card in hand[1:]:
            shoe.remove(card)
        values = self.values(hand, tuple(shoe), len(hand) == 2 and self.rules.double_after_split)
        return max(values, key=lambda action: round(values[action], 12))

    def split(self, hand, waiting, done, shoe, resplits):
        """Plays all of the hands in turn from one shoe. `done` holds totals and bets."""

        def finish(cards, bets, left):
            ended = add(done, (total(cards), bets))
            if waiting:
                return self.split((self.card,), waiting - 1, ended, left, resplits)
            return sum(bets * self.stand(points, left) for points, bets in ended)

        if hand == (self.card, self.card) and resplits and self.card != 1:
            return self.split(hand[:1], waiting + 1, done, shoe, resplits - 1)
        choice = Action.HIT if len(hand) == 1 else self.choice(hand)
        if choice is Action.STAND:
            return finish(hand, 1, shoe)
        if choice is Action.DOUBLE:
            return sum(p * finish((*hand, c), 2, left) for p, c, left in self.draws(shoe))
        draws = self.draws(shoe)
        return sum(
            p * self.split((*hand, c), waiting, done, left, resplits) for p, c, left in draws
        )


def ours(rules, hand, upcard, unseen, legal):
    shoe = [(*hand, upcard, *unseen).count(card) for card in range(1, 11)]
    ranks = "".join(RANKS[card - 1] for card in hand)
    return action_values(rules, ranks, RANKS[upcard - 1], shoe, legal)


@pytest.mark.parametrize("seed", range(60))
def test_one_hand_from_a_small_shoe(seed):
    source = random.Random(seed)
    rules, upcard = Rules(hit_soft_17=seed % 4 < 2), seed % 10 + 1
    hand = tuple(source.choices(range(1, 8), k=2 + (seed % 3 == 0)))
    unseen = tuple(sorted([1, 8, 9, 10, 10, *source.choices(range(1, 11), k=6)]))
    expected = BruteForce(rules, upcard).values(hand, unseen, may_double=len(hand) == 2)
    assert ours(rules, hand, upcard, unseen, expected) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("double_after_split", [False, True])
@pytest.mark.parametrize(
    ("card", "upcard", "unseen"),
    [
        (8, 6, "33888889999TTTTTTT"),
        (8, 10, "AA338888TTTTTTTTTT"),
        (9, 1, "2277799999TTTTTTTT"),
        (1, 10, "AAA55599TTTTT"),
        (10, 6, "A6699999TTTTTTT"),
        (3, 7, "33888888TTTTTTTTTTT"),
    ],
)
def test_a_split_played_out_in_full(card, upcard, unseen, double_after_split):
    rules = Rules(double_after_split=double_after_split)
    unseen = tuple(RANKS.index(rank) + 1 for rank in unseen)
    expected = {Action.SPLIT: BruteForce(rules, upcard).split_value(card, unseen)}
    assert ours(rules, (card, card), upcard, unseen, expected) == pytest.approx(expected, abs=1e-12)
