import re
from pathlib import Path

import doubleface
from doubleface.text.catalogue import catalogue

WEB = Path(doubleface.__file__).with_name("web")


async def test_the_first_load_and_a_game_take_under_150_kb_from_one_origin(arrive, web_server):
    aoi = await arrive(language="ja")
    await aoi.quick_start("あおい")

    loads = await aoi.page.evaluate(
        """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
          .map(({ name, transferSize }) => [name, transferSize])"""
    )

    assert all(address.startswith(web_server.url) and size > 0 for address, size in loads)
    assert sum(size for _, size in loads) < 150_000


def test_every_key_that_the_client_names_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    keys = set(re.findall(r'\b(?:t|rich|openSheet|confirmFirst)\(\s*"([\w.]+)"', source))
    assert len(keys) > 100
    assert keys <= catalogue("en").keys()
