"""Where the server listens, whom it believes, and the address that an invite can carry."""
