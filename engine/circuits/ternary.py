"""Fuses a netlist into gates of three inputs, which AVX-512 has an instruction for. LLVM finds only some of them.

A *cut* of a node is a set of up to three nodes that its value is a function of. Each node gets the cut that costs
least, where the cost of a node is shared among those that use it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engine.circuits.netlist import OPERATIONS, SHIFT_OPERATIONS, Netlist

Cut = tuple[int, ...]
INPUT_TABLES, ALL_ONES = (0xF0, 0xCC, 0xAA), 0xFF  # truth tables of eight bits
MOST_CUTS = 12  # kept for each node
ROUNDS = 3  # each round uses the last one's count of the nodes that share a cost


class FusedNetlist:
    """A FusedNetlist has gates of three inputs. The values that it runs on need `ternary(table, second, third)`."""

    def __init__(self, netlist: Netlist) -> None:
        self._netlist, cuts = netlist, _cuts_of(netlist)
        operands: dict[int, Cut] = {node: (gate.first, gate.second) for node, gate in netlist.gates.items()}
        attempts = [self._needed(operands)]
        for _ in range(ROUNDS):
            attempts.append(self._needed(_cheapest(cuts, self._users(attempts[-1]))))
        self.gates = min(attempts[1:], key=len)

    def _needed(self, chosen: dict[int, Cut]) -> dict[int, Cut]:
        needed = {node for node, _ in self._netlist.outputs}
        for node in reversed(chosen):
            if node in needed:
                needed.update(chosen[node])
        return {node: cut for node, cut in chosen.items() if node in needed}

    def _users(self, gates: dict[int, Cut]) -> Counter[int]:
        return Counter(
            [*(node for node, _ in self._netlist.outputs), *(leaf for cut in gates.values() for leaf in cut)]
        )

    def _table(self, node: int, tables: dict[int, int]) -> int:
        if node not in tables:
            operation, first, second = self._netlist.gates[node]
            tables[node] = OPERATIONS[operation](self._table(first, tables), self._table(second, tables)) & ALL_ONES
        return tables[node]

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        values = self._netlist.values_of(inputs)
        for node, cut in self.gates.items():
            operation, first, second = self._netlist.gates[node]
            if set(cut) == {first, second}:
                values[node] = OPERATIONS[operation](values[first], values[second])
            else:
                x, y, z = (values[leaf] for leaf in (cut * 3)[:3])
                values[node] = x.ternary(self._table(node, dict(zip(cut, INPUT_TABLES, strict=False))), y, z)
        return self._netlist.outputs_from(values)


def _cuts_of(netlist: Netlist) -> dict[int, list[Cut]]:
    cuts: dict[int, list[Cut]] = {}

    def ways_to_use(node: int) -> list[Cut]:
        can_be_fused = node in cuts and netlist.gates[node].operation not in SHIFT_OPERATIONS
        return [(node,), *(cuts[node] if can_be_fused else ())]

    for node, (operation, first, second) in netlist.gates.items():
        unions = (tuple(sorted({*one, *other})) for one in ways_to_use(first) for other in ways_to_use(second))
        small = list(dict.fromkeys(cut for cut in unions if len(cut) <= len(INPUT_TABLES)))
        cuts[node] = [(first,)] if operation in SHIFT_OPERATIONS else small[:MOST_CUTS]
    return cuts


def _cheapest(cuts: dict[int, list[Cut]], users: Counter[int]) -> dict[int, Cut]:
    chosen, shares = dict[int, Cut](), dict[int, float]()

    def cost(cut: Cut) -> float:
        return 1 + sum(shares.get(leaf, 0) for leaf in cut)

    for node, candidates in cuts.items():
        chosen[node] = min(candidates, key=cost)
        shares[node] = cost(chosen[node]) / max(users[node], 1)
    return chosen
