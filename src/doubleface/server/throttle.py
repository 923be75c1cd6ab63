"""Token buckets."""

from time import monotonic

from doubleface.server.limits import Rate
from doubleface.values.errors import DoubleFaceError


class Bucket:
    __slots__ = ("_burst", "_filled_at", "_per_second", "_tokens")

    def __init__(self, rate: Rate, factor: float) -> None:
        self._per_second, self._burst = rate.per_second * factor, max(1, rate.burst * factor)
        self._tokens, self._filled_at = self._burst, monotonic()

    def tokens(self) -> float:
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._tokens

    def take(self, cost: float = 1) -> bool:
        if self.tokens() < 1:
            return False
        self._tokens -= cost
        return True

    def give_back(self) -> None:
        self._tokens = min(self._burst, self.tokens() + 1)

    def is_full(self) -> bool:
        return self.tokens() == self._burst


class Throttle:
    """A bucket for each address."""

    def __init__(self, rate: Rate, factor: float) -> None:
        self._rate, self._factor = rate, factor
        self._buckets: dict[str, Bucket] = {}
        self._sweep_at = 1024

    def take(self, address: str, cost: float = 1) -> bool:
        if address not in self._buckets:
            if len(self._buckets) >= self._sweep_at:
                self._buckets = {key: each for key, each in self._buckets.items() if not each.is_full()}
                self._sweep_at = 1024 + 2 * len(self._buckets)
            self._buckets[address] = Bucket(self._rate, self._factor)
        return self._buckets[address].take(cost)

    def give_back(self, address: str) -> None:
        if address in self._buckets:
            self._buckets[address].give_back()

    def spend(self, address: str) -> None:
        if not self.take(address):
            raise DoubleFaceError("too_fast")

    def is_spent(self, address: str) -> bool:
        return address in self._buckets and self._buckets[address].tokens() < 1
