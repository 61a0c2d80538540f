"""The words for what has become of the stored game, and for what that has cost."""

from openjack.storage.codec import LostRow
from openjack.storage.notices import Losses, NoticeKind, StorageNotice
from openjack.text import formats
from openjack.text.catalogue import plural, tr
from openjack.text.causes import cause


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
        NoticeKind.SALVAGED: tr("Your saved game was damaged. {1} The damaged file is kept as {0}"),
        NoticeKind.STALE_LOG: tr(
            "Your saved game was copied in beside the log of another. That log is kept as {0}"
        ),
        NoticeKind.REWRITTEN: tr(
            "The game’s file was deleted. This profile has been written again."
        ),
        NoticeKind.REPLACED: tr(
            "Another file took the place of the game that you are playing. It is kept as {0}"
        ),
        NoticeKind.FAILING: tr(
            "The game is not being saved ({0}). It keeps trying. Check that the disk has room."
        ),
        NoticeKind.RECOVERED: tr("The game is being saved again, with every round in between."),
        NoticeKind.IN_USE: tr(
            "Another openjack has your saved game. What you play here is not being saved."
        ),
        NoticeKind.OPTIONS_UNSAVED: tr("Options cannot be saved to {0}"),
        NoticeKind.OPTIONS_NEWER: tr(
            "Your options are from a newer openjack. Changes to them will not be saved."
        ),
        NoticeKind.OPTIONS_UNREADABLE: tr(
            "{0} is not UTF-8 text. It will be kept, and the usual options apply."
        ),
        NoticeKind.OPTIONS_NOT_UNDERSTOOD: tr("Not understood in settings.ini, and ignored: {0}"),
        NoticeKind.OPTIONS_KEPT: tr("The settings file that could not be read is kept as {0}"),
        NoticeKind.PROGRESS_UNSAVED: tr("Your progress in Learn cannot be saved to {0}"),
        NoticeKind.PROGRESS_LEFT_ALONE: tr(
            "{0} cannot be opened, or is from a newer openjack. It is left untouched, and what you "
            "learn now is not being saved."
        ),
        NoticeKind.PROGRESS_KEPT: tr(
            "Your progress in Learn could not be read, and starts again. The file is kept as {0}"
        ),
    }[notice.kind].format(cause(notice.detail), losses_sentence(notice.losses))


def losses_sentence(losses: Losses) -> str:
    if losses.everything:
        return tr(
            "Nothing in it could be read, so a new game begins. "
            "If you have a backup, restore it from Backup in the menu."
        )
    number = losses.rounds
    if not losses.perhaps_more:
        lost = plural("{0} round was lost.", "{0} rounds were lost.", number)
        rounds = lost if number else tr("No round was lost.")
    elif number:
        rounds = plural("At least {0} round was lost.", "At least {0} rounds were lost.", number)
    else:
        rounds = tr("How many rounds were lost cannot be told.")
    game = tr("Play goes on from the last bankroll known, with a new shoe.")
    return " ".join([rounds.format(formats.number(number)), *[game] * losses.saved_game])


def left_out(rounds: int) -> str:
    text = plural("{0} damaged round is left out.", "{0} damaged rounds are left out.", rounds)
    return text.format(formats.number(rounds)) if rounds else ""


def lost_rounds(gap: LostRow) -> str:
    if gap.first == gap.last:
        return tr("Round {0} was lost to damage").format(formats.number(gap.first))
    return tr("Rounds {0} to {1} were lost to damage").format(
        formats.number(gap.first), formats.number(gap.last)
    )


def unsaved_sentence(rounds: int, trouble: StorageNotice | None) -> str:
    """What would be lost by leaving now, and why."""
    if rounds:
        lost = plural(
            "Your last round would be lost, with what it did to your bankroll.",
            "Your last {0} rounds would be lost, with what they did to your bankroll.",
            rounds,
        ).format(formats.number(rounds))
    else:
        lost = tr("Your latest move would be lost.")
    if trouble and trouble.detail:
        why = tr("The game is not being saved ({0}).").format(cause(trouble.detail))
    else:
        why = tr("The game is not being saved.")
    return f"{why} {lost}"
