//! Values that every store keeps as text, and how they are read back.

use parlour_games::{Json, MatchInput, MatchSetup, Outcome, Seat, SeatCount, Seed};
use parlour_table::{Day, MatchId, RoomCode};
use serde_json::value::RawValue;

use super::StoreError;

/// Stands in a seat for a player who has deleted their data.
pub const DELETED: &str = "";

/// A match's `number, game, version, options, seats, seed`.
pub type SetupRow = (i64, String, u32, String, u8, String);
/// An input's `seat, move, by_bot`.
pub type InputRow = (u8, Option<String>, bool);

/// Also returns the number by which other tables know the match.
pub fn setup(id: &MatchId, row: SetupRow) -> Result<(i64, MatchSetup), StoreError> {
    let (number, game, version, options, seats, seed) = row;
    let setup = MatchSetup {
        game,
        version,
        options: json(id, options)?,
        seats: SeatCount(seats),
        seed: Seed::try_from(seed).map_err(|_| damaged(id, "a malformed seed"))?,
    };
    Ok((number, setup))
}

pub fn input(id: &MatchId, (seat, chosen, by_bot): InputRow) -> Result<MatchInput, StoreError> {
    Ok(MatchInput {
        seat: Seat(seat),
        chosen: chosen.map(|chosen| json(id, chosen)).transpose()?,
        by_bot,
    })
}

pub fn outcome(id: &MatchId, json: &str) -> Result<Outcome, StoreError> {
    serde_json::from_str(json).map_err(|_| damaged(id, "a malformed outcome"))
}

pub fn outcome_as_text(outcome: &Outcome) -> String {
    serde_json::to_string(outcome).expect("an outcome serialises")
}

pub fn day(text: &str) -> Result<Day, StoreError> {
    let malformed = |_| StoreError::Damaged("a daily game has a malformed day".to_owned());
    text.parse().map_err(malformed)
}

pub fn code(text: &str) -> Option<RoomCode> {
    let log = |_: &_| tracing::error!("a stored room has a damaged code, and was set aside");
    text.parse().inspect_err(log).ok()
}

pub fn gap(id: &MatchId) -> StoreError {
    damaged(id, "a gap in its inputs")
}

fn json(id: &MatchId, text: String) -> Result<Json, StoreError> {
    RawValue::from_string(text).map_err(|_| damaged(id, "malformed JSON"))
}

fn damaged(id: &MatchId, fault: &str) -> StoreError {
    StoreError::Damaged(format!("match {id} has {fault}"))
}
