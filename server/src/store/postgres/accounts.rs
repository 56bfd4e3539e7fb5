use parlour_table::protocol::{Account, Devices, Username};
use parlour_table::{Moment, Person, PlayerId};

use super::cell::cells;
use super::session::Session;
use super::{Result, players};
use crate::store::{Clash, Credentials, NewAccount, TokenHash};

pub async fn describe(db: &mut Session, player: PlayerId) -> Result<Account> {
    let query = "SELECT (SELECT username FROM accounts WHERE player = $1),
                        (SELECT count(*) FROM tokens WHERE player = $1)";
    let (username, devices) = db.get(query, cells![player]).await?;
    Ok(Account {
        player,
        username,
        devices,
    })
}

/// After a clash, the transaction must not be committed.
pub async fn add(db: &mut Session, new: &NewAccount, at: Moment) -> Result<Option<Clash>> {
    let (player, username) = (&new.person.id, &new.username);
    players::lock(db, player);
    if of_player(db, player).await?.is_some() {
        return Ok(Some(Clash::HasAccount));
    }
    if let Some(token) = new.first_token {
        players::add(db, &new.person, token, at);
    }
    db.queue("DELETE FROM guests WHERE player = $1", cells![player]);
    let added = db.find::<PlayerId>(
        "INSERT INTO accounts (player, username, username_key, password_hash)
         VALUES ($1, $2, $3, $4) ON CONFLICT (username_key) DO NOTHING RETURNING player",
        cells![player, username.as_str(), username.key(), new.password_hash],
    );
    Ok(added.await?.is_none().then_some(Clash::UsernameTaken))
}

pub async fn named(db: &mut Session, username: &Username) -> Result<Option<Credentials>> {
    let query = "SELECT player, username_key, password_hash FROM accounts WHERE username_key = $1";
    db.find(query, cells![username.key()]).await
}

pub async fn of_player(db: &mut Session, player: &PlayerId) -> Result<Option<Credentials>> {
    let query = "SELECT player, username_key, password_hash FROM accounts WHERE player = $1";
    db.find(query, cells![player]).await
}

pub async fn sign_in(
    db: &mut Session,
    proven: &Credentials,
    token: TokenHash,
    at: Moment,
) -> Result<Option<Person>> {
    if !still_holds(db, proven).await? {
        return Ok(None);
    }
    players::add_token(db, &proven.player, token, at);
    players::load(db, &proven.player).await.map(Some)
}

pub async fn change_password(
    db: &mut Session,
    proven: &Credentials,
    password_hash: &str,
    own: TokenHash,
) -> Result<Option<Vec<TokenHash>>> {
    if !still_holds(db, proven).await? {
        return Ok(None);
    }
    let change = "UPDATE accounts SET password_hash = $2 WHERE player = $1";
    db.queue(change, cells![proven.player, password_hash]);
    sign_out(db, &proven.player, own, Devices::Others)
        .await
        .map(Some)
}

pub async fn reset_password(
    db: &mut Session,
    username: &Username,
    password_hash: &str,
) -> Result<Option<(PlayerId, Vec<TokenHash>)>> {
    let Some(Credentials { player, .. }) = named(db, username).await? else {
        return Ok(None);
    };
    players::lock(db, &player);
    let change = "UPDATE accounts SET password_hash = $2 WHERE player = $1 RETURNING player";
    let Some(player) = db.find(change, cells![player, password_hash]).await? else {
        return Ok(None);
    };
    let ended = sign_out(db, &player, TokenHash([0; 32]), Devices::All).await?;
    Ok(Some((player, ended)))
}

pub async fn sign_out(
    db: &mut Session,
    player: &PlayerId,
    own: TokenHash,
    devices: Devices,
) -> Result<Vec<TokenHash>> {
    players::lock(db, player);
    // A link that is still unspent would let a device straight back in.
    db.queue("DELETE FROM move_links WHERE player = $1", cells![player]);
    let (ends_own, ends_others) = (devices != Devices::Others, devices != Devices::This);
    let end = "DELETE FROM tokens
               WHERE player = $1 AND CASE WHEN sha256 = $2 THEN $3::boolean ELSE $4::boolean END
               RETURNING sha256";
    db.list(end, cells![player, own, ends_own, ends_others])
        .await
}

/// The password may have changed while it was being checked. It cannot from here on.
async fn still_holds(db: &mut Session, proven: &Credentials) -> Result<bool> {
    players::lock(db, &proven.player);
    let current = of_player(db, &proven.player).await?;
    Ok(current.is_some_and(|current| current.password_hash == proven.password_hash))
}
