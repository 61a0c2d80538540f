"""The circles and chips along the rail. Between rounds they show just what Deal will stake."""

from fractions import Fraction

from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, SpotPlaces
from openjack.model.side_bets import SIDE_BETS
from openjack.model.stakes import Stakes
from openjack.model.table_state import HandState, Phase, TableState
from openjack.scene.art import betting, labels
from openjack.scene.placement import Kind, Placement, Placements, filling
from openjack.text import felt as printed
from openjack.text.phrases import chips, signed
from openjack.text.results import Tone, tone_of
from openjack.text.side_bets import side_bet_names
from openjack.text.table import player_names

# A chip's width, as a share of its circle's.
_CHIP = 0.5


def chip_placements(state: TableState, where: Arrangement) -> Placements:
    is_betting = state.phase is Phase.BETTING
    # For a moment after a loss, the stakes may be more than is left.
    upcoming = state.stakes if state.stakes.total <= state.bankroll else Stakes()
    for spot, places in where.spots.items():
        is_seated = spot in range(len(state.stakes.bets)) or spot == 0
        if not is_seated:
            captions = printed.empty_circle_captions(is_only=False) * is_betting
            yield (Kind.CIRCLE, spot), filling(places.circle, betting.paint_empty_circle, captions)
        else:
            yield (Kind.CIRCLE, spot), _circle(state, spot, places.circle)
            yield from _side_bets(state, upcoming, spot, places)
        amounts = upcoming.bets[spot : spot + 1] if is_betting else _staked(state.hands, spot)
        if amounts and is_seated:
            yield (Kind.STAKE, spot), stakes_in(places, amounts)
        if places.payout and not state.bet_placed:
            yield from _beside_circle(state, spot, places)
    for number, place in where.names.items():
        has_turn = any(h.spot == number and h.id == state.others_turn for h in state.others)
        yield (Kind.NAME, number), filling(place, labels.paint_name, player_names(number), has_turn)
    for number, place in where.their_chips.items():
        least = (Fraction(state.rules.min_bet),) * (number < state.company)
        if amounts := least if is_betting else _staked(state.others, number):
            stacks = amounts, (), Tone.PLAIN, 0.4 * where.felt.card
            yield (Kind.THEIR_STAKE, number), _stacks(place, *stacks)


def side_bet_number(spot: int, name: str) -> int:
    return len(SIDE_BETS) * spot + SIDE_BETS.index(name)


def stakes_in(
    places: SpotPlaces, amounts: tuple[Fraction, ...], *, tagged: bool = True
) -> Placement:
    tags = (chips(sum(amounts)),) * tagged
    diameter = _CHIP * max(places.circle.width, places.circle.height)
    return _stacks(places.circle, amounts, tags, Tone.PLAIN, diameter)


def _stacks(
    place: Rect, amounts: tuple[Fraction, ...], tags: tuple[str, ...], tone: Tone, diameter: float
) -> Placement:
    shown = amounts, tags, tone
    return filling(place, betting.paint_stakes, *shown, round(diameter, 1), subject=shown)


def _staked(hands: tuple[HandState, ...], spot: int) -> tuple[Fraction, ...]:
    """What each of a spot's hands has left in the circle."""
    left = (hand.wager + min(hand.net, Fraction(0)) for hand in hands if hand.spot == spot)
    return tuple(filter(None, left))


def _circle(state: TableState, spot: int, place: Rect) -> Placement:
    if state.phase is Phase.BETTING:
        is_lit = spot == state.chosen_spot and len(state.stakes.bets) > 1
    else:
        is_lit = (
            state.turn is not None and state.hand_in_play.spot == spot and state.spots_dealt > 1
        )
    captions = () if state.stakes.bets else printed.empty_circle_captions(is_only=True)
    return filling(place, betting.paint_circle, is_lit, captions)


def _side_bets(state: TableState, upcoming: Stakes, spot: int, places: SpotPlaces) -> Placements:
    for name, place in zip(state.rules.side_bets, places.side_bets, strict=True):
        dealt = next((bet for bet in state.side_bets if bet[:2] == (spot, name)), None)
        stake, tone = upcoming.side_bet(name, spot), Tone.ACTIVE
        if state.phase is not Phase.BETTING:
            stake = dealt.stake if dealt else Fraction(0)
        amount = chips(stake) if stake else ""
        if state.phase is not Phase.BETTING and dealt and dealt.net:
            amount, tone = signed(dealt.net), tone_of(dealt.net)
        elif dealt and dealt.line and not state.bet_placed:
            tone = Tone.GOOD  # It shows the next stake, and that the winnings beside it are its.
        words = side_bet_names(name), amount, tone
        yield (
            (Kind.SIDE_BET, side_bet_number(spot, name)),
            filling(place, betting.paint_side_bet, *words),
        )


def _beside_circle(state: TableState, spot: int, places: SpotPlaces) -> Placements:
    """The spot's insurance while that stands, and otherwise all that the spot has been paid."""
    assert places.payout
    diameter = _CHIP * max(places.circle.width, places.circle.height)
    for its_spot, _, stake, net, _ in state.insurances:
        if its_spot == spot and net is None:
            stacks = (stake,), printed.insurance_tags(stake), Tone.ACTIVE, diameter
            yield (Kind.INSURANCE, spot), _stacks(places.payout, *stacks)
            return
    nets = [(hand.spot, hand.net) for hand in state.hands]
    nets += [(bet.spot, bet.net) for bet in (*state.insurances, *state.side_bets) if bet.net]
    if won := sum((net for its_spot, net in nets if its_spot == spot and net > 0), Fraction(0)):
        stacks = (won,), (signed(won),), Tone.GOOD, diameter
        yield (Kind.PAYOUT, spot), _stacks(places.payout, *stacks)
