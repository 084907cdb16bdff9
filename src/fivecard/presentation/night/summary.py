"""What an evening came to, and the list of a player's evenings."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

import msgspec

from fivecard.games.night.evening import DealtHand, Phase, Player
from fivecard.games.night.luck import HANDS_FOR_LUCK, Luck
from fivecard.games.night.results import best_hand_shown, biggest_pot, fewest_handovers
from fivecard.presentation.night import words
from fivecard.presentation.night.evening import Looking
from fivecard.presentation.night.frame import Choice, Highlight, Standing, Summary
from fivecard.presentation.night.guide import slots_of
from fivecard.ranking.hand import sorted_cards
from fivecard.session import night
from fivecard.storage.tables import TableRow
from fivecard.text import count, percent, signed

_NO_MONEY = "These are chips. fivecard handles no money."
_LUCK = (
    "The deal is the share of all hands that a player's first five cards beat, on average: 50% is ordinary."
    " The draw is the chips that their new cards won or lost, against average ones."
)


def summary_of(looking: Looking, hands: Sequence[DealtHand], luck: Mapping[int, Luck]) -> Summary:
    """`hands` are the settled ones, and `luck` is by row of the ledger."""
    view, names = looking.view, looking.names
    ended, knockout = view.phase is Phase.ENDED, view.stakes.knockout
    ranked = sorted(view.players, key=lambda player: _rank(player, knockout))

    def standing(player: Player) -> Standing:
        place = 1 + sum(_rank(other, knockout) < _rank(player, knockout) for other in ranked)
        about = f"Bought {player.bought:,} · {'left with' if player.seat is None else 'has'} {player.chips:,}"
        row, net = player.row, player.net
        return Standing(
            str(place),
            names[row],
            looking.pictures[row],
            about,
            signed(net),
            words.tone_of(net),
            player is view.you,
        )

    standings = tuple(map(standing, ranked))
    handovers = tuple(
        f"{names[giver]} owes {names[taker]} {count(chips, 'chip')}."
        for giver, taker, chips in fewest_handovers([player.net for player in view.players])
    )
    lucky = [
        (names[p.row], percent(luck[p.row].deal), signed(round(luck[p.row].draw)))
        for p in ranked
        if p.row in luck
    ]
    highlights = (*_highlights(hands, names), *_luckiest(luck, names))
    about = f"{words.kind_of_evening(view.stakes)} · {count(len(hands), 'hand')}"
    parts = (
        [f"Poker Night · {about}"],
        [f"{each.place}. {each.name} {each.net}" for each in standings],
        handovers,
        [f"{each.title}: {each.text}" for each in highlights],
    )
    files = (
        {"Save the ledger": "ledger.csv", "Save your hands": "hands.txt"} if looking.person and hands else {}
    )
    return Summary(
        headline=_headline(looking, standings)
        if ended and hands
        else "The evening is over"
        if ended
        else "The ledger",
        about=about,
        won=ended and bool(hands) and any(each.own and each.place == "1" for each in standings),
        standings=standings,
        handovers=handovers,
        handover_note=_NO_MONEY,
        luck=(("", "The deal", "The draw"), *lucky) if lucky else (),
        luck_note=_LUCK
        if lucky
        else f"Luck is shown for those who played {HANDS_FOR_LUCK} hands."
        if ended and hands
        else "",
        highlights=highlights,
        text="\n\n".join("\n".join(lines) for lines in parts if lines),
        downloads=tuple(
            Choice(label, path=f"night/{looking.table.row.id}/{name}") for label, name in files.items()
        ),
    )


def _rank(player: Player, knockout: bool) -> tuple[int, int]:
    """The less, the better. In a knockout, those still in come first."""
    return (player.place, 0) if knockout and player.place else (0, -player.net)


def _headline(looking: Looking, standings: Sequence[Standing]) -> str:
    you, first = looking.view.you, [each.name for each in standings if each.place == "1"]
    if you and looking.view.stakes.knockout and you.place:
        alone = you.place == 1 and len(first) == 1
        return "You win the knockout!" if alone else f"You finish {words.ordinal(you.place)}"
    if you:
        chips = count(abs(you.net), "chip")
        return (
            f"You finish {chips} up"
            if you.net > 0
            else f"You finish {chips} down"
            if you.net
            else "You finish level"
        )
    return f"{first[0]} wins the evening" if len(first) == 1 else f"{words.listed(first)} share first place"


def _highlights(hands: Sequence[DealtHand], names: Sequence[str]) -> Iterator[Highlight]:
    if pot := biggest_pot(hands):
        winners = words.listed([names[row] for row in pot.winners])
        yield Highlight(
            "Biggest pot", f"{count(pot.chips, 'chip')} went to {winners} in hand {pot.hand_number:,}."
        )
    if best := best_hand_shown(hands):
        text = f"{names[best.row]} showed {words.hand_in_words(best.hand)}, in hand {best.hand_number:,}."
        yield Highlight("Best hand shown", text, slots_of(sorted_cards(best.hand)))


def _luckiest(luck: Mapping[int, Luck], names: Sequence[str]) -> Iterator[Highlight]:
    if len(luck) > 1:
        deal, draw = max(luck, key=lambda row: luck[row].deal), max(luck, key=lambda row: luck[row].draw)
        drew = f" {names[draw]} was the luckiest in the draw." if round(luck[draw].draw) > 0 else ""
        yield Highlight("Luckiest", f"{names[deal]} was dealt the best cards.{drew}")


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

    def line(row: TableRow) -> EveningLine:
        evening, made = (
            msgspec.json.decode(row.summary, type=night.Summary),
            datetime.fromtimestamp(row.made, zone),
        )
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

    return [line(row) for row in rows if row.game == night.GAME]
