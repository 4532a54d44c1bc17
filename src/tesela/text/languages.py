"""The languages of the course."""

from tesela.messages import explain

LANGUAGES = {"es": "Español", "ca": "Català"}


def check_language(lang: str) -> None:
    """Refuse a language code that the course does not know.

    >>> check_language("fr")
    Traceback (most recent call last):
    ValueError: unknown language 'fr': use one of es, ca
    """
    if lang not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        raise ValueError(explain("unknown_language", value=lang, known=known))
