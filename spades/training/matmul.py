"""The fastest matrix product that this processor offers."""

import torch
from torch import Tensor

HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
_BLOCK = 64  # PyTorch compiles a kernel for each shape, so batches are padded to a few sizes.


def narrowed(matrix: Tensor) -> Tensor:
    """The matrix in the type that multiplies fastest. Narrow once what is used twice."""
    return matrix.detach().bfloat16() if HAS_BFLOAT16 else matrix.detach()


def narrowed_batch(rows: Tensor) -> Tensor:
    """As `narrowed`, perhaps with rows of zeros added."""
    if not HAS_BFLOAT16:
        return rows.detach()
    padded = torch.empty(len(rows) + -len(rows) % _BLOCK, rows.shape[1], dtype=torch.bfloat16)
    padded[: len(rows)], padded[len(rows) :] = rows.detach(), 0
    return padded


def product(left: Tensor, right: Tensor) -> Tensor:
    """In 32 bits. NumPy's product is a third faster than PyTorch's on AMD processors."""
    left, right = narrowed(left), narrowed(right)
    if HAS_BFLOAT16:
        return (left @ right).float()
    return torch.from_numpy(left.numpy() @ right.numpy())
