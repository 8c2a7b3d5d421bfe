"""A database file read without SQLite, for when SQLite gives up on it.

SQLite follows the header and the trees, so one bad page can hide everything behind it, and
Python's sqlite3 lacks the recovery extension. Here every page is read by itself.
The layout is that of sqlite.org/fileformat2.html.
"""

import contextlib
from collections.abc import Iterator
from pathlib import Path

PAGE = 4096
Row = tuple[int | str | None, ...]

_LOG_HEADER, _FRAME_HEADER = 32, 24
_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_LEAST_ON_PAGE = (PAGE - 12) * 32 // 255 - 23


def companions(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index."""
    return path.with_name(path.name + "-wal"), path.with_name(path.name + "-shm")


def image(path: Path) -> bytes:
    """The file with its log's commits worked in, as a database that needs no log.

    Never call this with the database open: closing any file drops the process's locks on it.
    """
    data = bytearray(path.read_bytes())
    with contextlib.suppress(FileNotFoundError):
        log = companions(path)[0].read_bytes()
        most = len(data) + len(log)
        for number, page in _committed(log):
            if 0 < number * PAGE <= most:
                data.extend(bytes(max(0, number * PAGE - len(data))))
                data[(number - 1) * PAGE : number * PAGE] = page
    if len(data) >= PAGE:
        data[18:20] = b"\1\1"
    return bytes(data)


def _committed(log: bytes) -> Iterator[tuple[int, bytes]]:
    size = _FRAME_HEADER + PAGE
    waiting = []
    for start in range(_LOG_HEADER, len(log) - size + 1, size):
        frame = log[start : start + size]
        if frame[8:16] != log[16:24]:
            continue  # Another salt: left over from before the log last started afresh.
        waiting.append((int.from_bytes(frame[:4]), frame[_FRAME_HEADER:]))
        if any(frame[4:8]):
            yield from waiting
            waiting.clear()


def rows(data: bytes) -> Iterator[tuple[int | None, Row]]:
    """Every legible row of every table and index, after its rowid if it has one."""
    for start in range(PAGE, len(data), PAGE):
        page = data[start : start + PAGE]
        if page[0] not in (_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH):
            continue
        first = 12 if page[0] == _INDEX_BRANCH else 8
        end = min(first + 2 * int.from_bytes(page[3:5]), len(page))
        for pointer in range(first, end, 2):
            try:
                yield _cell(data, page, int.from_bytes(page[pointer : pointer + 2]))
            except (IndexError, KeyError, ValueError):
                continue


def _cell(data: bytes, page: bytes, at: int) -> tuple[int | None, Row]:
    size, at = _varint(page, at + 4 if page[0] == _INDEX_BRANCH else at)
    if size > len(data):
        raise ValueError
    rowid, most = None, (PAGE - 12) * 64 // 255 - 23
    if page[0] == _TABLE_LEAF:
        (rowid, at), most = _varint(page, at), PAGE - 35
    if size <= most:
        return rowid, _values(page[at : at + size])
    here = _LEAST_ON_PAGE + (size - _LEAST_ON_PAGE) % (PAGE - 4)
    here = here if here <= most else _LEAST_ON_PAGE
    payload, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
    while len(payload) < size:
        start = (int.from_bytes(link) - 1) * PAGE
        if not 0 < start <= len(data) - PAGE:
            raise ValueError
        link = data[start : start + 4]
        payload += data[start + 4 : start + PAGE]
    return rowid, _values(bytes(payload[:size]))


def _values(payload: bytes) -> Row:
    header, at = _varint(payload, 0)
    body = header
    values: list[int | str | None] = []
    while at < header:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        is_text = kind >= 13 and kind % 2
        size = (kind - 13) // 2 if is_text else _INTEGER_SIZES[kind]
        raw = payload[body : body + size]
        values.append(raw.decode() if is_text else int.from_bytes(raw, signed=True))
        body += size
    if body != len(payload):
        raise ValueError
    return tuple(values)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of up to eight bytes, which is more than Omkast ever writes, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError
