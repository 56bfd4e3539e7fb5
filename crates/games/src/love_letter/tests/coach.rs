use std::collections::HashSet;
use std::mem::discriminant;

use crate::conformance::{Playthrough, with_sight};
use crate::love_letter::{Card, LoveLetter, Motive, Move};
use crate::{Coach, Random, Seat, Seed, Sight, Silence};

/// What the coach would say for a move, if it were the only one.
fn motive(sight: &Sight<'_, LoveLetter>, chosen: &Move) -> Motive {
    let legal = std::slice::from_ref(chosen);
    let random = &mut Random::new(Seed::from_number(0), 0);
    let thinking = LoveLetter::advise(&Sight { legal, ..*sight }, None, Some(8), random);
    thinking.finish().unwrap().reason
}

#[test]
fn every_reason_is_true_of_the_move_and_its_chances_come_true_as_often_as_they_say() {
    let mut kinds = HashSet::new();
    // Each chance that was named, and whether it came about.
    let mut forecasts = Vec::new();
    for played in Playthrough::<LoveLetter>::all(1) {
        played.retell(|game, told, input| {
            let (me, before) = (input.seat, &game.round);
            let Some(chosen) = input.chosen.as_ref().filter(|it| it.card != Card::Princess) else {
                return;
            };
            if before.number > 2 {
                return;
            }
            let motive = with_sight(game, told, me, |sight| motive(sight, chosen)).unwrap();
            let mut after = before.clone();
            after.play(chosen, &mut Silence);
            let value_in = |round: &crate::love_letter::round::Round, seat| {
                round.edition.value(round.held(seat))
            };
            let is_out = |seat: Seat| after.player(seat).held.is_none();
            let holds = |card| before.hand(me).contains(&card);
            match motive {
                Motive::Countess => assert!(holds(Card::King) || holds(Card::Prince)),
                Motive::SavesPrincess => assert!(holds(Card::Princess)),
                Motive::Knows { rival, card } => {
                    assert!(before.held(rival) == card && is_out(rival))
                }
                Motive::Guesses { rival, chance, .. } | Motive::HuntsPrincess { rival, chance } => {
                    forecasts.push((chance, is_out(rival)));
                }
                Motive::Compares { rival, wins, loses } => {
                    forecasts.extend([(wins, is_out(rival)), (loses, is_out(me))]);
                }
                Motive::Unseats { rival, chance } => {
                    forecasts.push((chance, value_in(before, rival) > value_in(&after, me)));
                }
                Motive::Swaps { rival, chance } => {
                    forecasts.push((chance, value_in(&after, me) > value_in(&after, rival)));
                }
                Motive::Plants { rival, card } => assert_eq!(after.held(rival), card),
                Motive::Redraws { card } => {
                    assert_eq!(after.player(me).discards.last(), Some(&card))
                }
                Motive::Looks { rival, has_guard } => {
                    assert!(after.player(rival).held.unwrap().is_seen_by(me));
                    assert_eq!(after.held(me) == Card::Guard, has_guard);
                }
                Motive::Shields { card } => {
                    assert!(after.player(me).protected && after.held(me) == card)
                }
                Motive::Chooses => assert!(after.choosing),
                Motive::Spies => assert_eq!(chosen.card, Card::Spy),
                Motive::Keeps { card, chance } => {
                    let mut rivals = before.still_in().filter(|&seat| seat != me);
                    let value = before.edition.value(card);
                    forecasts.push((chance, rivals.all(|seat| value_in(before, seat) <= value)));
                }
            }
            kinds.insert(discriminant(&motive));
        });
    }
    assert!(kinds.len() >= 12, "only {} kinds of reason", kinds.len());
    for is_likely in [false, true] {
        let some = forecasts.iter().filter(|it| (it.0 > 0.4) == is_likely);
        let count = some.clone().count() as f32;
        let error: f32 = some.map(|&(chance, came)| chance - f32::from(came)).sum();
        assert!(
            count > 20.0 && (error / count).abs() < 0.15,
            "{error} in {count}"
        );
    }
}
