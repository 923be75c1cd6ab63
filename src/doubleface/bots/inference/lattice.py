"""A lattice holds every story that fits what a seat knows, as the paths from its first node to its last.

It is built a layer at a time. Stories that reach the same state in a layer share a node, so it stays small.
"""

import numpy as np

from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.layout import Record

STATES = 1 << 15

# One entry is node number i and edge number i, so that a lattice is a single array.
# An edge's `weight` is its `prior` times the evidence for it; its `share` is the chance that it is true.
ENTRY = np.dtype(
    [
        ("source", "i4"),
        ("target", "i4"),
        ("label", "i4"),
        ("state", "i4"),
        ("prior", "f8"),
        ("weight", "f8"),
        ("share", "f8"),
        ("before", "f8"),
        ("after", "f8"),
    ],
    align=True,
)

# `layer` is the first node of the layer being built. `node_of` is never cleared: `link` checks what it reads.
BUILDER = np.dtype([("nodes", "i8"), ("edges", "i8"), ("layer", "i8"), ("node_of", "u4", (STATES,))])


@inlined
def begin(lattice: Record, builders: Record) -> Record:
    builder = builders[0]
    lattice[0]["state"] = 0
    builder["nodes"], builder["edges"], builder["layer"] = 1, 0, 0
    return builder


@inlined
def next_layer(builder: Record) -> tuple[int, int]:
    """Returns the range of the nodes to go on from."""
    first = builder["layer"]
    builder["layer"] = builder["nodes"]
    return first, builder["nodes"]


@inlined
def link(lattice: Record, builder: Record, source: int, state: int, prior: float, label: int) -> None:
    """Add an edge to the new layer's node for `state`."""
    node = np.int64(builder["node_of"][state])
    if node < builder["layer"] or node >= builder["nodes"] or lattice[node]["state"] != state:
        node = builder["nodes"]
        builder["nodes"] = node + 1
        builder["node_of"][state] = node
        lattice[node]["state"] = state
    edge = lattice[builder["edges"]]
    builder["edges"] += 1
    edge["source"], edge["target"], edge["label"] = source, node, label
    edge["prior"] = edge["weight"] = prior


@compiled
def sweep(lattice: Record, edges: int) -> float:
    """Find each edge's share by the forward-backward algorithm. Returns the weight of all stories."""
    last = lattice[edges - 1]["target"]
    for node in range(last + 1):
        lattice[node]["before"] = lattice[node]["after"] = 0.0
    lattice[0]["before"] = 1.0
    for index in range(edges):
        edge = lattice[index]
        lattice[np.uint32(edge["target"])]["before"] += (
            lattice[np.uint32(edge["source"])]["before"] * edge["weight"]
        )
    lattice[last]["after"] = 1.0 / lattice[last]["before"]
    for index in range(edges - 1, -1, -1):
        edge = lattice[index]
        source = lattice[np.uint32(edge["source"])]
        onward = edge["weight"] * lattice[np.uint32(edge["target"])]["after"]
        source["after"] += onward
        edge["share"] = source["before"] * onward
    return float(lattice[last]["before"])
