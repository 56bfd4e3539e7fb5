-- `size.players` players, each with ten results on average, all of one game and all rated.
CREATE TEMP TABLE numbers AS
WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up, size WHERE n + 1 < 5 * players)
SELECT n FROM up;

INSERT INTO players (id, name, face, created_at)
SELECT format('%032x', n), 'Player ' || n, n % 8, 0 FROM numbers, size WHERE n < players;

INSERT INTO matches (number, id, game, version, options, seats, seed, started_at, ended_at, outcome, is_public)
SELECT n, format('%032x', n), 'love-letter', 1, '{}', 2, format('%064x', n), n, n,
       '{"winners":[0],"places":[1,2]}', n % 3 > 0
FROM numbers;

CREATE TEMP TABLE pairs AS
SELECT n, format('%032x', n % players) AS winner,
       format('%032x', (n + 1 + n * 7919 % (players - 1)) % players) AS loser
FROM numbers, size;

CREATE TEMP TABLE seats AS
SELECT n, 0 AS seat, winner AS player, loser AS rival FROM pairs
UNION ALL SELECT n, 1, loser, winner FROM pairs
ORDER BY player, n;

INSERT INTO match_seats (match, seat, player) SELECT n, seat, player FROM seats;
INSERT INTO results SELECT player, n, seat + 1, seat = 0, 50 - 100 * seat FROM seats;
INSERT INTO rivalries SELECT player, rival, 1, seat = 0, seat = 1 FROM seats WHERE true
ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins, losses = losses + excluded.losses;
INSERT INTO records SELECT player, 'love-letter', count(*), sum(won) FROM results GROUP BY player;
INSERT INTO figures SELECT player, game, column1, 3 * games, 7
FROM records, (VALUES ('cards_played'), ('hearts'), ('rounds_won'));

-- A bell of about 2,000 points from end to end.
INSERT INTO ratings
SELECT player, game, 25, 5, 600 + n * 7919 % 701 + n * 104729 % 677 + n * 1299709 % 653, games, wins
FROM numbers, size JOIN records ON player = format('%032x', n) WHERE n < players;
INSERT INTO ladders SELECT 'rating ' || game, column1, points >> column1 AS rung, count(*)
FROM ratings, (VALUES (0), (6), (12)) GROUP BY game, column1, rung;
