//! The checks that every game must pass. A game implements [`Subject`] and adds a line below.

mod contract;
mod experts;
mod leaks;
mod playthrough;
mod secrets;

pub use experts::with_sight;
pub use playthrough::{Input, Playthrough, Setup};

use crate::{CATALOGUE, Game, Random, Seat, Viewer};

/// What the suite needs to know about a game.
///
/// The secrecy methods must work from the state and the rule book alone. Were they to consult a
/// view or an event, a leak there would count as something the viewer may know, and pass.
pub trait Subject: Game {
    /// Who has been shown what.
    type Memory: Default;

    /// For a game that need not end: its playthroughs resign after this many moves.
    const MOST_MOVES: Option<usize> = None;

    /// For a game in which no two seeds open alike. Its first events must not depend on the seed.
    const EVERY_OPENING_DIFFERS: bool = false;

    /// Every combination of options and seats worth trying.
    fn setups() -> Vec<Setup<Self>>;

    /// A move to make instead of a random one, where those alone would get nowhere.
    fn steer(&self, _random: &mut Random) -> Option<(Seat, Self::Move)> {
        None
    }

    /// Well-formed moves to try here, most of them illegal.
    fn candidate_moves(&self, random: &mut Random) -> Vec<Self::Move>;

    /// Notes what an input, not yet made, is about to show.
    fn remember(&self, input: &Input<Self>, memory: &mut Self::Memory);

    /// This game, with all that the viewer cannot know drawn again.
    fn redeal(&self, memory: &Self::Memory, viewer: Viewer, random: &mut Random) -> Self;

    /// An input in `twin`, a redeal of this game, that by the rules shows the viewer just what
    /// `input` shows them here. It is fine to miss one.
    fn counterpart(
        &self,
        input: &Input<Self>,
        twin: &Self,
        viewer: Viewer,
        random: &mut Random,
    ) -> Option<Input<Self>>;

    /// Whether, by the rules, two new games show the viewer the same.
    fn opens_like(&self, other: &Self, viewer: Viewer) -> bool;
}

macro_rules! conform {
    ($($module:ident: $game:ty,)*) => {
        const COVERED: &[&str] = &[$(<$game>::ID),*];
        $(mod $module {
            conform!(@tests $game:
                contract::random_play_ends,
                contract::listed_moves_play,
                contract::unlisted_moves_are_refused_without_a_trace,
                contract::asides_show_nobody_else_anything,
                contract::saving_and_loading_changes_nothing,
                contract::any_seat_may_resign_at_any_point,
                contract::the_seed_and_the_moves_decide_the_game,
                secrets::openings_keep_secrets,
                secrets::positions_keep_secrets,
                secrets::events_keep_secrets,
            );
        })*
    };
    (@tests $game:ty: $($file:ident::$check:ident,)*) => {
        $(#[test]
        fn $check() {
            super::$file::$check::<$game>();
        })*
    };
}

conform! {
    love_letter: crate::love_letter::LoveLetter,
    scotland_yard: crate::scotland_yard::ScotlandYard,
    ring_duel: crate::ring_duel::RingDuel,
    ghost_dungeon: crate::ghost_dungeon::GhostDungeon,
}

#[test]
fn every_game_in_the_catalogue_is_covered() {
    let ids: Vec<_> = CATALOGUE.iter().map(|rules| rules.id()).collect();
    assert_eq!(ids, COVERED);
}
