"""Version 2 of the shared database, in which each match between friends becomes a table with two seats."""

_REFERENCE = "table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE"
_NOW = "CAST(strftime('%s') AS REAL)"
_FORFEIT = "CASE WHEN max(first_timeouts, second_timeouts) >= 3 THEN 'timed out' ELSE 'resigned' END"
_OFFERED = "rematch_offered_by NOT NULL AND rematch IS NULL"
_STANDING = f"""json_object(
    'players', json(CASE WHEN second IS NULL THEN json_array(first) ELSE json_array(first, second) END),
    'turn', turn, 'outcome', outcome, 'forfeit', CASE WHEN resigned THEN {_FORFEIT} END,
    'offer', json(CASE WHEN {_OFFERED} THEN json_array(rematch_offered_by, {_NOW}) END),
    'rematch', rematch)"""
_SEATED = """SELECT id, 0 AS seat, first AS player, first_timeouts AS timeouts, outcome, made FROM matches
    UNION ALL SELECT id, 1, second, second_timeouts, outcome, made FROM matches WHERE second NOT NULL"""
# A running match keeps its version, which counted the two seats and each move.
_HAPPENINGS = f"""
    SELECT id, 0 AS stage, seat AS step, player, 'sit' AS action, '' AS detail, made AS at FROM seated
    UNION ALL SELECT id, 1, ply, '', 'move', move, made FROM match_moves JOIN matches ON id = match
    UNION ALL SELECT id, 2, seat, player, 'earlier timeouts', timeouts, made FROM seated
        WHERE timeouts AND outcome IS NULL
    UNION ALL SELECT id, 3, 0, CASE outcome WHEN 'won' THEN second ELSE first END, 'resign', {_FORFEIT}, made
        FROM matches WHERE resigned
    UNION ALL SELECT id, 4, 0, rematch_offered_by, 'offer', '', {_NOW} FROM matches WHERE {_OFFERED}
    UNION ALL SELECT id, 4, 0, '', 'rematch', rematch, made FROM matches WHERE rematch NOT NULL"""

TO_SHARED_TABLES = (
    "CREATE TABLE tables (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,"
    " options TEXT NOT NULL, secret TEXT NOT NULL, clock INTEGER, invite TEXT UNIQUE, made REAL NOT NULL,"
    " summary TEXT NOT NULL, ended INTEGER NOT NULL, timed INTEGER NOT NULL, lapses REAL)",
    f"CREATE TABLE entries ({_REFERENCE}, place INTEGER NOT NULL, player TEXT NOT NULL, action TEXT NOT NULL,"
    " detail NOT NULL, at REAL NOT NULL, PRIMARY KEY (table_id, place)) WITHOUT ROWID",
    # Somebody who is removed stays a member until the table's log says so.
    f"CREATE TABLE members ({_REFERENCE}, player TEXT NOT NULL, opened INTEGER NOT NULL,"
    " PRIMARY KEY (table_id, player)) WITHOUT ROWID",
    "CREATE INDEX members_by_player ON members (player)",
    f"INSERT INTO tables SELECT number, id, game, options, secret, clock, invite, made, {_STANDING},"
    " outcome NOT NULL, clock NOT NULL AND turn NOT NULL,"
    " CASE WHEN second IS NULL THEN made + 7 * 24 * 3600 END FROM matches",
    f"WITH seated AS ({_SEATED}) INSERT INTO entries SELECT id,"
    " row_number() OVER (PARTITION BY id ORDER BY stage, step) - 1, player, action, detail, at"
    f" FROM ({_HAPPENINGS})",
    f"INSERT INTO members SELECT id, player, id IN (SELECT match FROM match_moves) FROM ({_SEATED})",
    "DROP TABLE match_moves",
    "DROP TABLE matches",
)
