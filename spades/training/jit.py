"""Lets Numba compile the bots' own feature code, so training and play share one definition."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable
from numba.np.unsafe.ndarray import to_fixed_tuple

from spades import bidding, following, scoring
from spades.analysis import bits, choices, exchange, glance, inputs, odds, position, stakes
from spades.analysis.policy import features, house_rules

Function = TypeVar("Function", bound=Callable[..., Any])
as_tuple: Any = to_fixed_tuple
"""In compiled code, an array as a tuple of a given length."""


def compiled(function: Function) -> Function:
    return cast(Function, njit(function))


def inlined(function: Function) -> Function:
    """Compiled into its callers, which spares counting references to the arrays passed."""
    return cast(Function, njit(inline="always")(function))


def vectorised(function: Function) -> Function:
    """Compiled, and free to reorder sums of floats so that they run in SIMD lanes."""
    return cast(Function, njit(fastmath=True)(function))


def _ones(_typing: Any, mask: Any) -> Any:
    return types.int64(types.int64), lambda _context, ir, _signature, args: ir.ctpop(args[0])


def _leading_zeros(_typing: Any, mask: Any) -> Any:
    def generate(context: Any, ir: Any, _signature: Any, args: Any) -> Any:
        return ir.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


_count_ones: Any = intrinsic(_ones)
_count_leading_zeros: Any = intrinsic(_leading_zeros)
overload_method(types.Integer, "bit_count")(lambda mask: lambda mask: _count_ones(mask))
overload_method(types.Integer, "bit_length")(
    lambda mask: lambda mask: 64 - _count_leading_zeros(mask)
)

_SHARED = (bidding, following, scoring, bits, choices, exchange, odds, position)
for _module in (*_SHARED, features, house_rules, inputs, glance, stakes):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_function)
