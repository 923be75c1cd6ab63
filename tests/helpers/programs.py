"""Finding the optional programs that tests use."""

import os
import shutil
from pathlib import Path

# Debian keeps these off an ordinary user's PATH.
_FOLDERS = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]


def installed(name, *other_names):
    """Its path, or None. Those listed in DOUBLEFACE_WITHOUT count as missing, as on a newcomer's machine."""
    if name in os.environ.get("DOUBLEFACE_WITHOUT", "").split(","):
        return None
    path = os.pathsep.join([*map(str, _FOLDERS), os.environ["PATH"]])
    return next(filter(None, (shutil.which(each, path=path) for each in (name, *other_names))), None)
