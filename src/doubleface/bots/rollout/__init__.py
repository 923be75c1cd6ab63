"""Compiled games between bots, which the lab and the replay's analysis share."""
