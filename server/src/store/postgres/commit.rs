//! Storing a batch of writes: two round trips, and one more for each match that ends or is ranked.
//!
//! No two transactions wait for each other, because all lock in one order: rooms, players by id,
//! days, and ladders. A plain move locks only its own room.

use parlour_table::{Change, Write};

use super::batch::Batch;
use super::cell::cells;
use super::ladder::Climbs;
use super::session::Session;
use super::{NodeId, Result, dailies, matches, ownership, results, room_writes};

const LOCK_PLAYERS: &str = "SELECT FROM players
    WHERE id = ANY ($1::text[] || ARRAY(
        SELECT unnest(ARRAY(
            SELECT player FROM match_seats
            WHERE match = (SELECT number FROM matches WHERE id = ended.id)
        )) FROM unnest($2::text[]) ended (id)
    ))
    ORDER BY id FOR NO KEY UPDATE";

pub async fn commit(db: &mut Session, node: Option<NodeId>, writes: &[Write]) -> Result<()> {
    let batch = Batch::gather(writes)?;
    db.begin();
    if let Some(node) = node {
        ownership::fence(db, node);
    }
    room_writes::advance(db, node, &batch);
    lock_players(db, &batch);
    matches::start(db, &batch);
    dailies::start(db, &batch);
    matches::record(db, &batch);
    room_writes::keep_states(db, &batch);
    // Apart from the COMMIT, so that a batch that we gave up on is either undone or holds its
    // rooms' locks. It cannot turn up after they have been read again.
    db.send().await?;

    let mut climbs = Climbs::default();
    for write in writes {
        for change in &write.changes {
            match change {
                Change::SeatPassed { id, seat, player } => {
                    matches::pass_seat(db, id, *seat, player)
                }
                Change::MatchEnded {
                    id,
                    outcome,
                    removed,
                } => {
                    results::count(db, id, outcome.as_ref(), removed, write.at, &mut climbs)
                        .await?;
                }
                Change::DailyScored { id, score } => {
                    dailies::score(db, id, *score, &mut climbs).await?
                }
                _ => {}
            }
        }
    }
    climbs.queue(db);
    db.commit().await
}

/// Everyone whose seats, records or ratings the batch may change.
fn lock_players(db: &mut Session, batch: &Batch<'_>) {
    let (mut named, mut ended) = (Vec::new(), Vec::new());
    for (_, change) in batch.changes() {
        match change {
            Change::MatchStarted { players, .. } => named.extend(players.iter().flatten()),
            Change::SeatPassed { player, .. } | Change::DailyStarted { player, .. } => {
                named.push(player)
            }
            Change::MatchEnded { id, .. } | Change::DailyScored { id, .. } => ended.push(id),
            _ => {}
        }
    }
    if !named.is_empty() || !ended.is_empty() {
        db.queue(LOCK_PLAYERS, cells![named, ended]);
    }
}
