"""Simulation, balance reports and learning environments."""
