"""Decks that beat each other in a ring, like Grime dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import nlargest

from packseer.sprint.duels import Matchups

SHORTEST_RING = 3
_CHAINS_KEPT = 256  # Every chain among eight decks fits.


@dataclass(frozen=True)
class Ring:
    """Each deck beats the next, and the last beats the first, by the gap at the same place in `links`."""

    decks: tuple[str, ...]
    links: tuple[Fraction, ...]


def ring_of(table: Matchups, decks: Sequence[str]) -> Ring:
    pairs = zip(decks, (*decks[1:], decks[0]), strict=True)
    return Ring(tuple(decks), tuple(table[pair].gap for pair in pairs))


def find_rings(table: Matchups) -> list[Ring]:
    """The strongest ring of each group of decks that forms one: longest first, then by weakest link.

    Complete for up to eight decks. Among more, the chains with the weakest links are not followed.
    """
    names = list(dict.fromkeys(deck for deck, _ in table))
    beats = [
        {b: float(table[ours, theirs].gap) for b, theirs in enumerate(names) if _wins(table, ours, theirs)}
        for ours in names
    ]
    # A chain starts at its first-listed deck, so that a ring is met only once.
    chains: list[tuple[float, tuple[int, ...]]] = [(100.0, (deck,)) for deck in range(len(names))]
    closed: dict[frozenset[int], tuple[float, tuple[int, ...]]] = {}
    while chains:
        longer: dict[tuple[frozenset[int], int], tuple[float, tuple[int, ...]]] = {}
        for weakest, chain in chains:
            members = frozenset(chain)
            for deck, gap in beats[chain[-1]].items():
                if deck == chain[0]:
                    ring = (min(weakest, gap), chain)
                    closed[members] = max(ring, closed.get(members, ring))
                elif deck > chain[0] and deck not in members:
                    step = (min(weakest, gap), (*chain, deck))
                    longer[members, deck] = max(step, longer.get((members, deck), step))
        chains = nlargest(_CHAINS_KEPT, longer.values())
    ranked = sorted(closed.values(), key=lambda ring: (-len(ring[1]), -ring[0]))
    return [ring_of(table, [names[deck] for deck in chain]) for _, chain in ranked]


def _wins(table: Matchups, ours: str, theirs: str) -> bool:
    return ours != theirs and table[ours, theirs].wins > table[ours, theirs].losses
