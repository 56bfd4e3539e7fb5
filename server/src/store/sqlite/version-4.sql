CREATE TABLE accounts (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    -- As it was typed, and with case and Unicode form folded away.
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    -- A PHC string, which names its algorithm, costs and salt.
    password_hash TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Earlier formats did not keep this, so their matches count as private.
ALTER TABLE matches ADD COLUMN is_public INTEGER NOT NULL DEFAULT 0;
-- A daily match's day keeps its seed secret, so it must outlive the player's `daily_matches`.
ALTER TABLE matches ADD COLUMN day TEXT;
UPDATE matches SET day = dailies.day
FROM daily_matches JOIN dailies ON dailies.number = daily
WHERE daily_matches.match = matches.number;
CREATE INDEX daily_matches_by_player ON daily_matches (player);

-- A seat's `player` is '' once they have deleted their data.
ALTER TABLE match_seats ADD COLUMN bot_name TEXT;
ALTER TABLE match_seats ADD COLUMN bot_face INTEGER;

-- The tables below hold running totals, so that no page has to add results up.
CREATE TABLE results (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    -- NULL if the match was not rated.
    rating_change INTEGER,
    PRIMARY KEY (player, match)
) STRICT, WITHOUT ROWID;

CREATE TABLE records (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE figures (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    total INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (player, game, name)
) STRICT, WITHOUT ROWID;

-- Each pair has two rows, one from each side.
CREATE TABLE rivalries (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    rival TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players,
    game TEXT NOT NULL,
    skill REAL NOT NULL,
    uncertainty REAL NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_points ON ratings (game, points DESC, wins DESC);

-- How many on a ladder have `points >> shift` equal to `rung`.
CREATE TABLE ladders (
    ladder TEXT NOT NULL,
    shift INTEGER NOT NULL,
    rung INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ladder, shift, rung)
) STRICT, WITHOUT ROWID;
