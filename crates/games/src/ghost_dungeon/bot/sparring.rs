//! Imagined fights, played by the planner.

use super::tactics;
use crate::ghost_dungeon::fight::{Fight, Opening};
use crate::ghost_dungeon::{Board, Depth, Hero, Rank, View};
use crate::{Random, Silence};

/// A sparring hero starts this far below full life, so that healing counts but stalling does not.
const OLD_WOUNDS: u16 = 3;

/// What one fight of this depth and rank costs the hero, who has twice their life so that a
/// defeat seldom cuts the measure short. Healing can make it negative.
pub fn life_lost_sparring(hero: &Hero, depth: Depth, rank: Rank, random: &mut Random) -> i32 {
    let (enemies, life) = (depth.group(rank, random), 2 * hero.most_life());
    let mut fight = Fight::start(
        hero,
        life,
        &enemies,
        Opening::default(),
        random,
        &mut Silence,
    );
    fight.board.hero.most_life = life + OLD_WOUNDS;
    i32::from(life) - i32::from(play_out(fight, random).hero.life)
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
