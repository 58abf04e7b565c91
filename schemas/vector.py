"""An unchangeable sequence in which replacing one item is cheap, so that a step of a long plan folds as fast as any."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

_CHUNK = 48


class Vector(Generic[T]):
    __slots__ = ("_chunks",)

    def __init__(self, items: Iterable[T] = ()) -> None:
        flat = tuple(items)
        self._chunks = tuple(flat[start : start + _CHUNK] for start in range(0, len(flat), _CHUNK))

    def __getitem__(self, index: int) -> T:
        return self._chunks[index // _CHUNK][index % _CHUNK]

    def __iter__(self) -> Iterator[T]:
        return chain.from_iterable(self._chunks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector | tuple) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"Vector({tuple(self)})"

    def with_item(self, index: int, item: T) -> "Vector[T]":
        chunks, chunk = list(self._chunks), list(self._chunks[index // _CHUNK])
        chunk[index % _CHUNK] = item
        chunks[index // _CHUNK] = tuple(chunk)
        changed = object.__new__(Vector)
        changed._chunks = tuple(chunks)
        return changed

    def spliced(self, index: int, dropped: int, items: Iterable[T]) -> "Vector[T]":
        old = tuple(self)
        return Vector((*old[:index], *items, *old[index + dropped :]))

    def resized(self, kept: int, length: int, filler: T) -> "Vector[T]":
        """The first `kept` items, and then `filler` up to `length`."""
        items = tuple(self)[:kept]
        return Vector((*items, *[filler] * (length - len(items))))
