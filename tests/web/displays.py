"""Screens and browser settings, and what cannot be read or reached on them."""

import asyncio
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pytest

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
# The parts of a game that have more to show than they have room for.
SCROLLING = """() => [...document.querySelectorAll(".table, .seats, .dock")]
  .filter((part) => getComputedStyle(part).overflowY === "auto" && part.scrollHeight > part.clientHeight + 1)
  .map((part) => part.className)"""
_font_settings = WeakKeyDictionary()  # by person


def slow(*values):
    """One more display or language for a check that `make test` makes on another."""
    return pytest.param(*values, marks=pytest.mark.slow)


class Display(NamedTuple):
    """`font` is the browser's default font size."""

    width: int
    height: int
    font: int = 16
    zoom: float = 1
    forced_colours: bool = False

    def __str__(self):
        settings = [f"{self.font}px"] * (self.font != 16) + [f"{self.zoom:.0%}"] * (self.zoom != 1)
        return " ".join([f"{self.width}x{self.height}", *settings, *["forced"] * self.forced_colours])

    @property
    def size(self):
        """In CSS pixels, of which a zoomed page has fewer."""
        return {"width": round(self.width / self.zoom), "height": round(self.height / self.zoom)}

    async def show(self, person):
        page = person.page
        if person not in _font_settings:
            _font_settings[person] = await person.devtools()
        await asyncio.gather(
            page.set_viewport_size(self.size),
            page.emulate_media(forced_colors="active" if self.forced_colours else "none"),
            _font_settings[person].send("Page.setFontSizes", {"fontSizes": {"standard": self.font}}),
        )


async def layout_faults(person, names=None):
    """With `names`, every player's name on the screen must be one of them."""
    await person.find(".shield").wait_for(state="detached")
    return await person.page.evaluate(LAYOUT_FAULTS, person.page.viewport_size | {"names": names})
