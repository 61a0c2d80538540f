"""The data folder that the flags name, on the profile that they ask for."""

from openjack.app.folders import data_folder
from openjack.cli.flags import Flags, UsageError
from openjack.storage.profiles import LONGEST_NAME, DataFolder


def folder_of(flags: Flags) -> DataFolder:
    """With no `--profile`, a player gets the last one used, and a kiosk or an export the first."""
    folder = data_folder(flags.data_dir)
    if flags.profile is None:
        if not (flags.kiosk or flags.export_history or flags.export_video):
            folder.current = folder.last_used()
    elif profile := folder.named(flags.profile):
        folder.current = profile
    else:
        names = ", ".join(f"'{each.name}'" for each in folder.profiles())
        wanted = flags.profile[: LONGEST_NAME + 1]
        raise UsageError(f"argument --profile: there is no profile '{wanted}', only {names}")
    return folder
