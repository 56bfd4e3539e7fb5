//! Ending a match and counting it. Its players are locked already.

use std::collections::BTreeMap;

use parlour_games::{Outcome, Seat};
use parlour_table::{MatchId, Moment, PlayerId};

use super::Result;
use super::cell::cells;
use super::ladder::Climbs;
use super::session::Session;
use crate::store::ending::{Ending, Finish, Rated, Rerating, Sitter};
use crate::store::ladder::Ladder;
use crate::store::stored;

const END: &str =
    "UPDATE matches SET ended_at = $2, outcome = $3 WHERE id = $1 AND ended_at IS NULL
    RETURNING number, game, version, options, seats, seed";

const SITTERS: &str = "SELECT (SELECT id FROM players WHERE id = player), player IS NULL, rating.*
    FROM match_seats LEFT JOIN LATERAL (
        SELECT skill, uncertainty, points, games, wins FROM ratings
        WHERE player = match_seats.player AND game = (SELECT game FROM matches WHERE id = $1) LIMIT 1
    ) rating ON true
    WHERE match = (SELECT number FROM matches WHERE id = $1) ORDER BY seat";

const RESIGNED: &str = "SELECT seat FROM inputs
    WHERE match = (SELECT number FROM matches WHERE id = $1) AND move IS NULL";

const ADD_RESULTS: &str = "WITH new AS (
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[], $4::bigint[], $5::boolean[],
                             $6::bigint[]) new (player, match, game, place, won, rating_change)
    ), listed AS (
        INSERT INTO results (player, match, place, won, rating_change)
        SELECT player, match, place, won, rating_change FROM new
    )
    INSERT INTO records (player, game, games, wins) SELECT player, game, 1, won::integer FROM new
    ON CONFLICT (player, game)
    DO UPDATE SET games = records.games + 1, wins = records.wins + excluded.wins";

const ADD_FIGURES: &str = "INSERT INTO figures (player, game, name, total, best)
    SELECT *, figure FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[])
        AS new (player, game, name, figure)
    ON CONFLICT (player, game, name)
    DO UPDATE SET total = figures.total + excluded.total, best = greatest(figures.best, excluded.best)";

const ADD_MEETINGS: &str = "INSERT INTO rivalries (player, rival, wins, losses, games)
    SELECT *, 1 FROM unnest($1::text[], $2::text[], $3::bigint[], $4::bigint[])
    ON CONFLICT (player, rival) DO UPDATE SET games = rivalries.games + 1,
        wins = rivalries.wins + excluded.wins, losses = rivalries.losses + excluded.losses";

const KEEP_RATINGS: &str =
    "INSERT INTO ratings (player, game, skill, uncertainty, points, games, wins)
    SELECT * FROM unnest($1::text[], $2::text[], $3::float8[], $4::float8[], $5::bigint[],
                         $6::bigint[], $7::bigint[])
    ON CONFLICT (player, game) DO UPDATE SET (skill, uncertainty, points, games, wins) =
        (excluded.skill, excluded.uncertainty, excluded.points, excluded.games, excluded.wins)";

pub async fn count(
    db: &mut Session,
    id: &MatchId,
    outcome: Option<&Outcome>,
    removed: &[Seat],
    at: Moment,
    climbs: &mut Climbs,
) -> Result<()> {
    let ended = db.queue(END, cells![id, at, outcome.map(stored::outcome_as_text)]);
    let seats = db.queue(SITTERS, cells![id]);
    let resignations = outcome.is_none().then(|| db.queue(RESIGNED, cells![id]));
    let Some(ended) = db.first(ended).await? else {
        return Ok(());
    };
    let (number, setup) = stored::setup(id, ended)?;
    let (mut sitters, mut ratings, mut resigned) = (Vec::new(), BTreeMap::new(), Vec::new());
    for (player, is_bot, rated) in db
        .rows::<(Option<PlayerId>, bool, Option<Rated>)>(seats)
        .await?
    {
        ratings.extend(player.clone().zip(rated));
        sitters.push(Sitter::new(player, is_bot, None, None));
    }
    if let Some(resignations) = resignations {
        resigned.extend(db.rows(resignations).await?.into_iter().map(Seat));
    }
    let ending = Ending {
        setup: &setup,
        sitters: &sitters,
        outcome,
        resigned: &resigned,
        removed,
        ratings: &ratings,
    };
    let finishes = ending.finishes();
    add_results(db, number, &setup.game, &finishes);
    keep_ratings(db, &setup.game, &finishes, climbs);
    Ok(())
}

fn add_results(db: &mut Session, number: i64, game: &str, finishes: &[Finish]) {
    let (mut results, mut figures, mut meetings) = (Vec::new(), Vec::new(), Vec::new());
    for finish in finishes {
        let (player, change) = (&finish.player, finish.rating_change());
        results.push(cells![
            player,
            number,
            game,
            finish.place,
            finish.won,
            change
        ]);
        for (name, figure) in &finish.figures {
            figures.push(cells![player, game, name, figure]);
        }
        for (rival, meeting) in finish.meetings(finishes) {
            meetings.push(cells![player, rival, meeting.wins, meeting.losses]);
        }
    }
    db.queue_rows(ADD_RESULTS, results);
    db.queue_rows(ADD_FIGURES, figures);
    db.queue_rows(ADD_MEETINGS, meetings);
}

fn keep_ratings(db: &mut Session, game: &str, finishes: &[Finish], climbs: &mut Climbs) {
    let (ladder, mut rows) = (Ladder::of_game(game), Vec::new());
    for Finish {
        player, rerating, ..
    } in finishes
    {
        let &Some(Rerating { before, after }) = rerating else {
            continue;
        };
        if let Some(before) = before {
            climbs.remove(&ladder, before);
        }
        climbs.add(&ladder, after.points);
        let (skill, uncertainty) = (after.rating.rating, after.rating.uncertainty);
        rows.push(cells![
            player,
            game,
            skill,
            uncertainty,
            after.points,
            after.games,
            after.wins
        ]);
    }
    db.queue_rows(KEEP_RATINGS, rows);
}
