"""What the opponents say at big moments. No line claims a card, since none is chosen by one."""

from enum import IntEnum


class Moment(IntEnum):
    """From the opponent's side."""

    GREETING = 1
    WINS_BIG = 2
    LOSES_BIG = 3
    WINS_MATCH = 4
    LOSES_MATCH = 5


# For each opponent, its lines for each moment in turn.
_LINES = {
    "caller": (
        ("I came to see cards, dear.",),
        ("You never know until you look!", "Curiosity pays.", "And they tell me to fold more."),
        ("Well, now I know.", "Worth every chip.", "I'd do it again, too."),
        ("What a lovely game!",),
        ("No regrets. Same time tomorrow?",),
    ),
    "folder": (
        ("Small pots, please.",),
        ("Oh! Is all that mine?", "My hands are shaking.", "Patience pays."),
        ("I knew I should have stayed out.", "Oh dear. Oh dear, oh dear.", "Never again."),
        ("I won? Are you sure?",),
        ("At least it's over.",),
    ),
    "bluffer": (
        ("Would I lie to you?",),
        ("Never in doubt!", "It's all in the moustache.", "Fortune loves the bold."),
        ("All part of the plan.", "A loan, my friend. Only a loan.", "I meant to do that."),
        ("And for my next trick, I vanish with your chips.",),
        ("You saw through me. How rude!",),
    ),
    "classic": (
        ("Good luck. Let's play.",),
        ("By the book.", "That will do nicely.", "Steady does it."),
        ("Well played.", "The book said otherwise.", "That one stings."),
        ("A good game. Thank you.",),
        ("You earned that. Well done.",),
    ),
    "expert": (
        ("Shall we begin?",),
        ("One round proves nothing.", "As the odds allow.", "Noted."),
        ("Variance.", "I would play it the same way.", "It evens out."),
        ("The long run came early.",),
        ("Well played. A small sample, but well played.",),
    ),
    "shark": (
        ("Go on. Show me how you play.",),
        ("Delicious.", "I do love a big pot.", "Come a little closer."),
        ("Enjoy it. I'm taking notes.", "That told me plenty.", "I'll remember that."),
        ("Come back soon. I won't forget you.",),
        ("You got away, this time.",),
    ),
}


def remark(opponent: str, moment: Moment, round_number: int) -> str:
    """Empty for a bot that has no character."""
    if opponent not in _LINES:
        return ""
    lines = _LINES[opponent][moment - 1]
    return lines[round_number % len(lines)]
