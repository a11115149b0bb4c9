"""Bytes as letters and digits, which is all that chat programs leave alone."""

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

# 43 digits hold 32 bytes with almost nothing to spare. Blocks keep long links quick to read.
_BYTES, _DIGITS = 32, 43


def write_number(number: int, width: int) -> str:
    digits = []
    for _ in range(width):
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def read_number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def encode(data: bytes) -> str:
    blocks = (data[start : start + _BYTES] for start in range(0, len(data), _BYTES))
    return "".join(
        write_number(int.from_bytes(block), -(-len(block) * _DIGITS // _BYTES)) for block in blocks
    )


def decode(text: str) -> bytes:
    """Raises OverflowError for digits that `encode` could not have written."""
    blocks = (text[start : start + _DIGITS] for start in range(0, len(text), _DIGITS))
    return b"".join(read_number(block).to_bytes(len(block) * _BYTES // _DIGITS) for block in blocks)
