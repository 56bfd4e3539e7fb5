use std::collections::HashSet;
use std::mem::discriminant;

use crate::conformance::{Playthrough, with_sight};
use crate::scotland_yard::{Cause, Half, Map, Motive, Move, ScotlandYard, Station};
use crate::{Advice, Coach, Game, Random, Seed, Sight, Viewer};

/// What the coach would say for a move, if it were the only one.
fn advice(sight: &Sight<'_, ScotlandYard>, chosen: Move) -> Advice<Move, Motive> {
    let random = &mut Random::new(Seed::from_number(0), 0);
    let sight = Sight {
        legal: &[chosen],
        ..*sight
    };
    ScotlandYard::advise(&sight, None, Some(8), random)
        .finish()
        .unwrap()
}

#[test]
fn every_reason_is_true_of_the_move() {
    let (mut kinds, mut passed) = (HashSet::new(), 0);
    for played in Playthrough::<ScotlandYard>::all(6) {
        played.retell(|game, told, input| {
            let Some(chosen @ (Move::Travel { .. } | Move::Double)) = input.chosen else {
                return;
            };
            passed += 1;
            let possible = game.whereabouts.0;
            let is_search = matches!(chosen, Move::Travel { to, .. } if possible.contains(to));
            let is_rare = input.seat == game.mr_x.seat || (is_search && possible.len() < 20);
            if !is_rare && passed % 13 != 0 {
                return;
            }
            let advice = with_sight(game, told, input.seat, |sight| advice(sight, chosen)).unwrap();
            let after = input.applied_to(game).0;
            let (seen, then) = (game.view(Viewer::Watcher), after.view(Viewer::Watcher));
            let to = match chosen {
                Move::Travel { to, .. } => to,
                _ => game.hideout(),
            };
            let reaches = |at: Station| {
                let mut pawns = then.detectives.iter().filter(|it| !it.out);
                pawns.any(|it| {
                    after
                        .streets()
                        .exits(it.station, it.tickets)
                        .any(|exit| exit.1 == at)
                })
            };
            match advice.reason {
                Motive::Escapes => {
                    assert_eq!(
                        (then.ending.unwrap().cause, advice.odds),
                        (Cause::Escaped, 1.0)
                    );
                }
                Motive::OutrunsReveal => {
                    assert_eq!(seen.next_reveal(), Some(seen.log.len() as u8 + 1))
                }
                Motive::Outruns { moves } | Motive::KeepsClear { moves, .. } => {
                    assert_eq!(reaches(to), moves == 1);
                }
                Motive::PassesThrough { exits } => {
                    let onward = after.streets().exits(to, after.mr_x.tickets);
                    let onward: HashSet<Station> = onward.map(|exit| exit.1).collect();
                    assert_eq!(
                        (then.double, onward.len()),
                        (Some(Half::Second), exits as usize)
                    );
                }
                Motive::Hides { stations } => assert_eq!(then.possible.len(), stations as usize),
                Motive::Risks => assert!(reaches(to)),
                Motive::Searches { chance } => {
                    assert!(seen.possible.contains(&to));
                    assert!(seen.possible.len() > 1 || (chance, advice.odds) == (1.0, 1.0));
                }
                Motive::ClosesIn { station, moves } => {
                    assert!(seen.possible.contains(&station));
                    assert!(Map::city().distance(to, station) <= moves);
                }
                Motive::Covers { .. } => {
                    assert!(
                        seen.possible
                            .iter()
                            .any(|&it| Map::city().distance(to, it) <= 2)
                    );
                }
                Motive::Connects { .. } => assert_ne!(seen.possible, [to]),
            }
            kinds.insert(discriminant(&advice.reason));
        });
    }
    assert_eq!(kinds.len(), 11, "only {kinds:?}");
}
