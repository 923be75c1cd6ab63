"""The system's Chromium, kept off the network."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.helpers.programs import installed

CHROMIUM = installed("chromium", "chromium-browser")
# A name for loopback that browsers do not treat as a secure context, as with a LAN address.
PLAIN_HTTP_HOST = "game.test"

# This list replaces Playwright's own, so it repeats those of its entries that matter here.
UNWANTED_FEATURES = (
    *("AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "PaintHolding"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades"),
    # These would use the network.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    "PreconnectToSearch",
    # For each new profile, these start processes and pages that cost as much as the game's own page.
    *("SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
)


@asynccontextmanager
async def launched(*more_arguments):
    arguments = [
        "--disable-background-networking",
        "--disable-component-update",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
        "--disable-sync",
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} 127.0.0.1",
        *more_arguments,
    ]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)
        try:
            yield browser
        finally:
            await browser.close()
