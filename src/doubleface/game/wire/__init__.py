"""What a seat sees, written as JSON by compiled code from the table's record and that seat's secrets.

The server sends these bytes as they are, and `View` decodes them, so both have the one source.
"""
