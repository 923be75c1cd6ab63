"""The fixed limits. Each is well above what a café full of players behind one address needs."""

from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float


MAX_MESSAGE_BYTES = 8 * 1024  # from a client; it bounds nesting too
MAX_UNSENT_BYTES = 2 * 1024 * 1024  # to a client that has stopped reading; above the longest history
MAX_UNSENT_BYTES_IN_ALL = 32 * 1024 * 1024  # past it, the clients that are furthest behind are cut off
MAX_CHAT_BYTES_A_SEAT = 100_000  # in one game, as JSON
MAX_NAME_LENGTH = 20
MAX_PEOPLE_A_ROOM = 24
MAX_SPECTATORS_A_ROOM = 100
MAX_SOCKETS_A_DEVICE = 8
MAX_REPLAY_REQUESTS_AN_ADDRESS = 120  # under way at once: three classes of 40
MAX_WAITING_JOBS = 500  # for each worker
MAX_UPLOADED_BYTES = 512 * 1024 * 1024  # on disk at once; past it, only ordinary records are taken
ORDINARY_RECORD_BYTES = 2 * 1024 * 1024  # above a game in which every seat chats all that it may
MAX_ROSTER_CHANGES_A_GAME = 500  # joins, pauses and the like; the host has as many again

HELLO_SECONDS = 10
UPLOAD_SECONDS = 60
DOWNLOAD_SECONDS = 120
HEARTBEAT_SECONDS = 20
TRANSFER_SECONDS = 600

# For each socket.
MESSAGES = Rate(20, 100)
HEAVY_MESSAGE = 10  # what a look, a hint or a transfer link counts as
# For each address.
REQUESTS = Rate(50, 1000)
STORED_BYTES = Rate(50_000, 10_000_000)  # moves are never held up by it
NEW_ROOMS = Rate(1 / 10, 100)
WRONG_CODES = Rate(1 / 5, 100)
REVIEWS = Rate(1 / 2, 200)  # uploads, and stored games that are not yet analysed
SMALL_JOBS = Rate(2, 200)  # QR codes, ruleset files and record downloads
