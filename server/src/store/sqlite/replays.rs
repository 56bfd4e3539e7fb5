use parlour_table::protocol::{Replay, ReplayPlayer};
use parlour_table::{Day, Face, MatchId, Moment, Name};
use rusqlite::{Connection, OptionalExtension};

use super::matches::{self, Sitter};
use super::players;
use crate::store::StoreError;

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
    let players = seats.map(|(seat, sitter)| show(db, Face(seat), sitter));
    Ok(Some(Replay {
        players: players.collect::<Result<_, _>>()?,
        log: matches::load(db, id.clone())?.log,
        ended_at: Some(Moment(ended_at)),
        id,
    }))
}

/// `spare` is for a sitter whose own face is not known.
fn show(db: &Connection, spare: Face, sitter: Sitter) -> rusqlite::Result<ReplayPlayer> {
    let called = |name: &str| (Name::from_stored(name.to_owned()), spare);
    let bot = matches!(sitter, Sitter::Bot(_));
    let (player, avatar, (name, face)) = match sitter {
        Sitter::Person(player) => {
            let person = players::load(db, &player)?;
            (Some(player), person.avatar, (person.name, person.face))
        }
        Sitter::Bot(looks) => (None, None, looks.unwrap_or_else(|| called("Bot"))),
        Sitter::Deleted => (None, None, called("Former player")),
    };
    Ok(ReplayPlayer {
        player,
        name,
        avatar,
        face,
        bot,
    })
}
