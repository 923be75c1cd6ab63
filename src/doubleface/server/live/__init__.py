"""Rooms in memory: their sockets, their turn at the store, their bots and clocks."""
