"""The optional extra `train`: self-play for Expert, and fitting and leak-finding for Standard."""

from importlib.util import find_spec

if _missing := [name for name in ("numba", "numpy", "torch") if find_spec(name) is None]:
    raise ImportError(f"training needs {', '.join(_missing)}: run pip install -e '.[train]'")
