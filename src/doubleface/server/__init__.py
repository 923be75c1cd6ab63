"""Rooms on the network. docs/architecture.md follows one move through these modules."""
