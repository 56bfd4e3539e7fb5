use parlour_table::{Face, Moment, Name, Person, PlayerId};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::guests;
use crate::store::{ListedPlayer, Restyle, TokenHash};

const LISTING: &str = "SELECT id, name, face, path, username FROM players
    LEFT JOIN avatars ON avatars.player = id LEFT JOIN accounts ON accounts.player = id";

pub fn add(db: &Connection, new: &Person, token: TokenHash, at: Moment) -> Result<()> {
    db.prepare_cached("INSERT INTO players (id, name, face, created_at) VALUES (?, ?, ?, ?)")?
        .execute((new.id.as_str(), new.name.as_str(), new.face.0, at.0))?;
    guests::add(db, &new.id, at)?;
    add_token(db, &new.id, token, at)
}

pub fn add_token(db: &Connection, player: &PlayerId, token: TokenHash, at: Moment) -> Result<()> {
    db.prepare_cached("INSERT INTO tokens (sha256, player, created_at) VALUES (?, ?, ?)")?
        .execute((token.0, player.as_str(), at.0))?;
    Ok(())
}

pub fn with_token(db: &Connection, token: TokenHash) -> Result<Option<Person>> {
    let player: Option<String> = db
        .prepare_cached("SELECT player FROM tokens WHERE sha256 = ?")?
        .query_row([token.0], |row| row.get(0))
        .optional()?;
    player.map(|id| load(db, &id.into())).transpose()
}

pub fn restyle(db: &Connection, player: &PlayerId, change: Restyle) -> Result<Person> {
    let id = player.as_str();
    match change {
        Restyle::Profile { name, face } => {
            db.prepare_cached(
                "UPDATE players SET name = coalesce(?, name), face = coalesce(?, face) WHERE id = ?",
            )?
            .execute((name.as_ref().map(Name::as_str), face.map(|face| face.0), id))?;
        }
        Restyle::Avatar(avatar) => {
            db.prepare_cached("DELETE FROM avatars WHERE player = ?")?
                .execute([id])?;
            if let Some(avatar) = avatar {
                db.prepare_cached("INSERT INTO avatars (path, player, jpeg) VALUES (?, ?, ?)")?
                    .execute((avatar.path, id, avatar.jpeg))?;
            }
        }
    }
    load(db, player)
}

pub fn avatar(db: &Connection, path: &str) -> Result<Option<Vec<u8>>> {
    db.prepare_cached("SELECT jpeg FROM avatars WHERE path = ?")?
        .query_row([path], |row| row.get(0))
        .optional()
}

pub fn load(db: &Connection, player: &PlayerId) -> Result<Person> {
    db.prepare_cached(
        "SELECT name, face, path FROM players LEFT JOIN avatars ON player = id WHERE id = ?",
    )?
    .query_row([player.as_str()], |row| {
        Ok(Person {
            id: player.clone(),
            name: Name::from_stored(row.get(0)?),
            face: Face(row.get(1)?),
            avatar: row.get(2)?,
        })
    })
}

pub fn listed(db: &Connection, player: &PlayerId) -> Result<Option<ListedPlayer>> {
    let query = format!("{LISTING} WHERE id = ?");
    db.query_row(&query, [player.as_str()], read_listed)
        .optional()
}

pub fn list(db: &Connection, after: Option<&PlayerId>, most: usize) -> Result<Vec<ListedPlayer>> {
    db.prepare(&format!("{LISTING} WHERE id > ? ORDER BY id LIMIT ?"))?
        .query_map((after.map_or("", PlayerId::as_str), most), read_listed)?
        .collect()
}

fn read_listed(row: &Row<'_>) -> Result<ListedPlayer> {
    let (id, name, face, avatar, username): (String, _, _, _, _) = row.try_into()?;
    let person = Person {
        id: id.into(),
        name: Name::from_stored(name),
        face: Face(face),
        avatar,
    };
    Ok(ListedPlayer { person, username })
}
