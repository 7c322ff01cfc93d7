"""Text as people save it: with a BOM or none, in UTF-8, UTF-16 or UTF-32, with any line ends."""

import codecs

from orbcade.core.errors import NotationError

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_END_OF_FILE = "\x1a"


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 gives itself away by the zero half of each ASCII character.
    even_zeros, odd_zeros = data[0::2].count(0), data[1::2].count(0)
    if len(data) % 2 == 0 and max(even_zeros, odd_zeros) * 16 > len(data):
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return "utf-8"


def tidy(text: str) -> str:
    """Drop byte order marks and end-of-file padding, and end every line with a line feed."""
    unmarked = text.replace("\ufeff", "").rstrip(_DOS_END_OF_FILE + "\0")
    return unmarked.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> str:
    try:
        return tidy(data.decode(_encoding_of(data)))
    except UnicodeDecodeError as error:
        raise NotationError(
            "bad_encoding",
            "Byte {place} is not UTF-8 or UTF-16 text; save the file as UTF-8.",
            place=error.start + 1,
        ) from None
