"""All that crosses the network, as typed values. docs/protocol.md describes it."""
