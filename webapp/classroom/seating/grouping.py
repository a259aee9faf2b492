"""Sharing pupils out among tables."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

LARGEST_TABLE = 4


def share_out(groups: Sequence[Sequence[T]], size: int) -> list[list[T]]:
    """Tables of about `size`, as even as can be. A group, who share a device, is never split.

    Somebody is left alone only when no table can take them or spare them a partner.
    """
    largest_first = sorted(groups, key=len, reverse=True)
    fewest = -(-sum(min(len(group), size) for group in groups) // size)
    tables: list[list[Sequence[T]]] = [[] for _ in range(fewest)]
    for group in largest_first:
        emptiest = min(tables, key=_count)
        if emptiest and _count(emptiest) + len(group) > size:
            tables.append([group])
        else:
            emptiest.append(group)
    for lonely in tables:
        others = (table for table in tables if table and table is not lonely)
        host = min(others, key=_count, default=None)
        if _count(lonely) == 1 and host and _count(host) < LARGEST_TABLE:
            host.append(lonely.pop())
    return [[one for group in table for one in group] for table in tables if table]


def _count(table: Sequence[Sequence[object]]) -> int:
    return sum(map(len, table))
