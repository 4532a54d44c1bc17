"""The language of the running lesson, and numbers written in it."""

from numbers import Integral

from tesela import messages
from tesela.text.languages import LANGUAGES, check_language
from tesela.text.numbers import format_number


def set_language(lang: str) -> None:
    """Write numbers and explain errors in this language from now on."""
    check_language(lang)
    messages.spoken = lang


def fmt(value: float, spec: str = "") -> str:
    """A number as the lesson's language writes it; two decimals unless told.

    >>> fmt(2.078), fmt(12), fmt(0.5, ".3f")
    ('2,08', '12', '0,500')
    """
    whole = isinstance(value, Integral)
    lang = messages.spoken if messages.spoken in LANGUAGES else "es"
    return format_number(value, lang, spec or ("d" if whole else ".2f"))
