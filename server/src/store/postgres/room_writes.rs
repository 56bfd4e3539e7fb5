//! What a commit does to rooms.

use parlour_table::{Moment, PlayerId, RoomCode, ShelvedRoom};

use super::NodeId;
use super::batch::Batch;
use super::cell::{Cell, cells, columns};
use super::session::Session;

/// The owner of the rooms that a store with no lease writes. No node has this id.
const NOBODY: NodeId = NodeId(0);

/// Every row conflicts. An UPDATE would be a join, which may be planned as a scan of all rooms.
const ADVANCE: &str = "INSERT INTO rooms (code, sequence, last_write)
    SELECT code, last, at
    FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[]) new (code, first, last, at)
    WHERE coalesce(
        (SELECT true FROM rooms
         WHERE code = new.code AND sequence = first - 1
           AND (owner = $5 OR $5 = 0 AND NOT EXISTS (SELECT FROM nodes WHERE id = owner))
         FOR NO KEY UPDATE),
        refuse('PLSEQ', code || ' ' || first) IS NULL
    )
    ON CONFLICT (code) DO UPDATE SET sequence = excluded.sequence, last_write = excluded.last_write";

/// It looks first, so as not to wait for another node's move in a room that has the code.
const OPEN: &str = "WITH opened AS (
        INSERT INTO rooms (code, owner, sequence, last_write)
        SELECT code, $5, last, at
        FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[]) new (code, first, last, at)
        WHERE (SELECT true FROM rooms WHERE code = new.code) IS NULL
        ON CONFLICT DO NOTHING RETURNING code
    )
    SELECT refuse('PLSEQ', code || ' 1') FROM unnest($1) code
    WHERE code NOT IN (SELECT opened.code FROM opened)";

const KEEP_STATES: &str = "INSERT INTO room_states (code, current_match, state)
    SELECT * FROM unnest($1::text[], $2::text[], $3::text[])
    ON CONFLICT (code) DO UPDATE SET current_match = excluded.current_match, state = excluded.state";

const KEEP_MEMBERS: &str = "WITH members AS (
        SELECT * FROM unnest($2::text[], $3::text[]) members (code, player)
    ), gone AS (
        DELETE FROM room_members
        WHERE code = ANY ($1) AND (code, player) NOT IN (SELECT * FROM members)
    )
    INSERT INTO room_members (code, player) SELECT * FROM members ON CONFLICT DO NOTHING";

/// Locks the rooms, and ends the transaction unless they are the node's and the writes are next.
pub fn advance(db: &mut Session, node: Option<NodeId>, batch: &Batch<'_>) {
    let (mut known, mut new, mut closed, mut reopened) = (vec![], vec![], vec![], vec![]);
    for (code, room) in &batch.rooms {
        let (last, at) = room.last.unwrap_or_default();
        let row = || cells![code, room.first, last, at];
        match room.first {
            1 => new.push(row()),
            _ => known.push(row()),
        }
        if room.was_closed {
            closed.push(cells![code]);
            reopened.extend(room.last.map(|_| row()));
        }
    }
    let owner = node.unwrap_or(NOBODY);
    queue_as(db, owner, ADVANCE, known);
    queue_as(db, owner, OPEN, new);
    db.queue_rows("DELETE FROM rooms WHERE code = ANY ($1)", closed);
    queue_as(db, owner, OPEN, reopened);
}

fn queue_as(db: &mut Session, owner: NodeId, statement: &'static str, rows: Vec<Vec<Cell>>) {
    if !rows.is_empty() {
        let mut parameters = columns(rows);
        parameters.extend(cells![owner]);
        db.queue(statement, parameters);
    }
}

pub fn keep_states(db: &mut Session, batch: &Batch<'_>) {
    let rooms = batch.rooms.iter();
    let states = rooms.filter_map(|(&code, room)| Some((code, room.state.as_ref()?)));
    let mut states: Vec<_> = states.collect();
    if states.is_empty() {
        return;
    }
    // Members are stamped as they are inserted.
    states.sort_by_key(|(_, state)| state.order);
    let rows = states
        .iter()
        .map(|(code, it)| cells![code, it.current_match, it.json]);
    db.queue_rows(KEEP_STATES, rows.collect());

    let (mut codes, mut places, mut players) = (Vec::new(), Vec::new(), Vec::new());
    for (code, state) in states {
        codes.push(code);
        players.extend(members(code, state.json));
        places.resize(players.len(), code);
    }
    db.queue(KEEP_MEMBERS, cells![codes, places, players]);
}

/// Nobody, if the state cannot be read.
pub fn members(code: RoomCode, state: &str) -> Vec<PlayerId> {
    let room = ShelvedRoom::read(code, state, Moment(0), false);
    room.map(|room| room.members).unwrap_or_default()
}
