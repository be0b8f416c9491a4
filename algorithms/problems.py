"""What the algorithms have to tell the user, as a kind and fields. `gui.explain` has the words."""

from typing import Any


class Notice:
    """A fact worth telling, such as `Notice("trees.rows_without_class", count=3)`."""

    def __init__(self, kind: str, /, **fields: Any) -> None:
        self.kind = kind
        self.fields = fields

    def __repr__(self) -> str:
        return f"Notice({self.kind!r}, {self.fields})"


class Refusal(Exception):
    """Input that cannot be used, with the notice that says why."""

    def __init__(self, kind: str, /, **fields: Any) -> None:
        super().__init__(kind)
        self.notice = Notice(kind, **fields)
