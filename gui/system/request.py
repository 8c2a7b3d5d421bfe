"""What a start of Omkast asks for. A second start hands it to the window that is open."""

import json
from pathlib import Path
from typing import NamedTuple

from engine import record_format
from engine.errors import Refusal
from engine.record import Record


class Request(NamedTuple):
    file: Path | None = None
    new_game: Record | None = None
    seed: int | None = None
    projector: bool = False

    def message(self) -> bytes:
        file = self.file and str(self.file.absolute())
        new_game = self.new_game and record_format.to_json(self.new_game)
        return json.dumps([file, new_game, self.seed, self.projector]).encode()

    @staticmethod
    def read(message: bytes) -> "Request":
        """The request in `message`. One that cannot be read only brings the window forward."""
        try:
            file, new_game, seed, projector = json.loads(message)
            return Request(
                Path(file) if file else None,
                record_format.from_json(new_game) if new_game else None,
                None if seed is None else int(seed),
                bool(projector),
            )
        except (ValueError, TypeError, Refusal):
            return Request()
