"""The bots' personas. The catalogue holds each one's name and lines."""

VOICES = ("fox", "owl", "bear", "cat", "tanuki")

# The wording of people's remarks.
PLAIN = "plain"
