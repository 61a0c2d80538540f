"""What the player is told about the saved game."""

from openjack.storage.store import NoticeKind, StorageNotice
from openjack.text.catalogue import tr


def storage_sentence(notice: StorageNotice) -> str:
    return {
        NoticeKind.NEWER: tr(
            "Your saved game is from a newer openjack, and is left untouched. "
            "What you play now is not being saved."
        ),
        NoticeKind.UNREADABLE: tr(
            "Your saved game cannot be read ({0}), and is left untouched. "
            "What you play now is not being saved."
        ),
        NoticeKind.MOVED_ASIDE: tr("Your saved game was damaged. It has been moved to {0}"),
        NoticeKind.FAILING: tr("The game is not being saved: {0}. It will be as soon as it can."),
        NoticeKind.RECOVERED: tr("The game is being saved again, with every round in between."),
        NoticeKind.IN_USE: tr(
            "Another openjack has your saved game. What you play here is not being saved."
        ),
        NoticeKind.OPTIONS_UNSAVED: tr("Options cannot be saved to {0}"),
    }[notice.kind].format(notice.detail)
