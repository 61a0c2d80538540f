"""Chooses how a table is arranged, and where its words go."""

from functools import lru_cache

from openjack.layout.arc import arrange_on_arc
from openjack.layout.compact import arrange_compactly
from openjack.layout.felt import Felt
from openjack.layout.frame import Frame
from openjack.layout.lone import arrange_lone
from openjack.layout.rect import Rect
from openjack.layout.seats import Arrangement, seats_of
from openjack.model.table_state import TableState

_felt = lru_cache(4)(Felt)


def arrange(frame: Frame, state: TableState) -> Arrangement:
    """Its places `for_words` are in order, the best first."""
    seats = seats_of(state)
    felt = _felt(frame, shared=len(seats) > 1)
    if len(seats) == 1:
        into = arrange_lone(felt, state)
    else:
        into = arrange_on_arc(felt, state, seats) or arrange_compactly(felt, state, seats)
    if felt.has_room_beside_dealer:
        cards = felt.dealer_fan(max(2, len(state.dealer))).bounds
        into.for_words.append(felt.beside_dealer(cards))
    # The sides are preferred, since words between the hands are wedged in.
    into.for_words.sort(key=_type_size, reverse=True)
    between = felt.under_dealer(into.cards_top(felt.under_dealer(felt.area.bottom)))
    is_best = not into.for_words or _type_size(between) > 1.5 * _type_size(into.for_words[0])
    into.for_words.insert(0 if is_best else len(into.for_words), between)
    return into


def _type_size(place: Rect) -> float:
    """In proportion to how large a banner's words can be there."""
    return min(place.width / 2, 1.25 * place.height)
