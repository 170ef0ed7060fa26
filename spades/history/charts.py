"""Bar charts, as the page draws them."""

from typing import TypedDict


class Bar(TypedDict):
    label: str
    value: float
    text: str
    mark: float | None


class Chart(TypedDict):
    title: str
    note: str
    axis: str
    bars: list[Bar]
    mark: str | None


def bar(label: str, value: float, text: str, mark: float | None = None) -> Bar:
    return {"label": label, "value": value, "text": text, "mark": mark}


def chart(title: str, note: str, axis: str, bars: list[Bar], mark: str | None = None) -> Chart:
    return {"title": title, "note": note, "axis": axis, "bars": bars, "mark": mark}
