use parlour_table::{Moment, Person, PlayerId};

use super::cell::cells;
use super::session::Session;
use super::{Result, players};
use crate::store::TokenHash;

pub fn set(db: &mut Session, player: &PlayerId, link: TokenHash, expires: Moment) {
    players::lock(db, player);
    db.queue(
        "INSERT INTO move_links (player, sha256, expires_at) VALUES ($1, $2, $3)
         ON CONFLICT (player) DO UPDATE SET sha256 = $2, expires_at = $3",
        cells![player, link, expires],
    );
}

pub async fn claim(
    db: &mut Session,
    link: TokenHash,
    token: TokenHash,
    at: Moment,
) -> Result<Option<Person>> {
    db.queue(
        "SELECT FROM players WHERE id = (SELECT player FROM move_links WHERE sha256 = $1)
         FOR NO KEY UPDATE",
        cells![link],
    );
    let spend = "DELETE FROM move_links WHERE sha256 = $1 AND expires_at > $2 RETURNING player";
    let Some(player) = db.find(spend, cells![link, at]).await? else {
        return Ok(None);
    };
    players::add_token(db, &player, token, at);
    players::load(db, &player).await.map(Some)
}
