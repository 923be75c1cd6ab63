"""Rooms on the network. A move goes: `http.sockets` → `live.room` → `room` → `storage` → `live.audience`."""
