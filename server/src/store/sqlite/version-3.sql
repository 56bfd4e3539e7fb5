-- One game's day, added with its first match. `day` is YYYY-MM-DD in UTC.
CREATE TABLE dailies (
    number INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    seed BLOB NOT NULL CHECK (length(seed) = 32),
    UNIQUE (day, game)
) STRICT;

CREATE TABLE daily_matches (
    match INTEGER PRIMARY KEY REFERENCES matches,
    daily INTEGER NOT NULL REFERENCES dailies,
    player TEXT NOT NULL REFERENCES players,
    is_first INTEGER NOT NULL,
    -- Both NULL unless it was ranked. Inputs are numbered as they arrive, so the last breaks ties.
    score INTEGER CHECK (score IS NULL OR is_first),
    last_input INTEGER
) STRICT;
CREATE UNIQUE INDEX daily_firsts ON daily_matches (daily, player) WHERE is_first;
CREATE INDEX daily_ranking ON daily_matches (daily, score DESC, last_input) WHERE score IS NOT NULL;
