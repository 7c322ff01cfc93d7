"""The WebSocket frames that nearly every message is, without a general parser's cost (RFC 6455).

byte 0   1 bit final, 3 reserved, 4 the opcode
byte 1   1 bit masked, 7 the length, or 126 if two bytes of length follow, or 127 if eight
then     a client's mask of four bytes, and the payload
"""

_FINAL_TEXT = 0x81
_FINAL_PONG = 0x8A
_MASKED = 0x80
_TWO_BYTES, _EIGHT_BYTES = 126, 127
_MASK_BYTES = 4


def text_frame(text: str) -> bytes:
    payload = text.encode()
    length = len(payload)
    if length < _TWO_BYTES:
        return b"%c%c%b" % (_FINAL_TEXT, length, payload)
    code, size = (_TWO_BYTES, 2) if length < 1 << 16 else (_EIGHT_BYTES, 8)
    return b"%c%c%b%b" % (_FINAL_TEXT, code, length.to_bytes(size), payload)


def read_frame(data: bytes, start: int) -> tuple[str | None, int] | None:
    """The text of the client's frame at `start`, or None for a pong, and where the frame ends.

    The result is None for any other frame, and for one that is malformed or not all here.
    """
    if len(data) < start + 2 or data[start] not in (_FINAL_TEXT, _FINAL_PONG):
        return None
    length, mask_at = data[start + 1] - _MASKED, start + 2
    if length == _TWO_BYTES:
        length, mask_at = int.from_bytes(data[mask_at : mask_at + 2]), mask_at + 2
    elif not 0 <= length < _TWO_BYTES:
        return None
    payload_at = mask_at + _MASK_BYTES
    end = payload_at + length
    if end > len(data):
        return None
    if data[start] == _FINAL_PONG:
        return None, end
    mask = (data[mask_at:payload_at] * (length // _MASK_BYTES + 1))[:length]
    payload = (int.from_bytes(data[payload_at:end]) ^ int.from_bytes(mask)).to_bytes(length)
    try:
        return payload.decode(), end
    except UnicodeDecodeError:
        return None
