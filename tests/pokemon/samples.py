"""Saves and Pokémon files for the tests, made by the published rules read forwards."""

import struct
from binascii import crc_hqx
from itertools import permutations

from packseer.rng.lcg import LCRNG, Lcg

IDS = struct.pack("<HH", 12345, 54321)
IVS = (17, 19, 20, 13, 12, 16)
IV_WORD = 17 | 19 << 5 | 20 << 10 | 16 << 15 | 13 << 20 | 12 << 25
# The main block's size and footer, then where the name, IDs, party count and daily seed are.
GEN4 = {
    "diamond": (0xC100, 20, 0x64, 0x74, 0x94, 0x72D4),
    "platinum": (0xCF2C, 20, 0x68, 0x78, 0x9C, 0x7F28),
    "heartgold": (0xF628, 16, 0x64, 0x74, 0x94, 0x68A8),
}


def filled(size, parts):
    data = bytearray(size)
    for offset, part in parts.items():
        data[offset : offset + len(part)] = part
    return bytes(data)


def u(value, size=4):
    return value.to_bytes(size, "little")


def checksum(blocks):
    return u(sum(struct.unpack(f"<{len(blocks) // 2}H", blocks)) & 0xFFFF, 2)


def shuffled(blocks, order):
    size = len(blocks) // 4
    return b"".join(blocks[size * n :][:size] for n in list(permutations(range(4)))[order % 24])


def xored(data, key):
    return bytes(a ^ b for a, b in zip(data, key, strict=False))


def pk3(pid, index=277, level=9, plain=False):
    blocks = filled(48, {0: u(index, 2), 0x28: u(IV_WORD)})
    stored = blocks if plain else xored(shuffled(blocks, pid), xored(u(pid), IDS) * 12)
    return filled(100, {0: u(pid), 4: IDS, 0x1C: checksum(blocks), 0x20: stored, 0x54: bytes([level])})


def pk4(pid, number=387, level=9, plain=False, more=()):
    """`more` has other bytes, by their offsets in the plain file."""

    def key(seed):
        return struct.pack("<64H", *Lcg(LCRNG, seed).draws(64))

    blocks = filled(136, {8: u(number, 2), 0xC: IDS, 0x38: u(IV_WORD), **dict(more)})[8:]
    party = filled(100, {4: bytes([level])})
    total = checksum(blocks)
    if not plain:
        blocks = xored(shuffled(blocks, pid >> 13 & 31), key(int.from_bytes(total, "little")))
        party = xored(party, key(pid))
    return u(pid) + bytes(2) + total + blocks + party


def gen3_copy(game, count, party):
    marks = {"firered": {0xAC: u(1)}, "emerald": {0x900: b"\1"}, "ruby": {}}[game]
    at = 0x34 if game == "firered" else 0x234
    contents = {
        0: {0: b"\xc7\xd5\xed\xff", 0xA: IDS, **marks},
        1: {at: bytes([len(party)]), at + 4: b"".join(party)},
    }
    sectors = []
    for place in range(14):
        section = (place + count) % 14
        data = filled(0xFF4, contents.get(section, {}))
        total = sum(struct.unpack("<992I", data[:0xF80])) & 0xFFFFFFFF
        sectors.append(
            data + struct.pack("<HHII", section, (total >> 16) + total & 0xFFFF, 0x08012025, count)
        )
    return b"".join(sectors)


def gen3_save(game="emerald", party=None):
    """The second copy is the newer, and has the larger party."""
    party = party or [pk3(1), pk3(0xE97E1234, 25, 50)]
    return (gen3_copy(game, 4, party[:1]) + gen3_copy(game, 5, party)).ljust(128 << 10, b"\xff")


def gen4_save(game="platinum", party=None, day=(0, 0, 0)):
    size, footer, name, ids, at, daily = GEN4[game]
    party = party or [pk4(1), pk4(0x2B2770CD, 25, 50)]

    def block(count, members):
        parts = {name: struct.pack("<4H", 0x137, 0x145, 0x15D, 0xFFFF), ids: IDS, daily: u(0x12345678)}
        parts[0x14] = struct.pack("<3I", *day)
        body = filled(size - footer, parts | {at: bytes([len(members)]), at + 4: b"".join(members)})
        end = {
            0: u(count),
            footer - 12: u(size),
            footer - 8: u(0x20060623),
            footer - 2: u(crc_hqx(body, 0xFFFF), 2),
        }
        return (body + filled(footer, end)).ljust(0x40000, b"\xff")

    return block(4, party[:1]) + block(5, party)


def gen5_save(size=0x24000, table=0x8C):
    """Only the table of checksums that ends each copy, with its footer."""
    footer = struct.pack("<IIIHH", 1, size, 0x31053527, 0, crc_hqx(bytes(table), 0xFFFF))
    return (filled(size, {size - 0x100 + table: footer}) * 2).ljust(512 << 10, b"\xff")
