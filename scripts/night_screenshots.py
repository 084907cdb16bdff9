"""Takes docs/images/night-*.jpg from an evening of three people and three computer players."""

import re
import tempfile
from pathlib import Path
from shutil import which
from typing import Any
from unittest.mock import patch

from phone_screenshots import save
from playwright.sync_api import Page, sync_playwright

from fivecard.cards.shuffle import Secret
from fivecard.web.server import Server

PEOPLE = {"Ana": "Queen", "Bo": "Jack", "Chidi": "Crown"}
HANDS = 11


def sit_down(page: Page, address: str, name: str, button: str) -> None:
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("radio", name=PEOPLE[name]).check()
    page.get_by_role("button", name=button).click()
    page.wait_for_selector(".ring")


def frame_of(page: Page) -> Any:
    return page.evaluate("async (path) => (await fetch(path)).json()", f"/api/tables/{table_of(page)}")


def table_of(page: Page) -> str:
    return page.url.rpartition("/")[2]


def send(page: Page, move: str) -> None:
    post = "([path, body]) => fetch(path, {method: 'POST', body: JSON.stringify(body)}).then(({ok}) => ok)"
    body = {"version": frame_of(page)["version"], "move": move}
    assert page.evaluate(post, [f"/api/tables/{table_of(page)}/moves", body]), move


def play_on(pages: list[Page], *, bold: bool = False) -> None:
    """Whoever is to act keeps any pair, and calls a small bet or goes all in."""
    page = pages[frame_of(pages[0])["turn"]]
    frame = frame_of(page)
    spot, ranks = frame["spot"], [card[0] for card in frame["hand"]]
    if spot["drawing"]:
        singles = [str(at) for at, rank in enumerate(ranks) if ranks.count(rank) == 1]
        send(page, " ".join(["draw", *singles[:3]]))
    elif bold and spot["max_raise"]:
        send(page, f"raise {spot['max_raise']}")
    else:
        send(page, "call" if bold or spot["to_call"] <= 60 else "fold")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Secret, "new", lambda: Secret(11)),
        Server(Path(folder), port=0) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=which("chromium"))
        phone = {"width": 390, "height": 780}
        pages = [
            browser.new_page(viewport=phone, device_scale_factor=1.5, reduced_motion="reduce") for _ in PEOPLE
        ]
        host = pages[0]
        sit_down(host, server.address.link("night"), "Ana", "Open the table")
        link = host.locator(".own .address").inner_text()
        for page, name in zip(pages[1:], list(PEOPLE)[1:], strict=True):
            sit_down(page, link, name, "Sit down")
        for move in ("add expert", "add bluffer", "add caller", "start"):
            send(host, move)

        while (frame := frame_of(host))["round"] < HANDS or not (
            frame["spot"] and any(each["drawn"] for each in frame["seats"]) and not frame["spot"]["drawing"]
        ):
            play_on(pages)
        host.reload()
        host.wait_for_selector(".table[data-ready] .move-1")
        save(host, "night-turn")

        number = frame["round"] + 1
        while frame_of(host)["round"] < number:
            play_on(pages)
        send(host, "end")
        host.reload()
        while not frame_of(host)["outcome"]:
            play_on(pages, bold=True)
        host.locator(".pots .marked").wait_for(timeout=90_000)
        save(host, "night-showdown")
        host.get_by_role("heading", name=re.compile("You finish")).wait_for()
        host.locator(".confetti").wait_for(state="detached")
        save(host, "night-result")


if __name__ == "__main__":
    main()
