"""Numbers and dates, written in the formats in force."""

from datetime import date, datetime

from openjack.text.catalogue import installed


def number(value: float, form: str = ",") -> str:
    """As `format` gives it, but with the local separators and a true minus sign."""
    formats = installed().formats
    signs = {ord(","): formats.group, ord("."): formats.decimal, ord("-"): "−"}
    return format(value, form).translate(signs)


def day(name: str) -> str:
    """A day that is stored in ISO's form, such as that of a daily shoe."""
    return installed().formats.day(date.fromisoformat(name))


def moment(timestamp: float) -> str:
    formats, when = installed().formats, datetime.fromtimestamp(timestamp)
    return f"{formats.day(when.date())} {formats.time(when.time())}"
