//! Counting a match that has ended, in the transaction that ended it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_games::{MatchSetup, Outcome, Seat, find_game};
use parlour_table::{MatchId, PlayerId};
use rusqlite::Connection;

use super::matches::{self, Sitter};
use super::ratings;
use crate::rating::{Contender, rate};
use crate::store::StoreError;

/// How one person finished.
struct Finish {
    player: PlayerId,
    seat: Seat,
    place: u8,
    won: bool,
}

/// Those whom the host `removed` did not choose to go, so they are given no result.
pub fn count(
    db: &Connection,
    id: &MatchId,
    outcome: Option<&Outcome>,
    removed: &[Seat],
) -> Result<(), StoreError> {
    let (number, setup) = matches::setup(db, id)?;
    let sitters = matches::sitters(db, number)?;
    let mut finishes = match outcome {
        Some(outcome) => finishes(&sitters, |seat| {
            Some((place_in(outcome, seat), outcome.winners.contains(&seat)))
        }),
        // A match that was abandoned is lost by those who left it.
        None => {
            let inputs = matches::load(db, id.clone())?.log.inputs;
            finishes(&sitters, |seat| {
                let mut own = inputs.iter().filter(|input| input.seat == seat);
                let has_left = own.any(|input| input.chosen.is_none());
                has_left.then_some((setup.seats.0, false))
            })
        }
    };
    finishes.retain(|finish| !removed.contains(&finish.seat));
    let has_bots = sitters.iter().any(|it| matches!(it, Sitter::Bot(_)));
    let rating_changes = match outcome {
        // A host must not gain by removing a rival.
        Some(outcome) if sitters.len() > 1 && !has_bots && removed.is_empty() => {
            apply_ratings(db, &setup, outcome, &finishes)?
        }
        _ => BTreeMap::new(),
    };
    for finish in &finishes {
        let change = rating_changes.get(&finish.player).copied();
        add_result(db, number, &setup.game, finish, change)?;
        if let Some(figures) = outcome.and_then(|it| it.figures.get(finish.seat.index())) {
            add_figures(db, &finish.player, &setup.game, figures)?;
        }
        for rival in finishes.iter().filter(|rival| rival.seat != finish.seat) {
            add_meeting(db, finish, rival)?;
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
        let outcome = outcome.map(|outcome| matches::read_outcome(&id, &outcome));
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

fn place_in(outcome: &Outcome, seat: Seat) -> u8 {
    outcome.places.get(seat.index()).copied().unwrap_or(u8::MAX)
}

fn finishes(sitters: &[Sitter], placed: impl Fn(Seat) -> Option<(u8, bool)>) -> Vec<Finish> {
    let finish = |(seat, sitter): (Seat, &Sitter)| {
        let Sitter::Person(player) = sitter else {
            return None;
        };
        let (place, won) = placed(seat)?;
        Some(Finish {
            player: player.clone(),
            seat,
            place,
            won,
        })
    };
    let mut finishes: Vec<_> = (0..).map(Seat).zip(sitters).filter_map(finish).collect();
    // Someone who left and was then given another seat has still lost, and only once.
    finishes.sort_by_key(|finish| (finish.player.clone(), Reverse(finish.place)));
    finishes.dedup_by(|one, other| one.player == other.player);
    finishes
}

/// Returns each player's change in points.
fn apply_ratings(
    db: &Connection,
    setup: &MatchSetup,
    outcome: &Outcome,
    finishes: &[Finish],
) -> rusqlite::Result<BTreeMap<PlayerId, i64>> {
    // Teams are read from the deal, since the end no longer has those who left in them.
    let dealt = find_game(&setup.game).and_then(|rules| rules.start(setup, &mut Vec::new()).ok());
    let mut contenders = Vec::new();
    for seat in setup.seats.seats() {
        let finish = finishes.iter().find(|finish| finish.seat == seat);
        let rated = finish.map(|finish| ratings::find(db, &finish.player, &setup.game));
        contenders.push(Contender {
            // A deleted player is rated as a newcomer, so that deleting robs nobody of a win.
            rating: (rated.transpose()?.flatten()).map_or_else(Default::default, |it| it.rating),
            team: dealt.as_ref().and_then(|dealt| dealt.team(seat)),
            place: place_in(outcome, seat),
        });
    }
    let rated = rate(&contenders);
    let advance = |finish: &Finish| {
        let rating = rated[finish.seat.index()];
        let change = ratings::advance(db, &finish.player, &setup.game, rating, finish.won)?;
        Ok((finish.player.clone(), change))
    };
    finishes.iter().map(advance).collect()
}

fn add_result(
    db: &Connection,
    number: i64,
    game: &str,
    finish: &Finish,
    rating_change: Option<i64>,
) -> rusqlite::Result<()> {
    let player = finish.player.as_str();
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

fn add_meeting(db: &Connection, own: &Finish, rival: &Finish) -> rusqlite::Result<()> {
    let (is_ahead, is_behind) = (own.place < rival.place, own.place > rival.place);
    db.prepare_cached(
        "INSERT INTO rivalries (player, rival, games, wins, losses) VALUES (?1, ?2, 1, ?3, ?4)
         ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + ?3, losses = losses + ?4",
    )?
    .execute((
        own.player.as_str(),
        rival.player.as_str(),
        is_ahead,
        is_behind,
    ))?;
    Ok(())
}
