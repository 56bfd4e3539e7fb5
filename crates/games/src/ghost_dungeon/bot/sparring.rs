//! Imagined fights, played by the planner.

use super::tactics;
use crate::ghost_dungeon::fight::{Fight, Opening};
use crate::ghost_dungeon::{Board, Depth, Hero, Rank, View};
use crate::{Random, Silence};

/// So much that neither death nor full life cuts a measure short.
const SPARRING_LIFE: u16 = 500;

/// What one fight of this depth and rank costs the hero. Healing can make it negative.
pub fn life_lost_sparring(hero: &Hero, depth: Depth, rank: Rank, random: &mut Random) -> i32 {
    let (enemies, opening) = (depth.group(rank, random), Opening::default());
    let mut fight = Fight::start(hero, SPARRING_LIFE, &enemies, opening, random, &mut Silence);
    fight.board.hero.most_life = 2 * SPARRING_LIFE;
    i32::from(SPARRING_LIFE) - i32::from(play_out(fight, random).hero.life)
}

pub(super) fn beats_boss(view: &View, random: &mut Random) -> bool {
    let boss = view.level.depth.group(Rank::Boss, random);
    let opening = Opening {
        is_ambush: false,
        is_dexterous: view.charms.dexterity,
    };
    let fight = Fight::start(&view.hero, view.life, &boss, opening, random, &mut Silence);
    play_out(fight, random).is_won()
}

fn play_out(mut fight: Fight, random: &mut Random) -> Board {
    while !fight.board.is_over() {
        let mut unseen = fight.deck.clone();
        unseen.sort();
        let chosen = tactics::best_move(&fight.board, unseen.into_iter(), random);
        tactics::make(chosen, &mut fight);
    }
    fight.board
}
