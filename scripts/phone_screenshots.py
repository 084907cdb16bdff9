"""Takes docs/images/phone*.jpg from the real pages, playing numbered deals. It needs Chromium on PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from fivecard.web.server import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
READY = ".table[data-ready] [data-control]"


def follow_hints(page: Page, address: str, moves: int, **start: str) -> None:
    """Open a new table at which the coach has made that many moves."""
    table = page.request.post(f"{address}api/play", data=start).json()
    routes = f"{address}api/tables/{table['id']}"
    for _ in range(moves):
        table = page.request.post(f"{routes}/hint", data={"version": table["version"]}).json()
        move = {"version": table["version"], "move": table["hint"]["move"]}
        table = page.request.post(f"{routes}/play", data=move).json()
    page.request.post(
        f"{routes}/commands", data={"version": table["version"], "command": "dismiss_introduction"}
    )
    page.goto(f"{address}table/{table['id']}")
    page.wait_for_selector(READY)


def save(page: Page, name: str) -> None:
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=80)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), port=0) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = {"width": 390, "height": 780}
        page = browser.new_page(viewport=phone, device_scale_factor=1.5, reduced_motion="reduce")
        address = server.address.direct[0]

        follow_hints(page, address, 4, game="headsup", opponent="bluffer", deal="344")
        save(page, "phone-headsup")

        follow_hints(page, address, 4, game="draw", opponent="expert", deal="7")
        page.get_by_role("button", name="Hint").click()
        page.get_by_role("button", name="Close the hint").click()
        save(page, "phone-draw")

        follow_hints(page, address, 17, game="squares", deal="3")
        save(page, "phone-squares")

        page.goto(address)
        save(page, "phone-home")


if __name__ == "__main__":
    main()
