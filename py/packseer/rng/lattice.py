"""The states of an LCG behind two of its outputs, without trying them all.

The unseen low bits of two states, (l, multiplier · l), form a lattice in the plane, and the outputs
confine them to a square. With a reduced basis, only a handful of points lie near that square.
"""

from functools import lru_cache
from typing import NamedTuple

from packseer.errors import InputError
from packseer.rng.lcg import LcgSpec

MAX_POINTS = 300_000
MAX_TWIN_BITS = 4


class _Vector(NamedTuple):
    x: int
    y: int

    def dot(self, other: "_Vector") -> int:
        return self.x * other.x + self.y * other.y


def states_showing(spec: LcgSpec, first: int, second: int, gap: int = 1) -> list[int]:
    """Every state whose output is `first` and which gives `second` after `gap` more steps.

    Bits above the output never affect one: up to `MAX_TWIN_BITS` of them take every value, and more
    are left zero. Raises `InputError` if the outputs show too little of the state.
    """
    seen_bits = spec.shift + spec.output_bits
    modulus, side = 1 << seen_bits, 1 << spec.shift
    multiplier, increment = spec.stride(gap)
    floor = (second * side - multiplier * first * side - increment) % modulus
    (ux, uy), (vx, vy) = _reduced_basis(multiplier % modulus, modulus)
    # Cramer's rule at the square's corners bounds how many of each vector a point inside can take.
    corners = ((0, floor), (side, floor), (0, floor + side), (side, floor + side))
    us = [x * vy - y * vx for x, y in corners]
    vs = [y * ux - x * uy for x, y in corners]
    u_low, u_high = -(-min(us) // modulus), max(us) // modulus
    v_low, v_high = -(-min(vs) // modulus), max(vs) // modulus
    if v_low > v_high:
        return []
    if (u_high - u_low + 1) * (v_high - v_low + 1) > MAX_POINTS:
        raise InputError("These outputs show too few bits of the state to recover it.")
    twins = range(0, 1 << spec.bits, modulus) if spec.bits - seen_bits <= MAX_TWIN_BITS else (0,)
    return [
        twin + first * side + low
        for v in range(v_low, v_high + 1)
        for u in range(u_low, u_high + 1)
        if 0 <= (low := u * ux + v * vx) < side and 0 <= u * uy + v * vy - floor < side
        for twin in twins
    ]


@lru_cache(maxsize=32)
def _reduced_basis(multiplier: int, modulus: int) -> tuple[_Vector, _Vector]:
    """Gauss's reduction, turned so that the determinant is +modulus."""
    u, v = _Vector(1, multiplier), _Vector(0, modulus)
    while True:
        times = (2 * u.dot(v) + u.dot(u)) // (2 * u.dot(u))
        v = _Vector(v.x - times * u.x, v.y - times * u.y)
        if v.dot(v) >= u.dot(u):
            return (u, v) if u.x * v.y > u.y * v.x else (u, _Vector(-v.x, -v.y))
        u, v = v, u
