"""What must hold whatever the monkey has done."""

from collections.abc import Iterator

from PySide6.QtWidgets import QApplication

from openjack.app.app import App
from openjack.scene.placements import INSURANCE, Kind
from openjack.scene.sprite import Sprite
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
    if app.sessions.play.active:
        yield from _wrong_chips(app)


def _can_press_something(app: App) -> bool:
    if app.kiosk_view and app.engine.unattended and app.engine.unattended.state.demonstrating:
        return app.kiosk_view.invitation.isVisible() and app.kiosk_view.wake_filter.armed
    buttons = (app.screens.top or app.stage.bar).findChildren(Button)
    return any(b.isVisible() and b.isEnabled() and not (b.dimmed or b.inactive) for b in buttons)


def _wrong_chips(app: App) -> Iterator[str]:
    stage, game = app.stage, app.sessions.play.game
    if stage.title.bankroll != game.bankroll:
        yield f"the bankroll shows as {stage.title.bankroll}, and is {game.bankroll}"
    stacks = {
        kind: sorted(
            sprite.placement.picture.arguments[0]
            for (each, number), sprite in stage.table.sprites.items()
            if each is kind and number != INSURANCE and sprite.placement and sprite.isVisible()
        )
        for kind in (Kind.STAKE, Kind.PAYOUT)
    }
    if game.round is None or stage.director.state.bet_placed:
        stakes, payouts = [game.bet], []
    else:
        stakes = [hand.wager + min(hand.net or 0, 0) for hand in game.round.hands]
        payouts = [max(hand.net or 0, 0) for hand in game.round.hands]
    for kind, amounts in ((Kind.STAKE, stakes), (Kind.PAYOUT, payouts)):
        if stacks[kind] != sorted(filter(None, amounts)):
            yield f"the {kind.name.lower()}s show as {stacks[kind]}, and are {amounts}"
