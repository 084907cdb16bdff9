"""The course. The tests play every lesson, and check each answer with the coach."""

from fivecard.presentation.learn.exercises import (
    DRAW,
    Comparison,
    Deal,
    Lead,
    Lesson,
    Play,
    Quiz,
    TableOfSix,
    any_hand,
    four_to_a_flush,
    high_card,
    made,
    pair,
)
from fivecard.ranking import Category

NOTHING, SMALL_PAIR, GOOD_PAIR = high_card("J"), pair("2", "6"), pair("8", "A")
TWO_PAIR, THREE_OF_A_KIND = made(Category.TWO_PAIR), made(Category.THREE_OF_A_KIND)
STRAIGHT, FLUSH = made(Category.STRAIGHT), made(Category.FLUSH)
STRAIGHT_OR_FLUSH = made(Category.STRAIGHT, Category.FLUSH)
TWO_PAIR_OR_BETTER = made(*(each for each in Category if each >= Category.TWO_PAIR))
YOUR_MOVE = "What do you do?"

# Spots that several lessons end with.

FOLD_NOTHING = Deal(
    "headsup", "caller", NOTHING, GOOD_PAIR, "they",
    (
        "bet 10",
        Play(
            "The Caller bets 10, and you hold {hand}.", YOUR_MOVE, "fold",
            "Yes. With nothing, a fold saves you 10 chips.",
            {
                "call": "A call pays 10 to show {hand}, which almost never wins.",
                "raise": "The Caller hates to fold, so a raise would only lose you more.",
            },
        ),
    ),
)  # fmt: skip
CHECK_NOTHING = Deal(
    "headsup", "caller", NOTHING, SMALL_PAIR, "you",
    (
        Play(
            "You are first to act against the Caller, with {hand}.", YOUR_MOVE, "check",
            "Yes. You lost the hand, but it cost you nothing.",
            {"bet": "The Caller would match your bet with almost anything, and beat {hand}."},
        ),
        "check",
    ),
)  # fmt: skip
BET_A_GOOD_HAND = Deal(
    "headsup", "caller", GOOD_PAIR, SMALL_PAIR, "they",
    (
        "check",
        Play(
            "The Caller checks, and you hold {hand}.", YOUR_MOVE, "bet",
            "Yes. A worse hand paid you 20 more than a check would have won.",
            {"check": "A check wins only the 10 in the pot, and {hand} is good enough to ask for more."},
        ),
        "call",
    ),
)  # fmt: skip
RAISE_A_GREAT_HAND = Deal(
    "headsup", "caller", THREE_OF_A_KIND, pair("8", "K"), "they",
    (
        "bet 5",
        Play(
            "The Caller bets 5, and you hold {hand}.", YOUR_MOVE, "raise",
            "Yes. With a hand this good, make the pot as large as you can.",
            {
                "fold": "Never that! Three of a kind beats 97 hands in 100.",
                "call": "A call wins a small pot. You are almost surely ahead, so ask for more.",
            },
        ),
        "call",
    ),
)  # fmt: skip
FOLD_A_SMALL_PAIR = Deal(
    "headsup", "classic", SMALL_PAIR, GOOD_PAIR, "they",
    (
        "bet 10",
        Play(
            "Classic seldom bluffs. It bets 10, and you hold {hand}.", YOUR_MOVE, "fold",
            "Yes. When Classic bets, it nearly always has a higher pair or better.",
            {
                "call": "At this price you must win 1 time in 3, but {hand} beats only a rare bluff.",
                "raise": "Classic has shown a good hand, and would not give it up.",
            },
        ),
    ),
)  # fmt: skip

HANDS = Lesson(
    "hands", "Which hand wins", "Pairs, straights, flushes and kickers.", "9h 9s Kd",
    (
        Comparison(
            "A poker hand is five cards. Two cards of one rank make a pair, and any pair beats a hand "
            "that has none.",
            "Ac Qd 9s 6h 3c", "5h 5s Jd 8c 2d",
            "That hand has an ace, but no two of its cards match. The other has two fives.",
        ),
        Comparison(
            "The higher pair wins. From the lowest, the ranks are 2 to 10, jack, queen, king and ace.",
            "Kh Kc 7d 4s 2h", "Js Jd Ah 9c 6s",
            "Only the pairs count here, not the ace beside them, and kings are higher than jacks.",
        ),
        Comparison(
            "Two pair beats one pair, and three of a kind beats them both.",
            "4c 4d 4s Th 7c", "Ah As Qd Qc 8h",
            "Aces and queens look grand, but they are only two pair. Any three of a kind beats that.",
        ),
        Comparison(
            "Next comes a straight, which is five ranks in a row. Above it is a flush: five of one suit.",
            "9c Td Jh Qs Kc", "2h 5h 7h 9h Qh",
            "That is a straight. The other hand is all hearts, and a flush beats a straight.",
        ),
        Comparison(
            "A full house is three of a kind and a pair. It beats a flush, and loses only to four of a kind "
            "and a straight flush.",
            "3s 3h 3d 8c 8s", "Ad Kd Td 6d 4d",
            "That is a flush. The other hand has three threes and two eights: a full house.",
        ),
        Comparison(
            "When the pairs are the same, the highest other card decides. It is called the kicker.",
            "Ts Td Qc 8d 7s", "Th Tc Ad 4s 2c",
            "Both have tens, so look at the highest card beside them. An ace beats a queen.",
        ),
    ),
    (
        Comparison("Now with freshly dealt cards, and no help.", pair("2", "A"), pair("2", "A")),
        Comparison("One more.", TWO_PAIR_OR_BETTER, TWO_PAIR_OR_BETTER),
    ),
    "You can tell which hand wins. The rankings are always one tap away, in the rules.",
    Lead("Try it in Poker, the solitaire", "play", "poker"),
)  # fmt: skip

MOVES = Lesson(
    "moves", "Check, bet, call, raise, fold", "The five moves, and what each does to the pot.", "Ah ?? ??",
    (
        Deal(
            "headsup", "caller", NOTHING, SMALL_PAIR, "you",
            (
                Play(
                    "You play for the chips in the middle, which are the pot. Your hand is poor. To check is "
                    "to pass, and it is free.",
                    "Check.", "check",
                    "The Caller checked too, so the cards were shown. It won the pot of 10, and you paid "
                    "nothing.",
                    {"bet": "That would risk 20 chips on {hand}. Pass for free instead."},
                ),
                "check",
            ),
        ),
        Deal(
            "headsup", "caller", TWO_PAIR, GOOD_PAIR, "you",
            (
                Play(
                    "Two pair is a good hand. To bet is to add chips to the pot. The other player must match "
                    "them, or give up.",
                    "Bet 20.", "bet",
                    "Your 20 and the Caller's 20 took the pot from 10 to 50, and it is all yours.",
                    {"check": "A check would leave the pot at 10. With a good hand, you want it larger."},
                ),
                "call",
            ),
        ),
        Deal(
            "headsup", "caller", pair("J"), pair("8", "T"), "they",
            (
                "bet 5",
                Play(
                    "Now the Caller has bet 5, and your jacks are a fair hand. To call is to match a bet, "
                    "and see who wins.",
                    "Call 5.", "call",
                    "Your 5 made the pot 20, and your jacks won it.",
                    {
                        "fold": "That gives up a pot of 15, when it costs only 5 to try for it.",
                        "raise": "Jacks are fair, but not good enough to risk 45. Just match the bet.",
                    },
                ),
            ),
        ),
        Deal(
            "headsup", "caller", THREE_OF_A_KIND, pair("Q", "K"), "they",
            (
                "bet 5",
                Play(
                    "The Caller bets 5 again, but now your hand is excellent. To raise is to match a bet and "
                    "add more.",
                    "Raise to 45.", "raise",
                    "You matched 5 and added 40. The Caller paid that too, and the pot grew to 100.",
                    {
                        "fold": "That throws away three of a kind, which beats 97 hands in 100.",
                        "call": "A call makes the pot only 20. A hand this good deserves more.",
                    },
                ),
                "call",
            ),
        ),
        Deal(
            "headsup", "caller", NOTHING, GOOD_PAIR, "they",
            (
                "bet 10",
                Play(
                    "The Caller bets 10, and you have nothing. To fold is to give up your cards, and pay no "
                    "more.",
                    "Fold.", "fold",
                    "The Caller took the pot, and no cards were shown. Good players fold often.",
                    {
                        "call": "That pays 10 more with a hand that almost never wins.",
                        "raise": "That risks 70 with nothing, against a player who hates to fold.",
                    },
                ),
            ),
        ),
    ),
    (BET_A_GOOD_HAND, FOLD_NOTHING),
    "Bet or raise with a good hand, call with a fair one, and check or fold with a poor one.",
    Lead("Practise: call or fold", "practice", "headsup", "call-or-fold"),
)  # fmt: skip

ROUND = Lesson(
    "round", "A round of Heads-Up", "From the ante to the showdown.", "Qs Qh Qd",
    (
        Deal(
            "headsup", "caller", made(Category.FULL_HOUSE), THREE_OF_A_KIND, "you",
            (
                Quiz(
                    "A round begins with the ante, which you take turns to pay. The Caller has paid 10, and "
                    "the cards are dealt.",
                    "How good is your hand?",
                    {
                        "Poor": "Look again: three of your cards match, and so do the other two.",
                        "Fair": "Better than that. A fair hand is one pair, and this is a full house.",
                        "Excellent": "Yes, a full house. The line under your cards always names your hand, "
                        "and says how many others it beats.",
                    },
                    "Excellent",
                ),
                Play(
                    "Whoever did not pay the ante acts first, and may check or bet. That is you.",
                    YOUR_MOVE, "bet",
                    "Good. The other player may now fold, call or raise, and the Caller raises.",
                    {"check": "If the Caller checked too, your full house would win only 10."},
                ),
                "raise to 45",
                Play(
                    "After a raise you have the last word. You may fold or call, but nobody raises again.",
                    YOUR_MOVE, "call",
                    "That is the showdown: the better hand takes the pot. Rounds go on until one player has "
                    "all the chips.",
                    {"fold": "A raise shows a good hand, but only 1 in 600 is a full house or better."},
                ),
            ),
        ),
    ),
    (CHECK_NOTHING, RAISE_A_GREAT_HAND),
    "That is all of Heads-Up: ante, deal, betting and showdown. In a match, you also choose how much to bet.",
    Lead("Play Heads-Up against the Caller", "opponent", "headsup", "caller"),
)  # fmt: skip

_MARK = "Choose the cards to throw away, then draw."
_TO_THE_DRAW = ("raise", "call", DRAW)

THE_DRAW = Lesson(
    "draw", "The draw", "What to keep. The blinds and the button.", "Kh Ks ??",
    (
        Deal(
            "draw", "caller", pair("K"), pair("2", "J"), "you",
            (
                Play(
                    "In Five-Card Draw, two forced bets called blinds start the pot. You have the button, "
                    "marked D, so you paid 5 and act first. The Caller paid 10.",
                    "Kings are a strong start. Raise.", "raise",
                    "The Caller calls. Then comes the draw, and it swaps three of its cards for new ones.",
                    {
                        "fold": "A pair of kings is ahead of nearly 9 hands in 10. Play it.",
                        "call": "A call only matches the 10. You are probably ahead, so make it pay more.",
                    },
                ),
                "call",
                DRAW,
                Play(
                    "Now you may swap any of your cards, once. Keep those that make your hand: the kings.",
                    _MARK, "draw",
                    "A third king! Now there is more betting, and the Caller checks.",
                    {
                        "breaks": "That throws away a king, and your pair with it.",
                        "keeps": "The other three cards do nothing for your pair. Swap them all, for three "
                        "chances to improve it.",
                    },
                ),
                "check",
                Play(
                    "After the draw the button acts last, and a bet is 20. You hold {hand}.",
                    YOUR_MOVE, "bet",
                    "Well played. For the next hand, the button and the blinds change sides.",
                    {"check": "A check goes straight to the showdown. Make the Caller pay 20 to see this."},
                ),
                "call",
            ),
            becomes=lambda hand: hand.describe().startswith("Three of a kind, kings"),
        ),
        Deal(
            "draw", "caller", four_to_a_flush, pair("2", "7"), "you",
            (
                "call", "check", DRAW,
                Play(
                    "You have no pair, but four of your cards are of one suit. A fifth would make a flush.",
                    _MARK, "draw",
                    "It came! That happens about 1 time in 5.",
                    {
                        "breaks": "Keep all four of that suit. With only three, a flush hardly ever comes.",
                        "keeps": "As it is, this hand is only {hand}. Swap the one card of another suit.",
                    },
                ),
            ),
            becomes=FLUSH,
        ),
        Deal(
            "draw", "caller", STRAIGHT, pair("2", "A"), "you",
            (
                *_TO_THE_DRAW,
                Play(
                    "You need not swap anything. To keep all five cards is to stand pat.",
                    "You hold {hand}. What do you keep?", "draw",
                    "Yes. A straight needs all five of its cards.",
                    {"breaks": "Without that card it is no longer a straight. Choose none, and stand pat."},
                ),
            ),
        ),
    ),
    (
        Deal(
            "draw", "caller", TWO_PAIR, pair("2", "A"), "you",
            (
                *_TO_THE_DRAW,
                Play(
                    "You hold {hand}.", _MARK, "draw",
                    "Yes. Keep both pairs, and draw one card for a full house.",
                    {
                        "breaks": "That breaks up a pair, and two pair usually wins as it is.",
                        "keeps": "The fifth card does nothing. Swap it, for a free chance of a full house.",
                    },
                ),
            ),
            becomes=any_hand,
        ),
        Deal(
            "draw", "caller", pair("9", "A"), pair("2", "A"), "you",
            (
                *_TO_THE_DRAW,
                Play(
                    "You hold {hand}.", _MARK, "draw",
                    "Yes. Keep the pair, and draw three.",
                    {
                        "breaks": "That breaks up your pair, which is the best thing in this hand.",
                        "keeps": "Each other card that you keep is one chance fewer to improve the pair.",
                    },
                ),
            ),
            becomes=any_hand,
        ),
    ),
    "Keep what makes your hand, and swap the rest. The next lessons are about winning.",
    Lead("Play Five-Card Draw against the Caller", "opponent", "draw", "caller"),
)  # fmt: skip

_HOW_OFTEN = "How often must you win, for a call to pay?"

PRICE = Lesson(
    "price", "The price of a call", "A cheap call need not win often.", "9c 9d ??",
    (
        Deal(
            "headsup", "classic", pair("9"), pair("7", "8"), "they",
            (
                "bet 5",
                Quiz(
                    "Every call has a price. Here you would pay 5, and the pot would then be 20.",
                    _HOW_OFTEN,
                    {
                        "1 in 2": "Less than that. Four such calls cost 20, and one win returns 20.",
                        "1 in 3": "Count your own 5 in the pot too. It is 5 out of 20.",
                        "1 in 4": "Yes: 5 out of 20. You can lose three such calls in four, and still "
                        "break even.",
                    },
                    "1 in 4",
                ),
                Play(
                    "Nines beat most hands, but Classic bets only good ones. Against those, you are ahead "
                    "a little more than 1 time in 4.",
                    YOUR_MOVE, "call",
                    "Yes, though only just. A cheap call can lose more often than not, and still pay.",
                    {
                        "fold": "You are probably behind, but you need only 1 win in 4, and you have that.",
                        "raise": "You are probably behind. The call is right only because it is cheap.",
                    },
                ),
            ),
        ),
        Deal(
            "headsup", "classic", pair("9"), pair("J", "A"), "they",
            (
                "bet 10",
                Quiz(
                    "Nines again, but the bet is larger. You would pay 10, and the pot would then be 30.",
                    _HOW_OFTEN,
                    {
                        "1 in 2": "Less than that. Three such calls cost 30, and one win returns 30.",
                        "1 in 3": "Yes: 10 out of 30. The larger the bet, the more often you must win.",
                        "1 in 4": "That was the price of the smaller bet. This one is 10 out of 30.",
                    },
                    "1 in 3",
                ),
                Play(
                    "Your nines are still ahead only a little more than 1 time in 4.",
                    YOUR_MOVE, "fold",
                    "Yes. The hand was the same, but the price was too high.",
                    {
                        "call": "You would need to win 1 time in 3, and nines fall short of that.",
                        "raise": "You are probably behind, and Classic does not fold its good hands.",
                    },
                ),
            ),
        ),
    ),
    (
        Deal(
            "headsup", "classic", pair("T"), pair("7", "A"), "they",
            (
                "bet 5",
                Play(
                    "Classic bets 5, and you hold {hand}.", YOUR_MOVE, "call",
                    "Yes. Win or lose this time, {hand} is ahead well over 1 time in 4.",
                    {
                        "fold": "The price is only 1 win in 4, and {hand} does better than that.",
                        "raise": "More than half of the hands that bet here beat {hand}. Keep it cheap.",
                    },
                ),
            ),
        ),
        FOLD_A_SMALL_PAIR,
    ),
    "Divide the call by the pot that it would make. Call if you win more often than that.",
    Lead("Practise: call or fold", "practice", "headsup", "call-or-fold"),
)  # fmt: skip

VALUE = Lesson(
    "value", "Betting a good hand", "Get paid by the hands that you beat.", "Ac Ad As",
    (
        Deal(
            "headsup", "caller", TWO_PAIR, SMALL_PAIR, "they",
            (
                "check",
                Quiz(
                    "Most of your winnings come from good hands that get called. A bet with one is a value "
                    "bet.",
                    "What do you hope that the Caller will do?",
                    {
                        "Fold": "Then you win only the 10 that a check would almost surely have won too.",
                        "Call": "Yes. You gain when a worse hand pays to see yours.",
                    },
                    "Call",
                ),
                Play(
                    "You can choose how much to bet. Pick the most that a worse hand will pay, and the "
                    "Caller pays almost anything.",
                    "Choose a size, and bet.", "bet",
                    "Yes. Against a player who hates to fold, bet your good hands big.",
                    {
                        "check": "That shows your two pair for free, and wins only 10.",
                        "too small": "It would pay that, but it would pay more too. Try twice the pot.",
                    },
                    size="chosen",
                ),
                "call",
            ),
        ),
        Deal(
            "headsup", "caller", high_card("K"), SMALL_PAIR, "you",
            (
                Play(
                    "Before you bet, ask which worse hands would call. You hold {hand}.",
                    YOUR_MOVE, "check",
                    "Yes. Most of the hands that would call beat yours, so a bet has no value.",
                    {"bet": "Few worse hands would call, and every better one would."},
                ),
                "check",
            ),
        ),
    ),
    (RAISE_A_GREAT_HAND, BET_A_GOOD_HAND),
    "Bet when worse hands will call, and bet as much as they will pay.",
    Lead("Practise: how much to bet", "practice", "headsup", "bet-size"),
)  # fmt: skip

BLUFF = Lesson(
    "bluff", "Bluffing", "Win with the worse hand, when it is likely to work.", "7c 2d ??",
    (
        Deal(
            "headsup", "folder", NOTHING, SMALL_PAIR, "you",
            (
                Quiz(
                    "A poor hand wins only if the other player folds. To bet with one is to bluff. Here you "
                    "would risk 5 to win 10.",
                    "How often must that work, to pay?",
                    {
                        "1 in 3": "Yes. One success wins 10, and that pays for two failures of 5.",
                        "1 in 2": "Less than that. A success wins twice what a failure loses.",
                        "Always": "It may well fail. One success wins 10, and a failure loses only 5.",
                    },
                    "1 in 3",
                ),
                Play(
                    "This is the Folder, who gives up against most bets. You hold {hand}.",
                    YOUR_MOVE, "bet",
                    "It folded a pair, which would have beaten you. Nobody sees what you had.",
                    {"check": "At a showdown {hand} almost always loses. A bet usually wins at once."},
                    size="half pot",
                ),
                "fold",
            ),
        ),
        Deal(
            "headsup", "caller", NOTHING, SMALL_PAIR, "they",
            (
                "check",
                Play(
                    "Your hand is as poor as before, but look at who is across the table.",
                    YOUR_MOVE, "check",
                    "Yes. Never bluff a player who will not fold.",
                    {"bet": "This bluff must work 1 time in 3, and the Caller folds far less often."},
                    size="half pot",
                ),
            ),
        ),
    ),
    (
        Deal(
            "headsup", "folder", NOTHING, high_card("A"), "they",
            (
                "check",
                Play(
                    "The Folder checks, and you hold {hand}.", YOUR_MOVE, "bet",
                    "Yes. Your hand was too poor to win any other way.",
                    {"check": "That gives up. The Folder has shown no strength, and folds to most bets."},
                    size="half pot",
                ),
                "fold",
            ),
        ),
        CHECK_NOTHING,
    ),
    "Bluff with your worst hands, and only against a player who can fold.",
    Lead("Bluff the Folder", "opponent", "headsup", "folder"),
)  # fmt: skip

_BET_INTO_THREE = Play(
    "Classic drew three cards and checked. You hold {hand}.", YOUR_MOVE, "bet",
    "Yes. It began with a pair at best, and its check says that it has not improved.",
    {"check": "Classic drew three and then checked, so you are almost surely ahead. Make it pay."},
)  # fmt: skip
_FOLD_TO_PAT = Play(
    "Classic stood pat, and now it bets. You hold {hand}.", YOUR_MOVE, "fold",
    "Yes. Your hand is usually a winner, but not against one that needed no card.",
    {
        "call": "A hand that stands pat is a straight or better, and that beats {hand}.",
        "raise": "It holds a straight or better. It would not fold, and you would lose 40.",
    },
)  # fmt: skip
_AGAINST_PAT = ("raise", "raise", "call", DRAW, DRAW, "bet")

READING = Lesson(
    "reading", "Reading a draw", "How many cards they take tells you what they hold.", "?? ?? ??",
    (
        Deal(
            "draw", "classic", pair("A"), pair("J", "K"), "you",
            (
                *_TO_THE_DRAW, DRAW, "check",
                Quiz(
                    "You never see the other player's new cards, only how many. Classic drew three.",
                    "What did it hold before the draw?",
                    {
                        "A pair at best": "Yes. It kept only two cards. A draw of two suggests three of a "
                        "kind, and a draw of one, two pair or four to a flush or a straight.",
                        "Two pair": "Two pair is four cards, so it would have drawn only one.",
                        "A straight": "A straight needs all five cards, so it would have drawn none.",
                    },
                    "A pair at best",
                ),
                _BET_INTO_THREE,
                "call",
            ),
        ),
        Deal(
            "draw", "classic", TWO_PAIR, STRAIGHT_OR_FLUSH, "you",
            (
                *_AGAINST_PAT,
                Quiz(
                    "This time Classic raised, and then drew no cards at all.",
                    "What does it hold?",
                    {
                        "A pair": "With a pair, it would have drawn three to improve it.",
                        "Three of a kind": "Then two of its cards would be spare, and it would have drawn.",
                        "A straight or better": "Yes. Only those hands use all five cards.",
                    },
                    "A straight or better",
                ),
                _FOLD_TO_PAT,
            ),
        ),
    ),
    (
        Deal("draw", "classic", pair("K", "A"), STRAIGHT_OR_FLUSH, "you", (*_AGAINST_PAT, _FOLD_TO_PAT)),
        Deal(
            "draw", "classic", TWO_PAIR, pair("J", "K"), "you",
            (*_TO_THE_DRAW, DRAW, "check", _BET_INTO_THREE, "call"),
        ),
    ),
    "The fewer cards they draw, the better the hand that they began with, or are hoping for.",
    Lead("Practise: call or fold after the draw", "practice", "draw", "call-or-fold"),
)  # fmt: skip

_CALL_THE_BLUFFER = {
    "fold": "More than half of the Bluffer's bets are bluffs, and {hand} beats those.",
    "raise": "A raise makes its bluffs fold, and is called only by better hands. Let it bluff, and call.",
}

HABITS = Lesson(
    "habits", "Using a habit", "The same cards call for different plays.", "4c 4h ??",
    (
        Deal(
            "headsup", "classic", pair("4"), GOOD_PAIR, "they",
            (
                "bet 10",
                Play(
                    "Most players have a habit that you can use. Classic's is honesty: it seldom bets "
                    "without a good pair. You hold {hand}.",
                    YOUR_MOVE, "fold",
                    "Yes. Believe an honest player, and you lose very little to its good hands.",
                    {
                        "call": "Fours beat only a bluff, and Classic bluffs far too seldom to pay for that.",
                        "raise": "Classic has a good pair or better, and would call you.",
                    },
                ),
            ),
        ),
        Deal(
            "headsup", "bluffer", pair("4"), NOTHING, "they",
            (
                "bet 10",
                Play(
                    "The same pair, and the same bet. But this is the Bluffer, who often bets with nothing.",
                    YOUR_MOVE, "call",
                    "Caught! Against a player who bluffs too much, call with any pair.",
                    _CALL_THE_BLUFFER,
                ),
            ),
        ),
        Deal(
            "headsup", "folder", pair("4"), pair("8", "Q"), "they",
            (
                "bet 10",
                Play(
                    "Fours once more. The Folder bets fair hands, but gives up all but the very best when "
                    "it is pushed.",
                    YOUR_MOVE, "raise",
                    "It folded the better hand. One pair of fours, three opponents, three different plays.",
                    {
                        "fold": "You are probably behind, but against the Folder that need not be the end.",
                        "call": "A call goes to a showdown, which fours usually lose. Give it the chance to "
                        "fold.",
                    },
                    size="half pot",
                ),
                "fold",
            ),
        ),
    ),
    (
        FOLD_NOTHING,
        Deal(
            "headsup", "bluffer", SMALL_PAIR, high_card("A"), "they",
            (
                "bet 10",
                Play(
                    "The Bluffer bets 10, and you hold {hand}.", YOUR_MOVE, "call",
                    "Yes. It was bluffing again.", _CALL_THE_BLUFFER,
                ),
            ),
        ),
    ),
    "Watch what each player does too often. Call a bluffer, push a folder, and never bluff a caller.",
    Lead("Catch the Bluffer", "opponent", "headsup", "bluffer"),
)  # fmt: skip

SIX = Lesson(
    "six", "A table of six", "More players, an all-in and a side pot.", "As Ah ??",
    (
        TableOfSix(
            (300, 300, 300, 300, 50, 300),
            {0: pair("A"), 2: pair("8", "K"), 4: made(Category.TWO_PAIR, Category.THREE_OF_A_KIND)},
            (
                "fold", "raise 50", "fold",
                Quiz(
                    "At Poker Night you may bet any part of your stack. The Bluffer had only 50, and has "
                    "gone all-in. You hold a pair of aces.",
                    "Raise, so that the others must pay more.",
                    {
                        "Fold": "Aces are the best pair of all, and the Bluffer may have nothing.",
                        "Call 50": "That lets the last two players in cheaply, and either might outdraw you.",
                        "Raise to 120": "The Caller pays 120 too. The Bluffer cannot, but it stays in.",
                    },
                    "Raise to 120",
                ),
                "raise 120", "fold", "call",
                Quiz(
                    "The main pot has 50 from each of you three, and a blind of 5. The other 70 from you and "
                    "from the Caller make a side pot.",
                    "What can the Bluffer win?",
                    {
                        "Only 50": "More than that: 50 from you and from the Caller too, and the blind.",
                        "Main pot": "Yes. It can win from each player only as much as it put in. Now you "
                        "all draw, and you keep your aces.",
                        "Both pots": "It put nothing in the side pot, and so it has no claim on that.",
                    },
                    "Main pot",
                ),
                DRAW, DRAW, DRAW, "check",
                Quiz(
                    "The Caller has checked, and you will too. Say that the Bluffer's hand is the best, "
                    "yours is second, and the Caller's is the worst.",
                    "Who takes the side pot?",
                    {
                        "The Bluffer": "Even the best hand wins only the pots that it paid into.",
                        "You": "Yes. Only you and the Caller play for it, so second best can still win.",
                        "Nobody": "Every pot is won. The side pot goes to the best hand that paid into it.",
                    },
                    "You",
                ),
                "check",
            ),
        ),
    ),
    (
        TableOfSix(
            (300,) * 6,
            {0: pair("2", "7")},
            (
                "raise 30", "call", "raise 100",
                Quiz(
                    "Classic has raised, the Bluffer has called, and the Expert has raised again. You hold "
                    "{hand}.",
                    YOUR_MOVE,
                    {
                        "Fold": "Yes. The more players there are, the better the hand that you need.",
                        "Call 100": "Three players like their cards. A small pair seldom beats them all.",
                        "Raise to 300": "That risks all your chips, and only better hands would call.",
                    },
                    "Fold",
                ),
                "fold",
            ),
        ),
        TableOfSix(
            (300, 300, 300, 40, 300, 100),
            {0: THREE_OF_A_KIND},
            (
                "raise 40", "fold", "raise 100",
                Quiz(
                    "Classic is all-in for 40, and the Expert for 100. Say that you call 100 with your "
                    "{hand}, and both blinds fold.",
                    "How large will the side pot be?",
                    {
                        "60": "That is only your part of it. The Expert put in 60 more than Classic, too.",
                        "120": "Yes: 60 each from you and the Expert, beyond the 40 that Classic matched.",
                        "200": "The first 40 from each of you goes in the main pot, with Classic's.",
                    },
                    "120",
                ),
                "call", "fold", "fold",
            ),
        ),
    ),
    "With more players you need a better hand, and a player who is all-in can win only what they matched.",
    Lead("Host a Poker Night", "night", "night"),
)  # fmt: skip

LESSONS = {
    lesson.name: lesson
    for lesson in (HANDS, MOVES, ROUND, THE_DRAW, PRICE, VALUE, BLUFF, READING, HABITS, SIX)
}
BASICS = 4
"""So many lessons leave a person able to play."""
FIRST_MATCH = Lead("Play the Caller", "opponent", "headsup", "caller")
"""Where the course ends."""
