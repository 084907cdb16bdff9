"""A player at a browser, for the tests in web/browser."""

from pathlib import Path

import pytest

PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (640, 360), (768, 1024), (1280, 720)
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"

_MISFITS = """() => {
  const root = document.documentElement, misfits = [];
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) misfits.push("the page scrolls");
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}))
    .map((each) => [each.ariaLabel ?? (each.textContent || each.className), each.getBoundingClientRect()]);
  for (const [name, box] of boxes(".table :is(a, button, input, .slot, .caption, .chips)")) {
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      misfits.push(`${name} is off the screen`);
  }
  for (const [name, box] of boxes(".table :is(a, button, input)"))
    if (Math.min(box.width, box.height) < 43.5) misfits.push(`${name} is ${box.width} by ${box.height}`);
  const [[, felt]] = boxes(".board");
  for (const [name, box] of boxes(".board :is(.slot, .caption, .chips, .points)"))
    if (box.bottom > felt.bottom + 1 || box.right > felt.right + 1) misfits.push(`${name} is off the felt`);
  return misfits;
}"""


class Tab:
    """A page, and the errors that it has logged. A test fails if any is left at its end."""

    def __init__(self, page, server, address):
        self.page, self.server, self.address, self.errors = page, server, address, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._log)

    def _log(self, message):
        # Chromium asks for an icon for the bare manifest, which `api` opens.
        # A page that meets the coach still busy with the page before it asks again.
        expected = message.location["url"].endswith("favicon.ico") or "status of 429" in message.text
        if message.type == "error" and not expected:
            self.errors.append(message.text)

    def open(self, path=""):
        self.page.goto(self.address + path)
        return self

    def api(self, path, body=None):
        """A request from within the page, with its cookie."""
        if not self.page.url.startswith(self.address):
            self.open("manifest.json")
        return self.page.evaluate(
            """async ([address, body]) =>
                (await fetch(address, body ? {method: "POST", body: JSON.stringify(body)} : {})).json()""",
            [self.address + path, body],
        )

    def sit(self, game, settings=None, **start):
        """Open a table, as a player who has read its introduction and has animation off."""
        table = self.api("api/play", {"game": game, **start})["id"]
        self.change_settings(**{"animation": "off", "introduced_games": (game,), **(settings or {})})
        return self.open(f"table/{table}").ready()

    def change_settings(self, **changes):
        cookies = {each["name"]: each["value"] for each in self.page.context.cookies()}
        self.server.site.players.with_token(cookies[self.server.site.cookie]).room.settings.change(**changes)

    @property
    def table(self):
        return self.page.url.rpartition("/")[2]

    def stored(self):
        """The table as the server has it."""
        return self.api(f"api/tables/{self.table}/frames")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def choose(self, name):
        """Something from the table's menu."""
        self.button("Menu").click()
        self.page.locator("dialog").get_by_role("button", name=name, exact=True).click()

    def ready(self):
        """Wait until a move can be tapped, or the game is over."""
        self.page.wait_for_selector(".table[data-ready] [data-control], dialog.result", state="attached")
        return self

    @property
    def over(self):
        return bool(self.page.locator("dialog.result").count())

    def step(self):
        """Make the plainest move: go on, check or call, stand pat, find the winner, or fill a cell."""
        self.page.locator(".moves :is(.move-1, .primary), .squares .pick").first.click()
        return self.ready()

    def play_out(self):
        while not self.ready().over:
            self.step()
        return self.page.locator("dialog.result")

    def misfits(self):
        """What on a table is off the screen or too small for a thumb."""
        return self.page.evaluate(_MISFITS)

    def accessibility_faults(self):
        """What axe-core finds serious."""
        if not AXE.exists():
            pytest.skip("axe-core is missing: run `npm install`.")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        return [
            f"{fault['id']}: {node['html'][:160]} {node['failureSummary']}"
            for fault in found
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]

    def forgive(self, text):
        """Drop the logged errors that a test brought about on purpose."""
        self.errors[:] = [error for error in self.errors if text not in error]
