//! Reading rooms.

use std::collections::BTreeMap;

use parlour_table::{MatchId, Moment, PlayerId, RoomCode, ShelvedRoom, StoredRoom};

use super::cell::cells;
use super::session::Session;
use super::{NodeId, Result, matches};
use crate::store::stored;

/// A query for [`shelve`], with its condition.
macro_rules! select_shelved {
    ($condition:literal) => {
        concat!(
            "SELECT code, (SELECT state FROM room_states WHERE code = rooms.code), last_write,
                 (SELECT ended_at IS NULL FROM matches
                  WHERE id = (SELECT current_match FROM room_states WHERE code = rooms.code)) IS TRUE
             FROM rooms ",
            $condition,
            " ORDER BY last_write, code"
        )
    };
}

type ShelvedRow = (String, Option<String>, Moment, bool);

/// Of one node, or of all.
pub async fn codes(db: &mut Session, node: Option<NodeId>) -> Result<Vec<RoomCode>> {
    let codes = match node {
        Some(node) => db.list("SELECT code FROM rooms WHERE owner = $1", cells![node]),
        None => db.list("SELECT code FROM rooms", Vec::new()),
    };
    Ok(read_codes(codes.await?))
}

/// Of one node, or of all.
pub async fn shelved(db: &mut Session, node: Option<NodeId>) -> Result<Vec<ShelvedRoom>> {
    let rows = match node {
        Some(node) => db.list(select_shelved!("WHERE owner = $1"), cells![node]),
        None => db.list(select_shelved!(""), Vec::new()),
    };
    Ok(shelve(rows.await?))
}

pub async fn shelved_among(db: &mut Session, codes: Vec<String>) -> Result<Vec<ShelvedRoom>> {
    let rows = db.list(select_shelved!("WHERE code = ANY ($1)"), cells![codes]);
    Ok(shelve(rows.await?))
}

fn shelve(rows: Vec<ShelvedRow>) -> Vec<ShelvedRoom> {
    let read = |(code, state, last_write, is_playing): ShelvedRow| {
        ShelvedRoom::read(code.parse().ok()?, &state?, last_write, is_playing).ok()
    };
    rows.into_iter().filter_map(read).collect()
}

pub async fn mentioning(db: &mut Session, player: &PlayerId) -> Result<Vec<RoomCode>> {
    let query = "SELECT code FROM room_states WHERE strpos(state, $1) > 0";
    Ok(read_codes(db.list(query, cells![player]).await?))
}

fn read_codes(codes: Vec<String>) -> Vec<RoomCode> {
    let mut codes: Vec<_> = codes.iter().filter_map(|code| stored::code(code)).collect();
    codes.sort();
    codes
}

pub async fn by_length(db: &mut Session) -> Result<BTreeMap<usize, usize>> {
    let query = "SELECT length(code)::bigint, count(*) FROM rooms GROUP BY 1";
    Ok(db.list(query, Vec::new()).await?.into_iter().collect())
}

pub async fn exists(db: &mut Session, code: RoomCode) -> Result<bool> {
    db.get(
        "SELECT EXISTS (SELECT FROM rooms WHERE code = $1)",
        cells![code],
    )
    .await
}

pub async fn load(db: &mut Session, code: RoomCode) -> Result<Option<StoredRoom>> {
    let query = "SELECT sequence, last_write, state, current_match
                 FROM rooms LEFT JOIN room_states USING (code) WHERE code = $1";
    let row: Option<(_, _, _, Option<MatchId>)> = db.find(query, cells![code]).await?;
    let Some((sequence, last_write, state, current_match)) = row else {
        return Ok(None);
    };
    let current_match = match current_match {
        Some(id) => Some(matches::load(db, id).await?),
        None => None,
    };
    Ok(Some(StoredRoom {
        code,
        sequence,
        last_write,
        state,
        current_match,
    }))
}
