"""What an evening came to, and the list of a player's evenings."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from fivecard.games.night.evening import DealtHand, Phase, Player, Stakes
from fivecard.games.night.luck import HANDS_FOR_LUCK, Luck
from fivecard.games.night.results import Handover, best_hand_shown, biggest_pot, fewest_handovers
from fivecard.games.night.rules import SEATS
from fivecard.presentation.night import words
from fivecard.presentation.night.evening import Looking
from fivecard.presentation.night.frame import Choice, Highlight, Standing, Summary
from fivecard.presentation.night.guide import slots_of
from fivecard.ranking.hand import sorted_cards
from fivecard.session import night
from fivecard.session.night import EveningView
from fivecard.session.shared_table import summaries
from fivecard.storage.tables import TableRow
from fivecard.text import capital, count, percent, signed

_NO_MONEY = "These are chips. fivecard handles no money."
_FILES = {"ledger.csv": "Save the ledger", "hands.txt": "Save your hands"}
_NO_LUCK = f"Luck is shown only for those who played {HANDS_FOR_LUCK} hands or more."
_LUCK = (
    "The deal is the share of all hands that a player's first five cards beat, on average: 50% is ordinary."
    " The draw is the chips that their new cards won or lost, against average ones."
)


def summary_of(looking: Looking, hands: Sequence[DealtHand], luck: Mapping[int, Luck]) -> Summary:
    """`hands` are the settled ones, and `luck` is by row of the ledger."""
    view, names = looking.view, looking.names
    own, over = view.you.row if view.you else None, view.phase is Phase.ENDED and bool(hands)
    ranked = sorted(view.players, key=lambda player: _rank(player, view.stakes))
    places = {
        p.row: 1 + sum(_rank(other, view.stakes) < _rank(p, view.stakes) for other in ranked) for p in ranked
    }
    owed = fewest_handovers([player.net for player in view.players])
    about = f"{words.kind_of_evening(view.stakes)} · {count(len(hands), 'hand')}"

    def label(row: int) -> str:
        return "You" if row == own else names[row]

    def standing(player: Player) -> Standing:
        row, net = player.row, player.net
        chips = (
            f"Bought {player.bought:,} · {'Left with' if player.seat is None else 'Holds'} {player.chips:,}"
        )
        return Standing(
            places[row], label(row), looking.pictures[row], chips, signed(net), words.tone_of(net), row == own
        )

    chat = (
        [f"Poker Night · {about}"],
        [f"{places[player.row]}. {names[player.row]} {signed(player.net)}" for player in ranked],
        [_owes(handover, names, None) for handover in owed],
        [f"{each.title}: {each.text}" for each in _highlights(hands, luck, names)],
    )
    lucky = [
        (label(row), percent(luck[row].deal, 1), signed(round(luck[row].draw)))
        for row in places
        if row in luck
    ]
    files = _FILES.items() if looking.person and hands else ()
    return Summary(
        headline=_headline(view, [names[row] for row in places if places[row] == 1])
        if over
        else "The ledger",
        about=about,
        won=over and own is not None and places[own] == 1,
        standings=tuple(map(standing, ranked)),
        handovers=tuple(_owes(handover, names, own) for handover in owed),
        handover_note=_NO_MONEY,
        luck=(("", "The deal", "The draw"), *lucky) if lucky else (),
        luck_note=(_LUCK if lucky else _NO_LUCK) if over else "",
        highlights=tuple(
            _highlights(hands, luck, ["you" if row == own else name for row, name in enumerate(names)])
        ),
        text="\n\n".join("\n".join(lines) for lines in chat if lines),
        downloads=tuple(Choice(text, path=f"night/{looking.table.row.id}/{name}") for name, text in files),
    )


def _rank(player: Player, stakes: Stakes) -> tuple[int, int]:
    """The less, the better. In a knockout, those still in come first, and those who left its lobby last."""
    if stakes.knockout and not player.place and player.seat is None:
        return SEATS + 1, 0
    return (player.place, 0) if stakes.knockout and player.place else (0, -player.net)


def _headline(view: EveningView, first: Sequence[str]) -> str:
    """`first` are the names of those in first place."""
    if not (you := view.you):
        return (
            f"{first[0]} wins the evening" if len(first) == 1 else f"{words.listed(first)} share first place"
        )
    if you.place:
        alone = you.place == 1 and len(first) == 1
        return "You win the knockout!" if alone else f"You finish {words.ordinal(you.place)}"
    if not you.net:
        return "You finish level"
    chips = count(abs(you.net), "chip")
    return f"You finish {chips} up" if you.net > 0 else f"You finish {chips} down"


def _owes(handover: Handover, names: Sequence[str], own: int | None) -> str:
    giver, taker, chips = names[handover.giver], names[handover.taker], count(handover.chips, "chip")
    if own == handover.giver:
        return f"You owe {taker} {chips}."
    return f"{giver} owes you {chips}." if own == handover.taker else f"{giver} owes {taker} {chips}."


def _highlights(
    hands: Sequence[DealtHand], luck: Mapping[int, Luck], names: Sequence[str]
) -> Iterator[Highlight]:
    if len(luck) > 1:
        deal, draw = max(luck, key=lambda row: luck[row].deal), max(luck, key=lambda row: luck[row].draw)
        drew = f" The luckiest draws went to {names[draw]}." if round(luck[draw].draw) > 0 else ""
        yield Highlight("Luckiest", f"The best cards were dealt to {names[deal]}.{drew}")
    if pot := biggest_pot(hands):
        chips, winners = count(pot.chips, "chip"), words.listed([names[row] for row in pot.winners])
        yield Highlight("Biggest pot", f"{chips} went to {winners} in hand {pot.hand_number:,}.")
    if best := best_hand_shown(hands):
        hand = capital(words.hand_in_words(best.hand))
        text = f"{hand}, shown by {names[best.row]} in hand {best.hand_number:,}."
        yield Highlight("Best hand shown", text, slots_of(sorted_cards(best.hand)))


class EveningLine(NamedTuple):
    """An evening in a player's list."""

    id: str
    title: str
    state: str
    running: bool
    waits_for_you: bool


def evening_lines(rows: Sequence[TableRow], person: str, utc_offset: int | None) -> list[EveningLine]:
    """Of those among these tables that are Poker Nights. The offset is in minutes."""
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))

    def line(row: TableRow, evening: night.Summary) -> EveningLine:
        made = datetime.fromtimestamp(row.made, zone)
        net, place = evening.nets.get(person), evening.places.get(person)
        players = count(len(evening.seated) + evening.computers, "player")
        if evening.phase is Phase.LOBBY:
            state = [f"{players} in the lobby"]
        elif evening.phase is Phase.PLAYING:
            state = [f"Hand {evening.hands:,}", players]
        else:
            state = [f"Over after {count(evening.hands, 'hand')}"]
        if place:
            state.append(f"You came {words.ordinal(place)}")
        elif net:
            state.append(f"You are {net:,} up" if net > 0 else f"You are {-net:,} down")
        title = f"{'Knockout' if evening.knockout else 'Ring game'} of {made.day} {made:%B}"
        running = evening.phase is not Phase.ENDED and person in evening.seated
        return EveningLine(row.id, title, " · ".join(state), running, evening.turn == person)

    return [line(*each) for each in summaries(rows, [night.GAME], night.Summary)]
