"""Bar charts, as the page draws them."""

from spades.table.fields import Json


def bar(label: str, value: float, text: str, mark: float | None = None) -> Json:
    return {"label": label, "value": value, "text": text, "mark": mark}


def chart(title: str, note: str, axis: str, bars: list[Json], mark: str | None = None) -> Json:
    return {"title": title, "note": note, "axis": axis, "bars": bars, "mark": mark}
