use parlour_games::{MatchInput, MatchLog, MatchSetup, Outcome, Seat};
use parlour_table::{Face, MatchId, Moment, Name, PlayerId, Snapshot, StoredMatch};
use rusqlite::{Connection, OptionalExtension};
use serde_json::value::RawValue;

use super::results;
use crate::store::StoreError;
use crate::store::ending::Sitter;
use crate::store::stored::{self, DELETED};

/// Where a match's inputs end.
struct Chain {
    match_number: i64,
    length: usize,
    last: Option<i64>,
}

pub fn start(
    db: &Connection,
    id: &MatchId,
    setup: &MatchSetup,
    players: &[Option<PlayerId>],
    looks: &[(Name, Face)],
    is_public: bool,
    at: Moment,
) -> rusqlite::Result<()> {
    let (options, seed) = (setup.options.get(), String::from(setup.seed));
    let (game, version, seats) = (&setup.game, setup.version, setup.seats.0);
    let number = db
        .prepare_cached(
            "INSERT INTO matches (id, game, version, options, seats, seed, started_at, is_public)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .insert((&id.0, game, version, options, seats, seed, at.0, is_public))?;
    db.prepare_cached("INSERT INTO input_chains (match, length) VALUES (?, 0)")?
        .execute([number])?;
    let mut fill_seat = db.prepare_cached(
        "INSERT INTO match_seats (match, seat, player, bot_name, bot_face) VALUES (?, ?, ?, ?, ?)",
    )?;
    for (seat, player) in players.iter().enumerate() {
        let bot = looks.get(seat).filter(|_| player.is_none());
        let (name, face) = bot.map(|(name, face)| (name.as_str(), face.0)).unzip();
        fill_seat.execute((
            number,
            seat,
            player.as_ref().map(PlayerId::as_str),
            name,
            face,
        ))?;
    }
    Ok(())
}

pub fn sitters(db: &Connection, match_number: i64) -> rusqlite::Result<Vec<Sitter>> {
    db.prepare_cached(
        "SELECT player IS NULL, id, bot_name, bot_face
         FROM match_seats LEFT JOIN players ON id = player WHERE match = ? ORDER BY seat",
    )?
    .query_map([match_number], |row| {
        let (is_bot, player, name, face): (bool, Option<String>, Option<String>, Option<u8>) =
            row.try_into()?;
        let (name, face) = (name.map(Name::from_stored), face.map(Face));
        Ok(Sitter::new(player.map(PlayerId::from), is_bot, name, face))
    })?
    .collect()
}

pub fn forget(db: &Connection, player: &PlayerId) -> rusqlite::Result<()> {
    let statement = "UPDATE match_seats SET player = ? WHERE player = ?";
    db.execute(statement, (DELETED, player.as_str())).map(drop)
}

pub fn pass_seat(
    db: &Connection,
    id: &MatchId,
    seat: Seat,
    player: &PlayerId,
) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE match_seats SET player = ? WHERE match = ? AND seat = ?")?
        .execute((player.as_str(), chain(db, id)?.match_number, seat.0))?;
    Ok(())
}

pub fn append(
    db: &Connection,
    id: &MatchId,
    index: usize,
    input: &MatchInput,
    at: Moment,
) -> Result<(), StoreError> {
    let Chain {
        match_number,
        length,
        last,
    } = chain(db, id)?;
    if index != length {
        return Err(stored::gap(id));
    }
    let chosen = input.chosen.as_deref().map(RawValue::get);
    let number = db
        .prepare_cached(
            "INSERT INTO inputs (match, previous, seat, move, by_bot, at) VALUES (?, ?, ?, ?, ?, ?)",
        )?
        .insert((match_number, last, input.seat.0, chosen, input.by_bot, at.0))?;
    db.prepare_cached("UPDATE input_chains SET length = length + 1, last = ? WHERE match = ?")?
        .execute((number, match_number))?;
    Ok(())
}

pub fn keep_snapshot(db: &Connection, id: &MatchId, snapshot: &Snapshot) -> rusqlite::Result<()> {
    db.prepare_cached("REPLACE INTO snapshots (match, inputs, state) VALUES (?, ?, ?)")?
        .execute((
            chain(db, id)?.match_number,
            snapshot.inputs,
            &snapshot.state,
        ))?;
    Ok(())
}

pub fn end(
    db: &Connection,
    id: &MatchId,
    outcome: Option<&Outcome>,
    removed: &[Seat],
    at: Moment,
) -> Result<(), StoreError> {
    let json = outcome.map(stored::outcome_as_text);
    let ended = db
        .prepare_cached(
            "UPDATE matches SET ended_at = ?, outcome = ? WHERE id = ? AND ended_at IS NULL",
        )?
        .execute((at.0, json, &id.0))?;
    match ended {
        0 => Ok(()),
        _ => results::count(db, id, outcome, removed),
    }
}

/// Also returns the number by which other tables know the match.
pub fn setup(db: &Connection, id: &MatchId) -> Result<(i64, MatchSetup), StoreError> {
    let row = db
        .prepare_cached(
            "SELECT number, game, version, options, seats, seed FROM matches WHERE id = ?",
        )?
        .query_row([&id.0], |row| row.try_into())?;
    stored::setup(id, row)
}

pub fn load(db: &Connection, id: MatchId) -> Result<StoredMatch, StoreError> {
    let chain = chain(db, &id)?;
    let (_, setup) = setup(db, &id)?;
    let snapshot = db
        .prepare_cached("SELECT inputs, state FROM snapshots WHERE match = ?")?
        .query_row([chain.match_number], |row| row.try_into())
        .optional()?
        .map(|(inputs, state)| Snapshot { inputs, state });
    let inputs = inputs(db, &id, &chain)?;
    Ok(StoredMatch {
        id,
        log: MatchLog { setup, inputs },
        snapshot,
    })
}

fn inputs(db: &Connection, id: &MatchId, chain: &Chain) -> Result<Vec<MatchInput>, StoreError> {
    // Each link must lead further back, so even a damaged chain ends.
    let mut statement = db.prepare_cached(
        "WITH RECURSIVE chain AS (
             SELECT * FROM inputs WHERE number = ?
             UNION ALL
             SELECT inputs.* FROM chain JOIN inputs ON inputs.number = chain.previous
             WHERE chain.previous < chain.number
         )
         SELECT seat, move, by_bot FROM chain WHERE match = ? ORDER BY number",
    )?;
    let mut inputs = Vec::new();
    for row in statement.query_map((chain.last, chain.match_number), |row| row.try_into())? {
        inputs.push(stored::input(id, row?)?);
    }
    if inputs.len() != chain.length {
        return Err(stored::gap(id));
    }
    Ok(inputs)
}

fn chain(db: &Connection, id: &MatchId) -> rusqlite::Result<Chain> {
    db.prepare_cached(
        "SELECT match, length, last FROM matches JOIN input_chains ON match = number WHERE id = ?",
    )?
    .query_row([&id.0], |row| {
        Ok(Chain {
            match_number: row.get(0)?,
            length: row.get(1)?,
            last: row.get(2)?,
        })
    })
}
