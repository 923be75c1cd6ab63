"""Rooms on the network. A move goes: `http.sockets`, `live.room`, `room.play`, `storage`, `live.audience`."""
