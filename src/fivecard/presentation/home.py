"""The screens that lead to a table: home, the ladder, and the rules."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.errors import OptionError
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.ranking import Hand
from fivecard.ranking.classes import HANDS, category_counts
from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.statistics import Results, best_scores, first_wins, results_of
from fivecard.storage.learning import PracticeRecord
from fivecard.text import capital, printable

NUMBERED_DEAL = "A number always deals the same cards, so the game counts as assisted."
_NO_RESULT = "No result yet"


class Tile(Struct, frozen=True):
    """A game on the home screen."""

    game: str
    title: str
    summary: str
    picture: tuple[str, ...]
    """Rows of cards. `??` is face down, and `..` an empty place."""
    has_ladder: bool
    has_practice: bool
    play: str = "Play"
    """The label of the button that opens the player's own game."""
    progress: tuple[str, ...] = ()
    today_done: bool = False

    @property
    def has_results(self) -> bool:
        return self.progress != (_NO_RESULT,)


def plain_tiles() -> list[Tile]:
    """To show until the record has been read."""
    return [
        Tile(
            entry.name, entry.title, entry.summary, entry.picture, bool(entry.opponents), bool(entry.trainer)
        )
        for entry in GAMES.values()
    ]


def home(room: Room) -> list[Tile]:
    return [
        replace(
            tile,
            play="Continue" if room.waiting(tile.game) else "Play",
            progress=_progress(room, entry_of(tile.game)),
            today_done=room.today().isoformat() in room.history.days(tile.game),
        )
        for tile in plain_tiles()
    ]


def _progress(room: Room, entry: Entry[View]) -> tuple[str, ...]:
    game = entry.name
    opponents = [opponent for name, opponent in room.totals.pairings() if name == game]
    results = _results([results_of(room.totals, game, opponent) for opponent in opponents])
    feats = []
    if entry.opponents:
        wins = first_wins(room, entry)
        feats += [f"best win: {each.title}" for each in entry.opponents.ladder if each.name in wins][-1:]
    elif entry.rules().score is not None:
        for past in room.history.recent(1, game):
            feats += [f"best score: {best:,}" for best in best_scores(room, past.setup)[:1]]
    elif (run := room.runs.of(game))[1]:
        feats.append(f"{run[0]:,} in a row, best run {run[1]:,}" if run[0] else f"best run: {run[1]:,}")
    feats += [f"rating {rating:,.0f}" for rating in PracticeRecord(room.database, game).ratings(1)]
    if days := daily.streak(room, game):
        feats.append(f"{days:,}-day streak")
    return (results or _NO_RESULT, *([capital(" · ".join(feats))] if feats else []))


def _results(pairs: list[tuple[Results, Results]]) -> str:
    """As "Won 3 of 5, and 1 of 2 assisted". Each pair is the unassisted results and the assisted."""
    won, played = (
        [sum(getattr(pair[at], name) for pair in pairs) for at in (0, 1)] for name in ("won", "played")
    )
    if not played[1]:
        return f"Won {won[0]:,} of {played[0]:,}" if played[0] else ""
    if not played[0]:
        return f"Won {won[1]:,} of {played[1]:,} assisted"
    return f"Won {won[0]:,} of {played[0]:,}, and {won[1]:,} of {played[1]:,} assisted"


class LadderEntry(Struct, frozen=True):
    name: str
    """Also its portrait's."""
    title: str
    style: str
    record: str
    state: Literal["beaten", "next", ""]
    badge: str
    """The state in words."""
    learns: bool
    remembers: bool
    forget: str
    """For one that learns, the label of the button that makes it forget."""

    @property
    def forget_warning(self) -> str:
        return f"{self.title} will lose all that it has learned about your play."


class Ladder(Struct, frozen=True):
    game: str
    title: str
    summary: str
    note: str
    opponents: tuple[LadderEntry, ...]
    """The easiest first, and last any bot of the user's own that this run has loaded."""
    presets: tuple[str, ...]
    """The names of the entry's presets. A match from the ladder is at one of them."""
    preset: str
    """The one that the player last chose, or else the first."""


def ladder(room: Room, game: str) -> Ladder:
    entry = entry_of(game)
    if not (opponents := entry.opponents):
        raise OptionError(f"{entry.title} has no opponent to choose.")
    names, wins = [each.name for each in opponents.ladder], first_wins(room, entry)
    beaten = [name for name in names if name in wins]
    # The one above the best that is beaten, or with the top beaten, the first that was skipped.
    above = names[names.index(beaten[-1]) + 1 :] if beaten else names
    following = next((name for name in (*above, *names) if name not in wins), None)

    def listed(name: str) -> LadderEntry:
        about, remembers = opponents.profile(name), bool(room.memories.of(game, name))
        state: Literal["beaten", "next", ""] = (
            "beaten" if name in beaten else "next" if name == following else ""
        )
        forget = "Make it forget you" if remembers else "It knows nothing of you"
        return LadderEntry(
            name,
            printable(capital(about.title)),
            about.style,
            _results([results_of(room.totals, game, name)]) or "Not played yet",
            state,
            {"beaten": "Beaten", "next": "Next", "": ""}[state],
            about.learns,
            remembers,
            forget if about.learns else "",
        )

    summary = f"You have beaten {len(beaten)} of {len(names)}." if following else "You have beaten them all!"
    if not beaten:
        summary = f"There are {len(names)} opponents to beat."
    liked = room.settings.current.games.get(game)
    chosen = (
        name for name, options in entry.presets.items() if liked and options.items() <= liked.options.items()
    )
    own = [name for name, its_game in room.custom_bots.items() if its_game == game]
    return Ladder(
        game,
        f"The {entry.title} ladder",
        summary,
        "Win a quick match, or a longer one, with no help, and the opponent's trophy is yours.",
        tuple(map(listed, (*names, *own))),
        tuple(entry.presets),
        next(chosen, next(iter(entry.presets))),
    )


class Ranking(Struct, frozen=True):
    name: str
    cards: tuple[str, ...]
    meaning: str
    odds: str


RANKINGS_NOTE = (
    "Within a category the higher ranks win, and every kicker counts. Suits never break a tie. "
    "The ace plays low only in A-2-3-4-5, and straights do not wrap."
)
FAIR_PLAY = (
    "The computer cannot cheat: its strategy is never shown a card. It says what it would do with "
    "every hand, and the dealer looks up the one that it holds."
)
_EXAMPLES = {
    "As Ks Qs Js Ts": "Ten to ace, all of one suit",
    "9h 8h 7h 6h 5h": "Five in a row, all of one suit",
    "Qs Qh Qd Qc 4d": "Four cards of one rank",
    "Ks Kd Kc 7h 7s": "Three of one rank and two of another",
    "Ad Jd 8d 6d 2d": "Five of one suit",
    "Tc 9d 8s 7h 6c": "Five in a row",
    "8s 8h 8c Kd 3s": "Three cards of one rank",
    "Jh Jc 4s 4d Ac": "Two of one rank and two of another",
    "Th Ts Kc 6d 2h": "Two cards of one rank",
    "Ah Qc 9s 5d 3c": "None of the above",
}


def rankings() -> list[Ranking]:
    """The ten categories, the best first."""
    listed = []
    for cards, meaning in _EXAMPLES.items():
        category = Hand.parse(cards).category
        odds = HANDS / category_counts()[category]
        one_in = f"1 hand in {odds:.1f}" if odds < 10 else f"1 hand in {odds:,.0f}"
        listed.append(Ranking(str(category).capitalize(), tuple(cards.split()), meaning, one_in))
    return listed
