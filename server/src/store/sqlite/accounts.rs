use parlour_table::protocol::{Account, Devices, Username};
use parlour_table::{Moment, Person, PlayerId};
use rusqlite::{Connection, OptionalExtension, Result};

use super::{guests, players};
use crate::store::{Clash, Credentials, NewAccount, TokenHash};

pub fn describe(db: &Connection, player: PlayerId) -> Result<Account> {
    let (username, devices) = db
        .prepare_cached(
            "SELECT (SELECT username FROM accounts WHERE player = ?1),
                    (SELECT count(*) FROM tokens WHERE player = ?1)",
        )?
        .query_row([player.as_str()], |row| row.try_into())?;
    Ok(Account {
        player,
        username,
        devices,
    })
}

pub fn add(db: &Connection, new: &NewAccount, at: Moment) -> Result<Result<(), Clash>> {
    let (player, username) = (&new.person.id, &new.username);
    if of_player(db, player)?.is_some() {
        return Ok(Err(Clash::HasAccount));
    }
    if named(db, username)?.is_some() {
        return Ok(Err(Clash::UsernameTaken));
    }
    if let Some(token) = new.first_token {
        players::add(db, &new.person, token, at)?;
    }
    db.prepare_cached(
        "INSERT INTO accounts (player, username, username_key, password_hash) VALUES (?, ?, ?, ?)",
    )?
    .execute((
        player.as_str(),
        username.as_str(),
        username.key(),
        &new.password_hash,
    ))?;
    guests::remove(db, player)?;
    Ok(Ok(()))
}

pub fn named(db: &Connection, username: &Username) -> Result<Option<Credentials>> {
    let query = "SELECT player, username_key, password_hash FROM accounts WHERE username_key = ?";
    find(db, query, &username.key())
}

pub fn of_player(db: &Connection, player: &PlayerId) -> Result<Option<Credentials>> {
    let query = "SELECT player, username_key, password_hash FROM accounts WHERE player = ?";
    find(db, query, player.as_str())
}

pub fn sign_in(
    db: &Connection,
    proven: &Credentials,
    token: TokenHash,
    at: Moment,
) -> Result<Option<Person>> {
    if !still_holds(db, proven)? {
        return Ok(None);
    }
    players::add_token(db, &proven.player, token, at)?;
    players::load(db, &proven.player).map(Some)
}

pub fn change_password(
    db: &Connection,
    proven: &Credentials,
    password_hash: &str,
    own: TokenHash,
) -> Result<Option<Vec<TokenHash>>> {
    if !still_holds(db, proven)? {
        return Ok(None);
    }
    set_password(db, &proven.player, password_hash)?;
    sign_out(db, &proven.player, own, Devices::Others).map(Some)
}

pub fn reset_password(
    db: &Connection,
    username: &Username,
    password_hash: &str,
) -> Result<Option<(PlayerId, Vec<TokenHash>)>> {
    let Some(Credentials { player, .. }) = named(db, username)? else {
        return Ok(None);
    };
    set_password(db, &player, password_hash)?;
    let ended = sign_out(db, &player, TokenHash([0; 32]), Devices::All)?;
    Ok(Some((player, ended)))
}

fn set_password(db: &Connection, player: &PlayerId, password_hash: &str) -> Result<()> {
    db.prepare_cached("UPDATE accounts SET password_hash = ? WHERE player = ?")?
        .execute((password_hash, player.as_str()))
        .map(drop)
}

pub fn sign_out(
    db: &Connection,
    player: &PlayerId,
    own: TokenHash,
    devices: Devices,
) -> Result<Vec<TokenHash>> {
    // A link that is still unspent would let a device straight back in.
    db.prepare_cached("DELETE FROM move_links WHERE player = ?")?
        .execute([player.as_str()])?;
    let (ends_own, ends_others) = (devices != Devices::Others, devices != Devices::This);
    db.prepare_cached(
        "DELETE FROM tokens WHERE player = ? AND iif(sha256 = ?, ?, ?) RETURNING sha256",
    )?
    .query_map((player.as_str(), own.0, ends_own, ends_others), |row| {
        row.get(0).map(TokenHash)
    })?
    .collect()
}

/// The password may have changed while it was being checked.
fn still_holds(db: &Connection, proven: &Credentials) -> Result<bool> {
    let current = of_player(db, &proven.player)?;
    Ok(current.is_some_and(|current| current.password_hash == proven.password_hash))
}

fn find(db: &Connection, query: &str, key: &str) -> Result<Option<Credentials>> {
    db.prepare_cached(query)?
        .query_row([key], |row| {
            Ok(Credentials {
                player: row.get::<_, String>(0)?.into(),
                username_key: row.get(1)?,
                password_hash: row.get(2)?,
            })
        })
        .optional()
}
