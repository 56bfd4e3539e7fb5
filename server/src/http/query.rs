use parlour_games::Rules;
use parlour_table::protocol::{ErrorCode, Refusal};
use url::form_urlencoded;

use crate::server::Services;

pub fn field(query: Option<&str>, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query?.as_bytes());
    pairs.find_map(|(key, value)| (key == name).then(|| value.into_owned()))
}

/// The one that `game` names.
pub fn game(services: &Services, query: Option<&str>) -> Result<&'static dyn Rules, Refusal> {
    let id = field(query, "game")
        .ok_or_else(|| Refusal::new(ErrorCode::BadMessage, "Name the game, with ?game=GAME."))?;
    let found = services
        .games
        .iter()
        .copied()
        .find(|rules| rules.id() == id);
    found.ok_or_else(|| Refusal::new(ErrorCode::NotFound, "This server has no such game."))
}
