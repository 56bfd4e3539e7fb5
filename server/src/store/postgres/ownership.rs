//! Which node may write a room.
//!
//! A room changes hands only under its row's lock, and only if its owner's row in `nodes` is gone.
//! Nothing here locks a node's row, so a paused node cannot put off its own eviction.

use parlour_table::{PlayerId, RoomCode, ShelvedRoom, StoredRoom};

use super::cell::cells;
use super::session::Session;
use super::{NodeId, Result, Whereabouts, failure, rooms};
use crate::store::stored;

const FENCE: &str = "SELECT pg_advisory_xact_lock_shared($1),
    (SELECT refuse('PLOUT', 'this node has lost its lease')
     WHERE NOT EXISTS (SELECT FROM nodes WHERE id = $1))";

/// NULL for an orphan.
const OWNER: &str = "SELECT (SELECT id FROM nodes WHERE id = owner) FROM rooms WHERE code = $1";
const LOCK: &str = "SELECT FROM rooms WHERE code = $1 FOR NO KEY UPDATE";
const CLAIM: &str = "UPDATE rooms SET owner = $2
    WHERE code = $1 AND (SELECT id FROM nodes WHERE id = owner) IS NULL
      AND EXISTS (SELECT FROM nodes WHERE id = $2)";

/// Steps from owner to owner in the index, so it reads one entry a node however many rooms are open.
const GONE_OWNERS: &str = "WITH RECURSIVE owners (owner) AS (
        SELECT min(owner) FROM rooms
        UNION ALL
        SELECT (SELECT min(owner) FROM rooms WHERE owner > owners.owner) FROM owners
        WHERE owner IS NOT NULL
    )
    SELECT owner FROM owners
    WHERE owner IS NOT NULL AND NOT EXISTS (SELECT FROM nodes WHERE id = owner)";

const ADOPT: &str = "UPDATE rooms SET owner = $1
    WHERE code = ANY (ARRAY(
        SELECT code FROM rooms WHERE owner = ANY ($2) LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
    )) AND EXISTS (SELECT FROM nodes WHERE id = $1)
    RETURNING code";

const PLACES: &str = "SELECT code,
        (SELECT id FROM nodes WHERE id = (SELECT owner FROM rooms WHERE code = room_members.code))
    FROM room_members WHERE player = $1 ORDER BY entered DESC";

/// Ends the transaction if the node has lost its lease, and marks it as the node's commit.
pub fn fence(db: &mut Session, node: NodeId) {
    db.queue(FENCE, cells![node]);
}

pub async fn owner_of(db: &mut Session, node: NodeId, code: RoomCode) -> Result<Option<NodeId>> {
    match db.find(OWNER, cells![code]).await? {
        Some(None) => claim(db, node, code).await,
        known => Ok(known.flatten()),
    }
}

async fn claim(db: &mut Session, node: NodeId, code: RoomCode) -> Result<Option<NodeId>> {
    db.begin();
    // Apart, because a statement that waits for a lock still sees the nodes as they were before.
    db.queue(LOCK, cells![code]);
    db.queue(CLAIM, cells![code, node]);
    let owner = db.queue(OWNER, cells![code]);
    db.commit().await?;
    let owner: Option<Option<NodeId>> = db.first(owner).await?;
    owner
        .map(|owner| owner.ok_or_else(failure::lease_lost))
        .transpose()
}

/// `None` unless the room is the node's, or has now become so.
pub async fn load_own(
    db: &mut Session,
    node: NodeId,
    code: RoomCode,
) -> Result<Option<StoredRoom>> {
    // A commit that the node gave up on may yet go through, and may be the one that opens the room.
    db.queue("SELECT pg_advisory_xact_lock($1)", cells![node]);
    if owner_of(db, node, code).await? != Some(node) {
        // An evicted node would tell the room's players that it has closed.
        fence(db, node);
        return db.send().await.map(|()| None);
    }
    db.begin_reading();
    rooms::load(db, code).await
}

pub async fn adopt(db: &mut Session, node: NodeId, most: usize) -> Result<Vec<ShelvedRoom>> {
    let gone: Vec<NodeId> = db.list(GONE_OWNERS, Vec::new()).await?;
    if gone.is_empty() {
        return Ok(Vec::new());
    }
    db.begin();
    let codes = db.list(ADOPT, cells![node, gone, most]).await?;
    let adopted = rooms::shelved_among(db, codes).await?;
    db.commit().await?;
    Ok(adopted)
}

pub async fn whereabouts(db: &mut Session, node: NodeId, player: &PlayerId) -> Result<Whereabouts> {
    let stamp = db.queue("SELECT nextval('stamps')", Vec::new());
    let mut rooms = Vec::new();
    for (code, owner) in db.list::<(String, _)>(PLACES, cells![player]).await? {
        let Some(code) = stored::code(&code) else {
            continue;
        };
        let owner = match owner {
            None => claim(db, node, code).await?,
            living => living,
        };
        rooms.extend(owner.map(|owner| (code, owner)));
    }
    let stamp = db.only(stamp).await?;
    Ok(Whereabouts { stamp, rooms })
}
