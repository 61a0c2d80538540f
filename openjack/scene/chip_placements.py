"""The circles and chips along the rail. Between rounds they show just what Deal will stake."""

from fractions import Fraction

from openjack.layout.felt import Felt
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, SpotPlaces
from openjack.model.side_bets import SIDE_BETS
from openjack.model.stakes import Stakes
from openjack.model.table_state import HandState, Phase, TableState
from openjack.scene.art import betting, labels
from openjack.scene.placement import Kind, Placement, Placements, filling, zoomed
from openjack.text import felt as printed
from openjack.text.phrases import chips, signed
from openjack.text.results import Tone, tone_of
from openjack.text.side_bets import side_bet_names
from openjack.text.table import player_names

# A chip's width, as a share of its circle's.
_CHIP = 0.5
# In pixels, before they are magnified: the heights of a stack with its tag, and of a side bet.
_LEAST_STACK, _LEAST_BOX = 34, 19


def chip_placements(state: TableState, where: Arrangement) -> Placements:
    is_betting, zoom = state.phase is Phase.BETTING, _zoom(where.felt)
    # For a moment after a loss, the stakes may be more than is left.
    upcoming = state.stakes if state.stakes.total <= state.bankroll else Stakes()
    for spot, places in where.spots.items():
        is_seated = spot in range(len(state.stakes.bets)) or spot == 0
        if not is_seated:
            captions = printed.empty_circle_captions(is_only=False) * is_betting
            yield (Kind.CIRCLE, spot), filling(places.circle, betting.paint_empty_circle, captions)
        else:
            yield (Kind.CIRCLE, spot), zoomed(_circle(state, spot, places.circle), zoom)
            for key, box in _side_bets(state, upcoming, spot, places):
                yield key, zoomed(box, max(1, min(zoom, box.place.height / _LEAST_BOX)))
        amounts = upcoming.bets[spot : spot + 1] if is_betting else _staked(state.hands, spot)
        if amounts and is_seated:
            yield (Kind.STAKE, spot), stakes_in(places, amounts, zoom)
        if places.payout and not state.bet_placed:
            yield from _beside_circle(state, spot, places, zoom)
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
    places: SpotPlaces, amounts: tuple[Fraction, ...], zoom: float = 1, *, tagged: bool = True
) -> Placement:
    tags = (chips(sum(amounts)),) * tagged
    diameter = _CHIP * max(places.circle.width, places.circle.height)
    return _stacks(places.circle, amounts, tags, Tone.PLAIN, diameter, zoom)


def _stacks(
    place: Rect,
    amounts: tuple[Fraction, ...],
    tags: tuple[str, ...],
    tone: Tone,
    diameter: float,
    zoom: float = 1,
) -> Placement:
    shown = amounts, tags, tone
    # The tag must leave the chips most of their place.
    zoom = max(1, min(zoom, place.height / _LEAST_STACK))
    stacks = filling(place, betting.paint_stakes, *shown, round(diameter / zoom, 1), subject=shown)
    return zoomed(stacks, zoom)


def _zoom(felt: Felt) -> float:
    """How far the least size of the words along the rail is raised."""
    scale = felt.frame.text_scale
    return scale * max(1, felt.unit) if scale > 1 else 1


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


def _beside_circle(state: TableState, spot: int, places: SpotPlaces, zoom: float) -> Placements:
    """The spot's insurance while that stands, and otherwise all that the spot has been paid."""
    assert places.payout
    diameter = _CHIP * max(places.circle.width, places.circle.height)
    for its_spot, _, stake, net, _ in state.insurances:
        if its_spot == spot and net is None:
            stacks = (stake,), printed.insurance_tags(stake), Tone.ACTIVE, diameter, zoom
            yield (Kind.INSURANCE, spot), _stacks(places.payout, *stacks)
            return
    nets = [(hand.spot, hand.net) for hand in state.hands]
    nets += [(bet.spot, bet.net) for bet in (*state.insurances, *state.side_bets) if bet.net]
    if won := sum((net for its_spot, net in nets if its_spot == spot and net > 0), Fraction(0)):
        stacks = (won,), (signed(won),), Tone.GOOD, diameter, zoom
        yield (Kind.PAYOUT, spot), _stacks(places.payout, *stacks)
