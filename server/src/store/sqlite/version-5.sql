-- Players with no account, and when each last used a token, to within a day.
CREATE TABLE guests (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seen_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX guests_by_age ON guests (seen_at);

-- Earlier formats did not keep this, so their guests start afresh.
INSERT INTO guests
SELECT id, unixepoch() * 1000 FROM players WHERE id NOT IN (SELECT player FROM accounts);
