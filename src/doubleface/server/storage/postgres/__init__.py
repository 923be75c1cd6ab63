"""The store that several nodes share."""
