"""What must hold whatever the monkey has done."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.model.cards import encode_cards
from openjack.model.recorded_game import RecordedGame
from openjack.model.spots import RoundState, state_of
from openjack.scene.art.labels import paint_zoomed
from openjack.scene.pictures import Picture
from openjack.scene.placement import Key, Kind
from openjack.scene.sprite import Sprite
from openjack.text.phrases import chips
from openjack.widgets.button import Button


def faults(app: App) -> Iterator[str]:
    """Of a table at rest."""
    if [w for w in QApplication.topLevelWidgets() if w.isVisible()] != [app.window]:
        yield "the game's window is not the one and only"
    if not _can_press_something(app):
        yield "there is nothing to press"
    table = app.stage.table
    if strays := sum(isinstance(i, Sprite) for i in table.scene().items()) - len(table.sprites):
        yield f"{strays} stray sprites are on the felt"
    for key, sprite in table.sprites.items():
        assert sprite.placement
        pose = sprite.pos(), sprite.opacity(), sprite.scale(), sprite.rotation(), sprite.is_stand_in
        if pose != (table.resting_place(sprite.placement), 1, 1, 0, False):
            yield f"{key} has come to rest as {pose}"
    sessions = app.sessions
    if sessions.short and sessions.short.active:
        yield from _wrong_chips(app, sessions.short.play.game)
    elif sessions.play.active and not sessions.play.is_broke:
        yield from _wrong_chips(app, sessions.play.game)


def _can_press_something(app: App) -> bool:
    if app.kiosk_view and app.engine.unattended and app.engine.unattended.state.demonstrating:
        return app.kiosk_view.invitation.isVisible() and app.kiosk_view.wake_filter.armed
    buttons = (app.screens.top or app.stage.bar).findChildren(Button)
    return any(b.isVisible() and b.isEnabled() and not (b.dimmed or b.inactive) for b in buttons)


def _wrong_chips(app: App, game: RecordedGame) -> Iterator[str]:
    stage = app.stage
    if stage.title.bankroll != game.bankroll:
        yield f"the bankroll shows as {stage.title.bankroll}, and is {game.bankroll}"
    state, sprites = stage.director.state, stage.table.sprites
    drawn = {
        key: _arguments_of(sprite.placement.picture)
        for key, sprite in sprites.items()
        if sprite.placement and sprite.isVisible()
    }
    circles = [
        sum(drawn[key][0]) for key in ((Kind.STAKE, spot) for spot in range(3)) if key in drawn
    ]
    boxes = sorted(shown[1] for key, shown in drawn.items() if key[0] is Kind.SIDE_BET and shown[1])
    if game.round is None or game.round.net is not None:
        stakes = list(game.bets) if state.stakes.bets else []
        if boxes != sorted(chips(bet.stake) for bet in game.stakes.side_bets):
            yield f"the side bets show as {boxes}, and are {game.stakes.side_bets}"
    else:
        stakes = [Fraction(0)] * len(game.bets)
        for hand in game.round.hands:
            stakes[hand.spot] += hand.wager + min(hand.net or 0, 0)
    if circles != list(filter(None, stakes)):
        yield f"the circles show {circles}, and hold {stakes}"
    if game.round and state.hands:
        yield from _wrong_round(state_of(game.round), drawn, is_picked_up=state.bet_placed)


def _arguments_of(picture: Picture) -> tuple[Any, ...]:
    return picture.arguments[2:] if picture.paint is paint_zoomed else picture.arguments


def _wrong_round(round_: RoundState, drawn: dict[Key, Any], *, is_picked_up: bool) -> Iterator[str]:
    shown = sorted(each[0] for key, each in drawn.items() if key[0] is Kind.CARD and each[0])
    dealt = sorted([*round_.dealer, *(card for hand in round_.hands for card in hand.cards)])
    if shown != dealt:
        yield f"the cards show as {encode_cards(shown)}, and are {encode_cards(dealt)}"
    for spot in round_.own:
        nets = [hand.net for hand in spot.hands] + [spot.insurance_net]
        nets += [net for bet, net in round_.side_nets.items() if bet.spot == spot.number]
        won = 0 if is_picked_up else sum(net for net in nets if net and net > 0)
        (payout,), *_ = drawn.get((Kind.PAYOUT, spot.number), [[0]])
        if payout != won and (Kind.INSURANCE, spot.number) not in drawn:
            yield f"the winnings of spot {spot.number} show as {payout}, and are {won}"
