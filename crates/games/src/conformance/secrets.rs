//! Change what a viewer cannot know, and the bytes they get are the same.

use super::playthrough::{bytes, dice, heard, listed};
use super::{Playthrough, Subject};
use crate::{Silence, Viewer};

/// How many other worlds to try for one that the viewer could not tell apart.
const TRIES: usize = 40;

pub fn openings_keep_secrets<G: Subject>() {
    let mut random = dice();
    let mut compared = 0;
    for setup in G::setups() {
        let openings: Vec<_> = (0..TRIES).map(|_| setup.start(random.seed())).collect();
        for viewer in setup.viewers() {
            for (index, (game, events)) in openings.iter().enumerate() {
                let mut earlier = openings[..index].iter();
                if let Some((twin, told)) = earlier.find(|(twin, _)| game.opens_like(twin, viewer))
                {
                    let (real, other) = (heard(events, viewer), heard(told, viewer));
                    assert_eq!(real, other, "an event leaks to {viewer:?}");
                    assert_same_view(game, twin, viewer);
                    compared += 1;
                } else if G::EVERY_OPENING_DIFFERS {
                    let (real, other) = (heard(events, viewer), heard(&openings[0].1, viewer));
                    assert_eq!(real, other, "an event leaks to {viewer:?}");
                    let twin = game.redeal(&G::Memory::default(), viewer, &mut random);
                    assert_same_view(game, &twin, viewer);
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 0, "no two openings were alike");
}

pub fn positions_keep_secrets<G: Subject>() {
    let mut random = dice();
    let mut changed = 0;
    for played in Playthrough::<G>::all(4) {
        let mut memory = G::Memory::default();
        for (game, input) in &played.steps {
            let candidates = game.candidate_moves(&mut random);
            for viewer in played.setup.viewers() {
                let twin = game.redeal(&memory, viewer, &mut random);
                changed += usize::from(changed > 0 || bytes(&twin) != bytes(game));
                assert_same_view(game, &twin, viewer);
                let Viewer::Seat(seat) = viewer else { continue };
                let (real, other) = (listed(game, seat), listed(&twin, seat));
                assert_eq!(real, other, "the legal moves leak to {viewer:?}");
                for chosen in candidates.iter().filter(|chosen| !real.contains(chosen)) {
                    let refusal = |game: &G| game.clone().play(seat, chosen, &mut Silence);
                    assert_eq!(
                        refusal(game),
                        refusal(&twin),
                        "a refusal leaks to {viewer:?}"
                    );
                }
            }
            game.remember(input, &mut memory);
        }
    }
    assert!(changed > 0, "redealing changes nothing");
}

pub fn events_keep_secrets<G: Subject>() {
    let mut random = dice();
    let (mut sought, mut compared) = (0, 0);
    for played in Playthrough::<G>::all(2) {
        let mut memory = G::Memory::default();
        for (game, input) in &played.steps {
            let (after, events) = input.applied_to(game);
            for viewer in played.setup.viewers() {
                sought += 1;
                let found = (0..TRIES).find_map(|_| {
                    let twin = game.redeal(&memory, viewer, &mut random);
                    let input = game.counterpart(input, &twin, viewer, &mut random)?;
                    Some(input.applied_to(&twin))
                });
                if let Some((twin, told)) = found {
                    let (real, other) = (heard(&events, viewer), heard(&told, viewer));
                    assert_eq!(real, other, "an event leaks to {viewer:?}");
                    assert_same_view(&after, &twin, viewer);
                    compared += 1;
                }
            }
            game.remember(input, &mut memory);
        }
    }
    assert!(
        2 * compared > sought,
        "only {compared} of {sought} inputs had a counterpart"
    );
}

fn assert_same_view<G: Subject>(game: &G, twin: &G, viewer: Viewer) {
    let (real, other) = (bytes(&game.view(viewer)), bytes(&twin.view(viewer)));
    assert_eq!(real, other, "the view leaks to {viewer:?}");
    assert_eq!(game.outcome(), twin.outcome(), "the outcome leaks");
}
