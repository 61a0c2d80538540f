"""Whether a shoe is too nearly empty to be solved as it stands."""

from openjack.coach.draws import POINTS, Ints


def may_run_out(hand_points: int, upcard: int, shoe: Ints) -> bool:
    """False only if no way of playing the hand can need more cards. Aces count 1."""
    points = int(shoe @ POINTS)
    highest_hole_card = int(POINTS[shoe > 0].max(initial=0))
    player_short = hand_points + points - highest_hole_card <= 20
    # The player takes all that he can without busting, and the rest leave the dealer below 17.
    dealer_short = upcard + points - (21 - hand_points) <= 16
    return player_short or dealer_short
