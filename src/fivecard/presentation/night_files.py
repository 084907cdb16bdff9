"""The files that players take home from Poker Night: the ledger as CSV, and their hands for a tracker."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from fivecard.cards import Card
from fivecard.cards.notation import MEANT_AS_CARDS
from fivecard.engine.events import Action
from fivecard.games.night.evening import Player
from fivecard.games.night.events import Drew, Posted, Returned, Shown, Wagered, Won
from fivecard.games.night.rules import SEATS
from fivecard.games.night.view import NightView
from fivecard.presentation.names import distinct_names
from fivecard.ranking import Hand
from fivecard.ranking.hand import short_name
from fivecard.session.night import OwnHands, SeenHand
from fivecard.text import never_a_formula

_LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
_WAGERS = {
    Action.FOLD: "folds",
    Action.CHECK: "checks",
    Action.CALL: "calls {0.chips}",
    Action.BET: "bets {0.chips}",
    Action.RAISE: "raises {0.by} to {0.to}",
}
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_FORMAT_MARKS = str.maketrans("[]:*", "();×")


def ledger_csv(players: Sequence[Player], names: Sequence[str]) -> bytes:
    """With a byte-order mark, without which Excel garbles the names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("name", "bought", "chips", "net", "place"))
    writer.writerows((never_a_formula(names[p.row]), p.bought, p.chips, p.net, p.place) for p in players)
    return text.getvalue().encode("utf-8-sig")


def hand_histories(own: OwnHands, names: Sequence[str]) -> str:
    """One person's settled hands, in the PokerStars text format."""
    # A name must not pass for cards, or for a part of the format.
    plain = distinct_names(
        f"Player {row}" if re.search(MEANT_AS_CARDS, name) else name.translate(_FORMAT_MARKS)
        for row, name in enumerate(names, 1)
    )
    return "".join("\n".join(_history(own, hand, plain)) + "\n\n\n" for hand in own.hands())


def _history(own: OwnHands, hand: SeenHand, names: Sequence[str]) -> Iterator[str]:
    view = hand.view
    players = {seat: names[row] for seat, row in enumerate(hand.rows) if row is not None}
    yield from _heading(own, view)
    for seat, name in players.items():
        yield f"Seat {seat + 1}: {name} ({view.starting_stacks[seat]} in chips)"
    yield from _play(view, players)
    yield "*** SUMMARY ***"
    main, *side = (pot.chips for pot in view.pots)
    parts = "".join(
        f" {_pot_name(at, len(side)).capitalize()} {each}." for at, each in enumerate((main, *side))
    )
    yield f"Total pot {main + sum(side)}{parts if side else ''} | Rake 0"
    places = {"button": view.button, "small blind": view.small_blind_seat, "big blind": view.big_blind_seat}
    for seat, name in players.items():
        marks = "".join(f" ({place})" for place, holder in places.items() if holder == seat)
        yield f"Seat {seat + 1}: {name}{marks} {_result(view, seat)}"


def _heading(own: OwnHands, view: NightView) -> Iterator[str]:
    # Trackers drop a hand whose number they have seen, so each evening has numbers of its own.
    evening = 10**8 + int(own.table_id, 16) % (9 * 10**8)
    small, big = view.blinds
    stakes = f"({big}/{2 * big})" if view.limit == "fixed" else f"({small}/{big})"
    game = f"5 Card Draw {_LIMITS[view.limit]}"
    if own.stakes.knockout:
        level = (big // own.stakes.blinds[1]).bit_length()
        numeral = "X" * (level // 10) + _ROMAN_UNITS[level % 10]
        game = f"Tournament #{evening}, Freeroll  {game} - Level {numeral} {stakes}"
        table = f"'{evening} 1' {SEATS}-max"
    else:
        game, table = f" {game} {stakes}", f"'Poker Night {evening}' {SEATS}-max (Play Money)"
    dealt = datetime.fromtimestamp(own.dealt_at[view.round_number - 1], UTC)
    yield f"PokerStars Hand #{evening}{view.round_number:05}: {game} - {dealt:%Y/%m/%d %H:%M:%S} UTC"
    yield f"Table {table} Seat #{(view.button or 0) + 1} is the button"


def _play(view: NightView, players: dict[int, str]) -> Iterator[str]:
    assert view.seat is not None and view.dealt and view.hand
    showdown, side_pots = view.playing.count(True) > 1, len(view.pots) - 1
    for before, event in zip((None, *view.events), view.events, strict=False):
        all_in = " and is all-in" if isinstance(event, Posted | Wagered) and event.all_in else ""
        match event:
            case Posted(seat, chips, big):
                yield f"{players[seat]}: posts {'big' if big else 'small'} blind {chips}{all_in}"
                if big:
                    yield "*** DEALING HANDS ***"
                    yield f"Dealt to {players[view.seat]} [{view.dealt}]"
            case Wagered(seat, action):
                yield f"{players[seat]}: {_WAGERS[action].format(event)}{all_in}"
            case Returned(seat, chips):
                yield f"Uncalled bet ({chips}) returned to {players[seat]}"
            case Drew(seat, count) if seat == view.seat:
                yield from _draw(players[seat], count, view.dealt, view.hand)
            case Drew(seat, count):
                yield from _draw(players[seat], count)
            case Shown(seat, hand):
                if showdown and not isinstance(before, Shown):
                    yield "*** SHOW DOWN ***"
                yield f"{players[seat]}: shows [{hand}] ({short_name(hand).lower()})"
            case Won(pot, shares=shares):
                for seat, chips in shares:
                    yield f"{players[seat]} collected {chips} from {_pot_name(pot, side_pots)}"


def _draw(name: str, count: int, dealt: Hand | None = None, hand: Hand | None = None) -> Iterator[str]:
    """With the cards, for the player whose history it is."""
    if not count:
        yield f"{name}: stands pat" + (f" on [{hand}]" if hand else "")
        return
    discards = f"{name}: discards {count} card{'s' if count > 1 else ''}"
    if not (dealt and hand):
        yield discards
        return
    kept, new = [card for card in hand if card in dealt], [card for card in hand if card not in dealt]
    yield f"{discards} {_bracketed([card for card in dealt if card not in hand])}"
    yield f"Dealt to {name} {' '.join(_bracketed(cards) for cards in (kept, new) if cards)}"


def _result(view: NightView, seat: int) -> str:
    if not view.playing[seat]:
        return "folded before the Draw" if view.drawn[seat] is None else "folded after the Draw"
    won = view.gains[seat] + view.put_in[seat]
    if not (hand := view.shown[seat]):
        return f"collected ({won})"
    return f"showed [{hand}] and {f'won ({won})' if won else 'lost'} with {short_name(hand).lower()}"


def _pot_name(pot: int, side_pots: int) -> str:
    if not pot:
        return "main pot" if side_pots else "pot"
    return "side pot" if side_pots == 1 else f"side pot-{pot}"


def _bracketed(cards: Sequence[Card]) -> str:
    return f"[{' '.join(map(str, cards))}]"
