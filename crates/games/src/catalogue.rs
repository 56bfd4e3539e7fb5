use crate::ghost_dungeon::GhostDungeon;
use crate::love_letter::LoveLetter;
use crate::ring_duel::RingDuel;
use crate::scotland_yard::ScotlandYard;
use crate::{Rules, RulesOf};

/// Every game. A new one is a folder beside this file and a line here.
pub static CATALOGUE: &[&dyn Rules] = &[
    &RulesOf::<LoveLetter>::NEW,
    &RulesOf::<ScotlandYard>::NEW,
    &RulesOf::<RingDuel>::NEW,
    &RulesOf::<GhostDungeon>::NEW,
];

/// The game with this id, such as `love-letter`.
pub fn find_game(id: &str) -> Option<&'static dyn Rules> {
    CATALOGUE.iter().copied().find(|rules| rules.id() == id)
}
