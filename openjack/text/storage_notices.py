"""What the player is told about the saved game."""

from openjack.storage.store import Happening, News
from openjack.text.phrases import tr


def about_saving(news: News) -> str:
    return {
        Happening.NEWER: tr(
            "Your saved game is from a newer openjack, and is left untouched. "
            "What you play now is not being saved."
        ),
        Happening.UNREADABLE: tr(
            "Your saved game cannot be read ({0}), and is left untouched. "
            "What you play now is not being saved."
        ),
        Happening.MOVED_ASIDE: tr("Your saved game was damaged. It has been moved to {0}"),
        Happening.FAILING: tr("The game is not being saved: {0}. It will be as soon as it can."),
        Happening.RECOVERED: tr("The game is being saved again, with every round in between."),
    }[news.what].format(news.detail)
