"""The short labels that the window and the pages share. Templates and scripts have them as `labels`."""

HOME, PRACTICE, HABITS, HISTORY, STATISTICS = "Home", "Practice", "Habits", "History", "Statistics"
SETTINGS, LADDER, CALENDAR, TODAYS_DEAL = "Settings", "Ladder", "Calendar", "Today's deal"
OPTIONS, OTHER_OPTIONS, OPPONENT, PLAY_A_FRIEND = "Options", "Other options", "Opponent", "Play a Friend"
BACK, CANCEL, CLOSE, START, GOT_IT, COPY, COPIED = (
    "Back",
    "Cancel",
    "Close",
    "Start",
    "Got it",
    "Copy",
    "Copied",
)
UNDO, REDO, RESTART, SHUFFLE, HINT, DEMO = "Undo", "Redo", "Restart", "Shuffle", "Hint", "Demo"
NEW_DEAL, DEAL_NUMBER, AMOUNT, RESULT = "New deal", "Deal number", "Amount", "Result"
LEAVE_YOUR_GAME, LEAVE_IT = "Leave your game?", "Leave it"
REVIEW, STEP_THROUGH, PLAY_ON = "Review", "Step through", "Play on"
TRY_AGAIN, NEXT_MISTAKE, SHOW_THE_ANSWER = "Try again", "Next mistake", "Show the answer"
STRATEGY_CHART, WHOSE_PLAY = "Strategy chart", "Whose play"
TO_THE_START, STEP_BACK, STEP_FORWARD, TO_THE_END = "To the start", "Step back", "Step forward", "To the end"
PLACE_IN_THE_GAME = "Place in the game"
GAME, MATCH, PAIRING = "Game", "Match", "Game and opponent"
MONTH_BEFORE, MONTH_AFTER = "The month before", "The month after"
LEARN, LEARN_POKER, ALL_LESSONS, CONTINUE = "Learn", "Learn poker", "All lessons", "Continue"
GLOSSARY, HAND_RANKINGS, POKER_NIGHT = "Glossary", "Hand rankings", "Poker Night"
ABOUT_POKER_NIGHT, ABOUT_A_FRIEND = "Up to six friends or computers.", "Heads-Up or Draw, by a link."
OF_SETTINGS = {
    "felt": "Felt",
    "back": "Card back",
    "animation": "Animation",
    "four_colour": "Four-colour deck",
    "sort_hand": "Sort the hand",
    "muted": "Mute",
    "remarks": "Opponents' remarks",
    "odds_line": "Odds line",
}
"""By the field of `Settings`."""
