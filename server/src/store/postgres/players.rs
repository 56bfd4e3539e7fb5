use parlour_table::{Moment, Person, PlayerId};

use super::Result;
use super::cell::cells;
use super::session::{Session, Ticket};
use crate::limits::before;
use crate::store::people::SEEN_PRECISION;
use crate::store::{ListedPlayer, Restyle, TokenHash};

/// The columns of `players` that are read as a [`Person`], and the rest of a query.
macro_rules! select_person {
    ($rest:literal) => {
        concat!(
            "SELECT players.id, players.name, players.face,
                    (SELECT path FROM avatars WHERE avatars.player = players.id) ",
            $rest
        )
    };
}
pub(super) use select_person;

const LISTED: &str = select_person!(
    ", (SELECT username FROM accounts WHERE player = id) FROM players WHERE id = $1"
);
const LIST: &str = select_person!(
    ", (SELECT username FROM accounts WHERE player = id)
     FROM players WHERE id > $1 ORDER BY id LIMIT $2"
);

/// Puts all changes to one player in a row, whichever nodes make them.
pub fn lock(db: &mut Session, player: &PlayerId) {
    db.queue(
        "SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE",
        cells![player],
    );
}

pub fn add(db: &mut Session, new: &Person, token: TokenHash, at: Moment) {
    db.queue(
        "INSERT INTO players (id, name, face, created_at) VALUES ($1, $2, $3, $4)",
        cells![new.id, new.name, new.face, at],
    );
    db.queue(
        "INSERT INTO guests (player, seen_at) VALUES ($1, $2)",
        cells![new.id, at],
    );
    add_token(db, &new.id, token, at);
}

pub fn add_token(db: &mut Session, player: &PlayerId, token: TokenHash, at: Moment) {
    db.queue(
        "INSERT INTO tokens (sha256, player, created_at) VALUES ($1, $2, $3)",
        cells![token, player, at],
    );
}

pub fn person(db: &mut Session, player: &PlayerId) -> Ticket {
    db.queue(select_person!("FROM players WHERE id = $1"), cells![player])
}

pub async fn load(db: &mut Session, player: &PlayerId) -> Result<Person> {
    let person = person(db, player);
    db.only(person).await
}

pub async fn with_token(db: &mut Session, token: TokenHash) -> Result<Option<Person>> {
    let query =
        select_person!("FROM players WHERE id = (SELECT player FROM tokens WHERE sha256 = $1)");
    db.find(query, cells![token]).await
}

pub async fn restyle(db: &mut Session, player: &PlayerId, change: Restyle) -> Result<Person> {
    lock(db, player);
    match change {
        Restyle::Profile { name, face } => {
            db.queue(
                "UPDATE players SET name = coalesce($2, name), face = coalesce($3, face) WHERE id = $1",
                cells![player, name, face],
            );
        }
        Restyle::Avatar(avatar) => {
            db.queue("DELETE FROM avatars WHERE player = $1", cells![player]);
            if let Some(avatar) = avatar {
                db.queue(
                    "INSERT INTO avatars (path, player, jpeg) VALUES ($1, $2, $3)",
                    cells![avatar.path, player, avatar.jpeg[..]],
                );
            }
        }
    }
    load(db, player).await
}

pub async fn avatar(db: &mut Session, path: &str) -> Result<Option<Vec<u8>>> {
    db.find("SELECT jpeg FROM avatars WHERE path = $1", cells![path])
        .await
}

pub async fn listed(db: &mut Session, player: &PlayerId) -> Result<Option<ListedPlayer>> {
    Ok(db.find(LISTED, cells![player]).await?.map(as_listed))
}

pub async fn list(
    db: &mut Session,
    after: Option<&PlayerId>,
    most: usize,
) -> Result<Vec<ListedPlayer>> {
    let rows = db.list(LIST, cells![after.map_or("", PlayerId::as_str), most]);
    Ok(rows.await?.into_iter().map(as_listed).collect())
}

fn as_listed((person, username): (Person, Option<String>)) -> ListedPlayer {
    ListedPlayer { person, username }
}

pub async fn note_seen(db: &mut Session, player: &PlayerId, at: Moment) -> Result<()> {
    db.queue(
        // A plain comparison could be planned as a walk of `guests_by_age`.
        "UPDATE guests SET seen_at = $2 WHERE player = $1 AND $3 - seen_at > 0",
        cells![player, at, before(at, SEEN_PRECISION)],
    );
    db.send().await
}

pub async fn unseen_since(db: &mut Session, then: Moment) -> Result<Option<PlayerId>> {
    let query = "SELECT player FROM guests WHERE seen_at < $1 ORDER BY seen_at, player LIMIT 1";
    db.find(query, cells![before(then, SEEN_PRECISION)]).await
}
