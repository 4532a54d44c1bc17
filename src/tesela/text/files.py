"""A reader's own file, as text."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from tesela.messages import explain


class NotText(ValueError):
    """The bytes are not text.

    `line` is the first that is not UTF-8, or None if the file is no plain text at all.
    """

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def decode_text(data: bytes) -> str:
    r"""Read UTF-8, or UTF-16 with its byte order mark. Lines will end in `\n`.

    >>> decode_text(b"\xef\xbb\xbfs\xc3\xad\r\nno"), decode_text(b"\xff\xfes\0\xed\0")
    ('sí\nno', 'sí')
    """
    wide = data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        if wide or b"\0" in data:
            raise NotText(explain("binary_file")) from error
        line = len(error.object[: error.start + 1].splitlines())
        raise NotText(explain("not_utf8", line=line), line) from error
    # Bytes that are not text can be valid UTF-8, but no text holds a zero.
    if "\0" in text:
        raise NotText(explain("binary_file"))
    return text.replace("\r\n", "\n").replace("\r", "\n")
