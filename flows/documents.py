"""What is stored as JSON: a room, a game or a call. Each is brought up to date as it is read."""

import json
from collections.abc import Callable
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ValidationError, field_validator

Upgrade = Callable[[dict[str, Any]], None]


class Document(BaseModel):
    """To change a document's shape, add to its `upgrades`. That raises its format by one."""

    # The first changes format 1 into format 2, in place, and so on. None is ever edited or removed.
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()

    format: int = 0

    def model_post_init(self, _: Any) -> None:
        self.format = self.format or self.latest_format()

    @classmethod
    def latest_format(cls) -> int:
        return len(cls.upgrades) + 1

    @classmethod
    def load(cls, stored: str) -> Self:
        """A later release's format is refused, since saving it again would garble it."""
        try:
            return cls.model_validate_json(stored)
        except ValidationError:
            fields = json.loads(stored)
            if fields.get("format") not in range(1, cls.latest_format()):
                raise
        for upgrade in cls.upgrades[fields["format"] - 1 :]:
            upgrade(fields)
        return cls.model_validate_json(json.dumps(fields | {"format": cls.latest_format()}))

    @field_validator("format")
    @classmethod
    def _is_latest(cls, number: int) -> int:
        if number != cls.latest_format():
            raise ValueError(f"this release writes format {cls.latest_format()}")
        return number
