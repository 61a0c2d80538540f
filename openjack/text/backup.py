"""The words for a backup: in the list, in the question before it is restored, and if it is not."""

from pathlib import Path

from openjack.storage.backup import Checked, Found, NotABackup
from openjack.storage.database import NewerFormat
from openjack.text import formats
from openjack.text.catalogue import plural, tr
from openjack.text.causes import cause
from openjack.text.phrases import breakable, chips, profile_name
from openjack.text.storage import losses_sentence


def listed(found: Found) -> str:
    when = formats.moment(found.time)
    name = (
        tr("Before a restore")
        if found.was_replaced
        else profile_name(found.name) or found.path.stem
    )
    return tr("{0}, {1}").format(name, when)


def question(checked: Checked, path: Path, profile: str) -> str:
    copied, owner = checked
    if copied.saved:
        holds = plural(
            "It has {0} round and a bankroll of {1}.",
            "It has {0} rounds and a bankroll of {1}.",
            copied.rounds,
        ).format(formats.number(copied.rounds), chips(copied.saved.restored().bankroll))
    else:
        holds = tr("It has no game.")
    what = tr("This is a backup of {0}.") if owner else tr("This is the saved game {1}.")
    what = what.format(owner and profile_name(owner.name), breakable(path.name))
    damage = [tr("It is damaged."), losses_sentence(copied.losses)] if copied.damaged else []
    if owner:
        replaces = tr(
            "It replaces the game, history and options of {0}. Those are backed up first."
        )
    else:
        replaces = tr("It replaces the game and history of {0}. Those are backed up first.")
    return " ".join([what, holds, *damage, replaces.format(profile_name(profile))])


def refusal(path: Path, error: Exception) -> str:
    if isinstance(error, NotABackup):
        text = tr("{0} is not a backup, or is too damaged to read. Nothing was changed.")
    elif isinstance(error, NewerFormat):
        text = tr("{0} is from a newer openjack. Nothing was changed.")
    else:
        text = tr("{0} could not be checked: {1}. Nothing was changed.")
    return text.format(path.name, cause(error))
