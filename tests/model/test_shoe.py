import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest

from openjack.model import Game, Rules
from openjack.model.cards import DECK, encode_cards, parse_cards
from openjack.model.events import CardDealt, Shuffled
from openjack.model.shoe import Shoe, generator, shuffle
from tests.support.playing import dealer, hands, play, play_out

# Chance alone passes these once in a thousand times, at 23 and 2601 degrees of freedom.
LIMIT_FOR_ORDERS = 49.7
LIMIT_FOR_PLACES = 2830


def swap_with_any(cards, source):
    for place in range(len(cards)):
        chosen = int(source.random() * len(cards))
        cards[place], cards[chosen] = cards[chosen], cards[place]


def never_stay(cards, source):
    for last in range(len(cards) - 1, 0, -1):
        chosen = int(source.random() * last)
        cards[last], cards[chosen] = cards[chosen], cards[last]


def shuffles(method, cards, times):
    for number in range(times):
        shuffled = list(cards)
        method(shuffled, generator(1, number))
        yield tuple(shuffled)


def chi_square(observed, possible):
    counts, possible = Counter(observed), list(possible)
    expected = counts.total() / len(possible)
    return sum((counts[cell] - expected) ** 2 / expected for cell in possible)


each_method = pytest.mark.parametrize(
    ("method", "fair"), [(shuffle, True), (swap_with_any, False), (never_stay, False)]
)


@each_method
def test_every_order_is_equally_likely(method, fair):
    score = chi_square(shuffles(method, DECK[:4], 4800), itertools.permutations(DECK[:4]))
    assert (score < LIMIT_FOR_ORDERS) == fair


@each_method
def test_every_card_is_equally_likely_in_every_place(method, fair):
    places = itertools.chain.from_iterable(map(enumerate, shuffles(method, DECK, 2600)))
    # A card takes exactly one place in each shuffle, which inflates the statistic by 52/51.
    score = chi_square(places, itertools.product(range(52), DECK)) * 51 / 52
    assert (score < LIMIT_FOR_PLACES) == fair


def test_a_seed_deals_the_same_cards_in_every_release():
    first, second = (Shoe.shuffled(6, 7, number, ()) for number in (0, 1))
    assert encode_cards(first.cards[:8]) == "KD AH 3C 4H KH 2C JS JH"
    assert encode_cards(second.cards[:8]) == "6C 5S 3S 8D 6S TS 7H 4H"
    assert first.cut_depth == 0.3248192613004367
    first.discarded, first.drawn = 300, 312
    first.shuffle_discards()
    assert encode_cards(first.draw() for _ in range(8)) == "KD TD TS 8C AS QH 7H 8H"


def test_a_games_shoes_depend_on_the_seed_and_their_number_alone():
    game, openings, is_new = Game(Rules(decks=1), bankroll=10**6, seed=7), [], True
    while len(openings) < 3:
        happened = play_out(game)
        if is_new:
            openings.append([event.card for event in happened if isinstance(event, CardDealt)][:3])
        is_new = happened[-1] == Shuffled(52)
    assert openings == [Shoe.shuffled(1, 7, number, ()).cards[:3] for number in range(3)]


@pytest.mark.parametrize("seed", [None, 0])
def test_only_a_game_with_no_seed_draws_on_the_system(monkeypatch, seed):
    def dealt_from(system_seed):
        system = random.Random(system_seed)
        monkeypatch.setattr(random.SystemRandom, "randbytes", lambda _, n: system.randbytes(n))
        game = Game(seed=seed)
        play(game)
        return hands(game), dealer(game)

    assert dealt_from(1) == dealt_from(1)
    assert (dealt_from(1) != dealt_from(2)) == (seed is None)


@pytest.mark.parametrize(("byte", "draw"), [(0x00, 0), (0xFF, 1 - 2**-53)])
def test_the_systems_draws_run_from_zero_to_just_under_one(monkeypatch, byte, draw):
    monkeypatch.setattr(random.SystemRandom, "randbytes", lambda _, n: bytes([byte] * n))
    source = generator(None)
    assert {source.random() for _ in range(2000)} == {draw}


def test_stacked_cards_are_moved_and_not_added():
    top = parse_cards("AS AS KD")
    shoe = Shoe.shuffled(2, 1, 0, top)
    assert tuple(shoe.cards[:3]) == top
    assert Counter(shoe.cards) == Counter(DECK * 2)


def test_stacked_cards_that_a_smaller_shoe_lacks_are_left_out():
    game = Game(cards="TS TS 9D TH 9C")
    game.set_rules(Rules(decks=1))
    play(game, "stand")
    assert (hands(game), dealer(game)) == (["TS TH"], "9D 9C")


def fewest_cards_to_deal_from(rules, seed):
    shoe = Shoe.shuffled(rules.decks, seed, 0, ())
    while not shoe.is_spent(rules):
        shoe.draw()
    return shoe.left + 1


@pytest.mark.parametrize(
    ("rules", "fewest"),
    [
        (Rules(), {79}),
        (Rules(decks=1), {14}),
        (Rules(decks=1, cut=(20, 20)), {20}),
        (Rules(decks=1, cut=(24, 500)), {24, 25, 26}),
        (Rules(decks=2, cut=(400, 500)), {52}),
        (Rules(penetration=0.5), {157}),
        (Rules(decks=2, penetration=0.65), {104 - 68 + 1}),
        (Rules(decks=1, penetration=0.125), {52 - 6 + 1}),  # Python rounds 6.5 down.
        (replace(Rules.classic(), decks=1), {26}),
    ],
)
def test_the_cut(rules, fewest):
    assert {fewest_cards_to_deal_from(rules, seed) for seed in range(20)} == fewest


def test_the_classic_cut_is_drawn_for_each_shoe():
    cuts = {fewest_cards_to_deal_from(Rules.classic(), seed) for seed in range(200)}
    assert cuts == set(range(26, 53))
