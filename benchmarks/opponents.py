"""Exploitability and head-to-head results of Classic and the Expert: the table in docs/opponents.md."""

from fivecard.bots import strategy
from fivecard.games.headsup.exploit.arena import chips_per_round
from fivecard.games.headsup.exploit.best_response import exploit
from fivecard.games.headsup.exploit.payoffs import Entrant
from fivecard.games.headsup.opponents.registry import OPPONENTS, title

ANTE = 10
BALANCES = (20, 200, 10_000)
RIVALS = ("classic", "always-call", "always-all-in", "always-min-raise", "random")


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def main():
    row("bot", "balance", "exploitability", *(f"against {name}" for name in RIVALS))
    row("---", *["---:"] * (2 + len(RIVALS)))
    rivals = [Entrant(strategy(name), name) for name in RIVALS]
    for name in OPPONENTS:
        bot = Entrant(strategy(name), name)
        for balance in BALANCES:
            found = exploit(*bot, balance=balance, ante=ANTE)
            share = f"{'≥ ' if found.lower_bound else ''}{found.exploitability:,.2%}"
            chips = [chips_per_round(bot, rival, balance=balance, ante=ANTE) for rival in rivals]
            row(title(name), f"{balance:,}", share, *(f"{gain:+,.2f}" if gain else "0" for gain in chips))


if __name__ == "__main__":
    main()
