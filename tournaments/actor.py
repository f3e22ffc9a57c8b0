"""Who is acting: an account with its role, whoever holds a game's code or a pass, a seat, or a command."""

from dataclasses import dataclass, replace
from typing import Self

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied

from tournaments.models import Role


@dataclass(frozen=True)
class Actor:
    user: User | None = None  # none for a coach, even one who has an account
    role: Role = Role.SPECTATOR
    sides: tuple[str, ...] = ("home", "away")  # those whose choices it may log
    passes: tuple[str, ...] = ()  # the sides of this game whose passes it holds
    device: str = ""  # `codes.device`, by which a signature is known to come from another phone

    @classmethod
    def account(cls, user: User, role: Role) -> Self:
        return cls(user, role)

    @classmethod
    def code(cls, device: str = "") -> Self:
        """The coaches, who may be sharing one phone."""
        return cls(device=device)

    @classmethod
    def with_pass(cls, *sides: str, device: str) -> Self:
        """May keep the game for both coaches, but speaks only for its own side."""
        return cls(passes=sides, device=device)

    @classmethod
    def seat(cls, side: str) -> Self:
        """One of the two phones that a game is being played on."""
        return cls(sides=(side,))

    def seated(self, *sides: str) -> Self:
        """The same browser once two phones have joined. With no side, it can only watch."""
        return replace(self, user=None, role=Role.SPECTATOR, sides=sides)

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
