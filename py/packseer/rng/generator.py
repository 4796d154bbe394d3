"""What every generator can do."""

from abc import ABC, abstractmethod

MASK32 = (1 << 32) - 1
MASK64 = (1 << 64) - 1


class Generator(ABC):
    """One running generator. `state` is all that it remembers, as one whole number."""

    state: int

    @abstractmethod
    def draw(self) -> int:
        """Step once and return the output."""

    @abstractmethod
    def jump(self, steps: int) -> None:
        """Move as `steps` draws would, backwards if it is negative.

        Raises `InputError` if this generator cannot go that way or that far.
        """

    def back(self) -> None:
        """Undo one draw."""
        self.jump(-1)

    def draws(self, count: int) -> list[int]:
        """The next `count` outputs."""
        return [self.draw() for _ in range(count)]
