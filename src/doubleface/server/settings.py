"""What whoever runs the server can choose. `doubleface serve --help` describes each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8642
    lan: bool = False
    database: str | None = None
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    metrics_token: str | None = None
    retention_days: float = 0
    max_rooms: int = 200_000
    max_sockets: int = 20_000
    max_sockets_per_address: int = 1_000
    rate_factor: float = 1
    pace: float = 1
    host_grace: float = 15
    overdue: float = 60
    idle: float = 60
    asleep: float = 1800
