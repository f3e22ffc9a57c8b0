"""Who is acting: an account with its role, whoever holds a game's code, a seat, or a command."""

from dataclasses import dataclass
from typing import Self

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied

from tournaments.models import Role


@dataclass(frozen=True)
class Actor:
    user: User | None = None  # none for a coach, even one who has an account
    role: Role = Role.SPECTATOR
    sides: tuple[str, ...] = ("home", "away")  # those that it may speak for

    @classmethod
    def account(cls, user: User, role: Role) -> Self:
        return cls(user, role)

    @classmethod
    def code(cls) -> Self:
        """The coaches, who may be sharing one phone."""
        return cls()

    @classmethod
    def seat(cls, side: str) -> Self:
        """One of the two phones that a game is being played on."""
        return cls(sides=(side,))

    @classmethod
    def onlooker(cls) -> Self:
        """Has the code of a game that two other phones are playing."""
        return cls(sides=())

    @property
    def is_official(self) -> bool:
        return self.role >= Role.OFFICIAL

    @property
    def is_coach(self) -> bool:
        return not self.is_official

    @property
    def on_two_phones(self) -> bool:
        return len(self.sides) < 2

    def require_official(self) -> None:
        if self.is_coach:
            raise PermissionDenied("Only an official of this tournament may do that.")


SPECTATOR = Actor(sides=())
COMMAND = Actor(role=Role.ADMIN)  # whoever can run one has the database itself
