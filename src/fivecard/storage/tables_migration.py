"""Version 2 of the shared database, in which each match between friends becomes a table with two seats."""

_REFERENCE = "table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE"
_LOSER = "iif(outcome = 'won', second, first)"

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
)
