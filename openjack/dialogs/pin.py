"""Typing the staff's PIN: to set it, or to leave a kiosk."""

from collections.abc import Callable

from openjack.dialogs.amount import AmountScreen
from openjack.session.venue import PIN_LENGTHS, PinGuard, hashed_pin, is_pin
from openjack.text.catalogue import tr
from openjack.widgets.button import Button
from openjack.widgets.stage import Stage
from openjack.widgets.text_field import TextField

_KEYS = (*"123456789", "", "0")


class NewPinScreen(AmountScreen):
    """`change` is given the PIN as it is stored, or nothing for none."""

    keys = _KEYS

    def __init__(self, stage: Stage, change: Callable[[str], object]) -> None:
        self._change = change
        purpose = tr("From {0} to {1} figures. With it, Staff on the kiosk’s menu ends the kiosk.")
        field = TextField(tr("PIN"))
        super().__init__(stage, tr("Staff PIN"), field, purpose.format(*PIN_LENGTHS), tr("Set"))

    def shortcuts(self) -> list[Button]:
        (none := Button(self, tr("No PIN"))).clicked.connect(lambda: self._set(""))
        return [none]

    def take(self, amount: int | None) -> str:
        if not is_pin(self.field.text()):
            return tr("A PIN has from {0} to {1} figures, and nothing else.").format(*PIN_LENGTHS)
        self._set(hashed_pin(self.field.text()))
        return ""

    def _set(self, stored: str) -> None:
        self.accept()
        self._change(stored)


class StaffScreen(AmountScreen):
    """Calls `leave` for the right PIN."""

    keys = _KEYS

    def __init__(
        self, stage: Stage, guard: PinGuard, stored: str, leave: Callable[[], object]
    ) -> None:
        self._guard, self._stored, self._leave = guard, stored, leave
        field = TextField(tr("PIN"))
        field.setEchoMode(TextField.EchoMode.Password)
        purpose = tr("Staff can enter their PIN to end the kiosk.")
        super().__init__(stage, tr("Staff"), field, purpose, tr("End the kiosk"))

    def take(self, amount: int | None) -> str:
        typed = self.field.text()
        self.field.clear()
        if self._guard.accepts(typed, self._stored):
            self._leave()
            return ""
        if seconds := self._guard.seconds_to_wait:
            return tr("Too many wrong tries. Try again in {0} seconds.").format(seconds)
        return tr("That is not the PIN.")
