//! Counting a match that has ended, in the transaction that ended it.

use std::collections::BTreeMap;

use parlour_games::{Outcome, Seat};
use parlour_table::protocol::Versus;
use parlour_table::{MatchId, PlayerId};
use rusqlite::Connection;

use super::{matches, ratings};
use crate::store::ending::{Ending, Finish, Sitter};
use crate::store::{StoreError, stored};

pub fn count(
    db: &Connection,
    id: &MatchId,
    outcome: Option<&Outcome>,
    removed: &[Seat],
) -> Result<(), StoreError> {
    let (number, setup) = matches::setup(db, id)?;
    let sitters = matches::sitters(db, number)?;
    let mut resigned = Vec::new();
    if outcome.is_none() {
        let inputs = matches::load(db, id.clone())?.log.inputs.into_iter();
        resigned.extend(inputs.filter(|it| it.chosen.is_none()).map(|it| it.seat));
    }
    let mut ratings = BTreeMap::new();
    for player in sitters.iter().filter_map(Sitter::person) {
        ratings.extend(ratings::find(db, player, &setup.game)?.map(|it| (player.clone(), it)));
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
    for finish in &finishes {
        if let Some(rerating) = &finish.rerating {
            ratings::advance(db, &finish.player, &setup.game, rerating)?;
        }
        add_result(db, number, &setup.game, finish)?;
        add_figures(db, &finish.player, &setup.game, &finish.figures)?;
        for (rival, meeting) in finish.meetings(&finishes) {
            add_meeting(db, &finish.player, rival, meeting)?;
        }
    }
    Ok(())
}

/// For a database from before results were kept. Ratings depend on the order, so it is kept too.
pub fn count_all(db: &Connection) -> Result<(), StoreError> {
    let mut ended = db.prepare(
        "SELECT id, outcome FROM matches WHERE ended_at IS NOT NULL ORDER BY ended_at, number",
    )?;
    for row in ended.query_map([], |row| row.try_into())? {
        let (id, outcome): (String, Option<String>) = row?;
        let id = MatchId(id);
        let outcome = outcome.map(|outcome| stored::outcome(&id, &outcome));
        let counted =
            (outcome.transpose()).and_then(|outcome| count(db, &id, outcome.as_ref(), &[]));
        match counted {
            // One damaged match must not keep the whole database shut.
            Err(cause @ StoreError::Damaged(_)) => {
                tracing::error!(%cause, "a match was not counted")
            }
            other => other?,
        }
    }
    Ok(())
}

fn add_result(db: &Connection, number: i64, game: &str, finish: &Finish) -> rusqlite::Result<()> {
    let (player, rating_change) = (finish.player.as_str(), finish.rating_change());
    db.prepare_cached(
        "INSERT INTO results (player, match, place, won, rating_change) VALUES (?, ?, ?, ?, ?)",
    )?
    .execute((player, number, finish.place, finish.won, rating_change))?;
    db.prepare_cached(
        "INSERT INTO records (player, game, games, wins) VALUES (?1, ?2, 1, ?3)
         ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + ?3",
    )?
    .execute((player, game, finish.won))?;
    Ok(())
}

fn add_figures(
    db: &Connection,
    player: &PlayerId,
    game: &str,
    figures: &BTreeMap<String, u32>,
) -> rusqlite::Result<()> {
    let mut add = db.prepare_cached(
        "INSERT INTO figures (player, game, name, total, best) VALUES (?1, ?2, ?3, ?4, ?4)
         ON CONFLICT DO UPDATE SET total = total + ?4, best = max(best, ?4)",
    )?;
    for (name, figure) in figures {
        add.execute((player.as_str(), game, name, figure))?;
    }
    Ok(())
}

fn add_meeting(
    db: &Connection,
    player: &PlayerId,
    rival: &PlayerId,
    meeting: Versus,
) -> rusqlite::Result<()> {
    db.prepare_cached(
        "INSERT INTO rivalries (player, rival, games, wins, losses) VALUES (?1, ?2, 1, ?3, ?4)
         ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + ?3, losses = losses + ?4",
    )?
    .execute((
        player.as_str(),
        rival.as_str(),
        meeting.wins,
        meeting.losses,
    ))?;
    Ok(())
}
