"""A plain table, which looks the same in a notebook and in the page."""

from collections.abc import Iterable, Mapping
from html import escape
from numbers import Real
from typing import Any

from tesela.messages import explain
from tesela.notebook import display
from tesela.notebook.locale import fmt
from tesela.text.arguments import as_list


def show_table(
    rows: Mapping[Any, Any] | Iterable[Iterable[Any]],
    header: Iterable[object] | None = None,
    spec: str = "",
) -> None:
    """Show rows, each led by its name, under a `header` that names every column.

    A dictionary gives each row's name and its cells: one value, a list, or a dictionary
    by column, whose keys end the header. Numbers are written as `fmt(number, spec)`.
    """
    titles = [] if header is None else [*as_list(header, "header")]
    if isinstance(rows, Mapping):
        by_column = [row for row in rows.values() if isinstance(row, Mapping)]
        columns = list(dict.fromkeys(key for row in by_column for key in row))
        titles = [*(titles or [""]), *columns] if columns else titles
        rows = [[name, *_cells(row, columns)] for name, row in rows.items()]
    body = [_texts(as_list(row, "row"), spec) for row in as_list(rows, "rows")]
    lines = [_texts(titles, ""), *body] if titles else body
    if len(widths := sorted({len(line) for line in lines})) > 1:
        raise ValueError(explain("uneven_table", least=widths[0], most=widths[-1]))
    head = "".join(_tag("th", text) for text in _texts(titles, ""))
    html = "".join(
        f"<tr>{_tag('th', row[0])}{''.join(_tag('td', text) for text in row[1:])}</tr>"
        for row in body
        if row
    )
    head = f"<thead><tr>{head}</tr></thead>" if head else ""
    table = (
        f'<table class="dataframe tex2jax_ignore">{head}<tbody>{html}</tbody></table>'
    )
    display.screen(table, "\n".join("\t".join(line) for line in lines))


def _cells(row: Any, columns: list[Any]) -> list[Any]:
    if isinstance(row, Mapping):
        return [row.get(column, "") for column in columns]
    return (
        list(row) if isinstance(row, Iterable) and not isinstance(row, str) else [row]
    )


def _texts(row: Iterable[Any], spec: str) -> list[str]:
    """A row in words. Its name is not held to `spec`.

    >>> _texts([1, 0.5, "a", True], ".0%")[1:]
    ['50\\xa0%', 'a', 'True']
    """
    return [
        fmt(cell, spec if place else "")  # type: ignore[arg-type]
        if isinstance(cell, Real) and not isinstance(cell, bool)
        else str(cell)
        for place, cell in enumerate(row)
    ]


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>" if text else "<td></td>"
