use parlour_table::protocol::{Replay, ReplayPlayer};
use parlour_table::{Day, MatchId, Moment};
use rusqlite::{Connection, OptionalExtension};

use super::{matches, players};
use crate::store::ending::Sitter;
use crate::store::{StoreError, pages};

pub(super) const OPEN: &str = "SELECT number, ended_at FROM matches
                               WHERE id = ? AND outcome IS NOT NULL AND (day IS NULL OR day < ?)";

pub fn load(db: &Connection, id: MatchId, today: Day) -> Result<Option<Replay>, StoreError> {
    let open: Option<(i64, u64)> = db
        .prepare_cached(OPEN)?
        .query_row((&id.0, today.to_string()), |row| row.try_into())
        .optional()?;
    let Some((number, ended_at)) = open else {
        return Ok(None);
    };
    let seats = (0..).zip(matches::sitters(db, number)?);
    let players = seats.map(|(seat, sitter)| show(db, seat, sitter));
    Ok(Some(Replay {
        players: players.collect::<Result<_, _>>()?,
        log: matches::load(db, id.clone())?.log,
        ended_at: Some(Moment(ended_at)),
        id,
    }))
}

fn show(db: &Connection, seat: u8, sitter: Sitter) -> rusqlite::Result<ReplayPlayer> {
    let sitter = match sitter {
        Sitter::Person(player) => Sitter::Person(players::load(db, &player)?),
        Sitter::Bot(looks) => Sitter::Bot(looks),
        Sitter::Deleted => Sitter::Deleted,
    };
    Ok(pages::replay_player(seat, sitter))
}
