"""A first visit from a phone on a slow link, beside an empty page. It needs Chromium on PATH.

A new browser opens Home and taps a game's Play. A table is playable once its cards are dealt and its moves
are unlocked. The bytes are all that crosses the link until nothing more is asked for, so they include the
rest of the deck and the sounds.

Then two friends play on plain loopback, with each move timed from the tap until the other's page draws it.
"""

import shutil
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from fivecard.games.catalogue import GAMES
from fivecard.web.server import Server

BITS_A_SECOND, LATENCY_MS, VISITS = 1_600_000, 150, 3
GOAL_SECONDS, GOAL_KB = 3, 1000
PLAYABLE = ".table[data-ready] [data-control]"
QUIET_SECONDS = 1
FRIENDS_MOVES = 40
TAP = """() => {
  const now = Date.now();
  document.querySelector(".moves :is(.move-1, .primary)").click();
  return now;
}"""
NOTE_DRAWING = """() => {
  window.drawn = new Promise((resolve) => {
    const painted = () => requestAnimationFrame(() => resolve(Date.now()));
    new MutationObserver(painted).observe(document.querySelector(".foot"), {childList: true});
  });
}"""


class EmptyPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<!doctype html><title>Empty</title><link rel=icon href=data:,>")

    def log_message(self, *_):
        pass


class SlowPhone:
    def __init__(self, context):
        self.page, self.bytes, self._last_heard = context.new_page(), 0, time.perf_counter()
        link, speed = context.new_cdp_session(self.page), BITS_A_SECOND / 8
        link.send("Network.enable")
        link.send(
            "Network.emulateNetworkConditions",
            {"offline": False, "latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed},
        )
        link.on("Network.loadingFinished", self._count)

    def _count(self, event):
        self.bytes += event["encodedDataLength"]
        self._last_heard = time.perf_counter()

    def seconds_to_open(self, address):
        start = time.perf_counter()
        self.page.goto(address)
        return time.perf_counter() - start

    def seconds_to_play(self, game):
        play = self.page.locator(f"form:has([name=game][value={game}]) button").first
        start = time.perf_counter()
        play.dispatch_event("click")
        self.page.wait_for_selector(PLAYABLE, state="attached")
        return time.perf_counter() - start

    def kilobytes_in_all(self):
        while time.perf_counter() < self._last_heard + QUIET_SECONDS:
            self.page.wait_for_timeout(100)
        return self.bytes / 1000


@contextmanager
def new_phone(browser):
    with browser.new_context(viewport={"width": 360, "height": 640}, device_scale_factor=3) as context:
        yield SlowPhone(context)


def empty_page(browser):
    with HTTPServer(("127.0.0.1", 0), EmptyPage) as server, new_phone(browser) as phone:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        seconds = phone.seconds_to_open(f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
        return seconds, phone.kilobytes_in_all()


def first_visit(browser, address, game):
    with new_phone(browser) as phone:
        home, table = phone.seconds_to_open(address), phone.seconds_to_play(game)
        phone.page.get_by_role("button", name="Got it").click()
        return home, table, phone.kilobytes_in_all()


def between_friends(browser, address):
    """The milliseconds that each move takes to show on the other screen."""
    host, guest = pages = [browser.new_page(viewport={"width": 360, "height": 640}) for _ in range(2)]
    host.goto(f"{address}friends/new?game=draw")
    for page, button in ((host, "Get the link"), (guest, "Sit down")):
        if page is guest:
            guest.goto(host.get_by_label("The link", exact=True).input_value())
        page.get_by_label("Your name").fill("Player")
        page.get_by_role("button", name=button).click()
    for _ in range(FRIENDS_MOVES):
        while sum(waits := [page.locator(".their-turn").count() for page in pages]) != 1:
            host.wait_for_timeout(100)
        mover, other = pages[waits.index(0)], pages[waits.index(1)]
        mover.wait_for_selector(".table[data-ready] .moves :is(.move-1, .primary:not(:text('Next')))")
        other.evaluate(NOTE_DRAWING)
        tapped = mover.evaluate(TAP)
        yield other.evaluate("drawn") - tapped
        host.wait_for_timeout(300)


def medians(measure, *arguments):
    return map(statistics.median, zip(*(measure(*arguments) for _ in range(VISITS)), strict=True))


def main():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("This benchmark needs Chromium on PATH.")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), port=0) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        print(f"At {BITS_A_SECOND / 1e6} Mbit/s and {LATENCY_MS} ms, the median of {VISITS} first visits.\n")
        print(f"| | page opens | tap to playable (goal {GOAL_SECONDS} s) | in all (goal {GOAL_KB:,} KB) |")
        print("|---|--:|--:|--:|")
        print("| an empty page | {:.2f} s | | {:.0f} KB |".format(*medians(empty_page, browser)))
        for game, entry in GAMES.items():
            home, table, kilobytes = medians(first_visit, browser, server.address.direct[0], game)
            print(
                f"| Home, then {entry.title} | {home:.2f} s | {table:.2f} s | {kilobytes:.0f} KB |",
                flush=True,
            )
        times = list(between_friends(browser, server.address.direct[0]))
        middle, most = statistics.median(times), max(times)
        print(f"\nA friend's move shows in {middle:.0f} ms, and the slowest of {len(times)} in {most} ms.")


if __name__ == "__main__":
    main()
