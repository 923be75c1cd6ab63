"""The parts of benchmarks/server.py. All load goes to servers that it starts on loopback."""
