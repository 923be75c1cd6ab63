"""A newcomer in the guided game, who does only what the coach points at, and solves its two puzzles."""

from urllib.parse import urljoin

NEXT_CONTROL = "[data-pointed]:enabled, .coach-actions .primary"
SOLUTIONS = {
    "liar": [".coach-actions button:has(.seat-1)"],
    "hunt": ["button.held-card:has(.role-undercover)", "button.spot:has(.kept)", ".confirm"],
}


async def lesson_of(person):
    """Waits until the coach has something to say."""
    return await person.find(".coach[data-lesson]").get_attribute("data-lesson")


async def lessons(person):
    """Yields the lesson's name before each press, up to and including the last lesson."""
    while (lesson := await lesson_of(person)) != "won":
        for selector in SOLUTIONS.get(lesson, [NEXT_CONTROL]):
            yield lesson
            await person.find(selector).click()
    yield lesson


async def skip_to(person, lesson):
    """From any page of the site."""
    await person.page.evaluate(
        "name => localStorage.setItem('doubleface.guide', JSON.stringify(name))", lesson
    )
    await person.page.goto(urljoin(person.page.url, "./?guide"))
    assert await lesson_of(person) == lesson
