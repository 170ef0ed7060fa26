"""The weights file: integer matrices, one after another, compressed with zlib.

Each matrix is its row and column counts, then its entries row by row, all as little-endian
16-bit words. An entry is the real weight times 2^FRACTION_BITS.
"""

import struct
import zlib
from collections.abc import Sequence

FRACTION_BITS = 9

Matrix = Sequence[Sequence[int]]

_SHAPE = struct.Struct("<HH")


def encode(matrices: Sequence[Matrix]) -> bytes:
    chunks = []
    for matrix in matrices:
        chunks.append(_SHAPE.pack(len(matrix), len(matrix[0])))
        chunks += [struct.pack(f"<{len(row)}h", *row) for row in matrix]
    return zlib.compress(b"".join(chunks), 9)


def decode(data: bytes) -> list[Matrix]:
    words, at = zlib.decompress(data), 0
    matrices: list[Matrix] = []
    while at < len(words):
        rows, columns = _SHAPE.unpack_from(words, at)
        start, at = at + _SHAPE.size, at + _SHAPE.size + 2 * rows * columns
        matrices.append(list(struct.iter_unpack(f"<{columns}h", words[start:at])))
    return matrices
