"""The results of the opponents that do not learn: the figures in docs/methods.md."""

from fivecard.bots import strategy
from fivecard.games.catalogue import opponent_title
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.exploit.best_response import exploit
from fivecard.games.headsup.opponents.simple import Easy

ANTE = 10
BALANCES = (20, 200, 10_000)
RIVALS = ("classic", "always-call", "always-all-in", "always-min-raise", "random")
COUNTERS = {
    "caller": ("bet four pots with good hands, and never bluff", Easy(bluffs=0, sizes=(4,))),
    "folder": ("bet every hand with no pair", Easy(bluffs=1)),
    "bluffer": ("call with three hands in four", Easy(calls=0.75)),
}


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def show_easy():
    row(
        "opponent",
        "counter",
        "plain play wins",
        "the counter wins",
        "Classic wins",
        "a perfect opponent wins",
    )
    row("---", "---", *["---:"] * 4)
    for name, (words, counter) in COUNTERS.items():
        easy = Entrant(strategy(name), name)
        chips = [
            chips_per_round(Entrant(bot, "rival"), easy) for bot in (Easy(), counter, strategy("classic"))
        ]
        best = exploit(easy).exploitability * ANTE
        row(opponent_title("headsup", name), words, *(f"{gain:+.2f}" for gain in chips), f"≥ {best:.2f}")


def show_results():
    row("bot", "balance", "exploitability", *(f"against {name}" for name in RIVALS))
    row("---", *["---:"] * (2 + len(RIVALS)))
    rivals = [Entrant(strategy(name), name) for name in RIVALS]
    for name in ("classic", "expert"):
        bot = Entrant(strategy(name), name)
        for balance in BALANCES:
            found = exploit(bot, balance=balance, ante=ANTE)
            share = f"{'≥ ' if found.lower_bound else ''}{found.exploitability:,.2%}"
            chips = [chips_per_round(bot, rival, balance=balance, ante=ANTE) for rival in rivals]
            row(
                opponent_title("headsup", name),
                f"{balance:,}",
                share,
                *(f"{gain:+,.2f}" if gain else "0" for gain in chips),
            )


if __name__ == "__main__":
    show_easy()
    print()
    show_results()
