"""A lattice holds every *story*: every way that the game can have gone, for all that a seat knows.

Each is a path from the first node to the last. The lattice is built a layer at a time, and stories
that reach the same state in a layer share a node, so it stays small.
"""

from typing import NewType

import numpy as np

from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.record_types import Records

STATES = 1 << 15

# Entry i holds both node i and edge i, which are unrelated, so that a lattice is a single array.
ENTRY = np.dtype(
    [
        ("source", "i4"),
        ("target", "i4"),
        ("label", "i4"),  # what happens along the edge, as the lattice's maker packs that
        ("state", "i4"),  # of the node
        ("prior", "f8"),
        ("weight", "f8"),  # the prior times the evidence for it
        ("share", "f8"),  # the chance that the true story takes the edge
        ("before", "f8"),  # the weight of all paths to the node
        ("after", "f8"),  # the weight of all paths from the node, over that of all stories
    ],
    align=True,
)

BUILDER = np.dtype(
    [
        ("nodes", "i8"),
        ("edges", "i8"),
        ("layer", "i8"),  # the first node of the layer being built
        ("node_of", "u4", (STATES,)),  # by state; too large to clear, so `link` checks what it reads here
    ]
)
Builder = NewType("Builder", np.void)


@inlined
def begin(lattice: Records, builders: Records) -> Builder:
    builder: Builder = builders[0]
    lattice[0]["state"] = 0
    builder["nodes"], builder["edges"], builder["layer"] = 1, 0, 0
    return builder


@inlined
def next_layer(builder: Builder) -> tuple[int, int]:
    """Returns the range of the nodes to go on from."""
    first = builder["layer"]
    builder["layer"] = builder["nodes"]
    return first, builder["nodes"]


@inlined
def link(lattice: Records, builder: Builder, source: int, state: int, prior: float, label: int) -> None:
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
def sweep(lattice: Records, edges: int) -> float:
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
