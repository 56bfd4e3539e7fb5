use std::collections::HashSet;

use crate::conformance::{Playthrough, with_sight};
use crate::love_letter::Card::*;
use crate::love_letter::bot::expert::Deals;
use crate::love_letter::round::Round;
use crate::love_letter::{Card, Effect, Event, LoveLetter, Options, View};
use crate::search::{Belief, Dice};
use crate::{BotLevel, Game, Random, Seat, SeatCount, Seed, Sight, Viewer};

/// How often each kind of clue was put to a deal.
#[derive(Debug, Default)]
struct Clues {
    misses: usize,
    wins: usize,
    ties: usize,
    buried: usize,
}

fn all_cards(round: &Round) -> Vec<Card> {
    let hands = round.seats().flat_map(|seat| round.hand(seat));
    let discards = round.players.iter().flat_map(|it| it.discards);
    let mut cards = Vec::from_iter(hands.chain(discards).chain(round.aside));
    cards.extend(round.deck.iter().chain(&round.face_up));
    cards.sort();
    cards
}

/// Takes the deal's hands back through the round, for as long as each can be followed.
fn assert_explains(round: &Round, sight: &Sight<'_, LoveLetter>, clues: &mut Clues) {
    let is_deal = |event: &Event| matches!(event, Event::RoundStarted { .. });
    let events = &sight.history[sight.history.iter().rposition(is_deal).unwrap()..];
    let mut view = View::default();
    let tops = Vec::from_iter(events.iter().map(|event| {
        let is_on_top = usize::from(view.deck - view.beneath) == view.buried.len();
        let top = view.buried.first().copied().filter(|_| is_on_top);
        view.follow(Some(sight.seat), event);
        top
    }));
    let mut hands = Vec::from_iter(round.players.iter().map(|it| Some(it.held?.card)));
    for (index, event) in events.iter().enumerate().rev() {
        let (seat, played, effect) = match *event {
            Event::Played {
                seat,
                card,
                ref effect,
            } => (seat.index(), card, effect),
            Event::KnockedOut { seat, ref cards } | Event::Left { seat, ref cards } => {
                hands[seat.index()] = cards.first().copied().or(hands[seat.index()]);
                continue;
            }
            Event::Returned { seat, .. } => {
                hands[seat.index()] = None;
                continue;
            }
            _ => continue,
        };
        match *effect {
            Effect::Guess {
                target,
                guess,
                hit: false,
            } => {
                assert_ne!(hands[target.index()], Some(guess));
                clues.misses += 1;
            }
            Effect::Duel { target, loser, .. } => {
                if let Some((mine, theirs)) = hands[seat].zip(hands[target.index()]) {
                    let [mine, theirs] = [mine, theirs].map(|card| round.edition.value(card));
                    let wins = (mine > theirs) == (played == Baron);
                    let expected = if wins { target } else { Seat(seat as u8) };
                    assert_eq!(loser, (mine != theirs).then_some(expected));
                    clues.wins += usize::from(loser.is_some());
                    clues.ties += usize::from(loser.is_none());
                }
            }
            Effect::Swap { target, .. } => hands.swap(seat, target.index()),
            Effect::Discard { target, card, .. } => {
                if let Some((held, top)) = hands[target.index()].zip(tops[index]) {
                    assert!(card == Princess || held == top);
                }
                hands[target.index()] = Some(card);
            }
            _ => {}
        }
        if let Some(kept) = hands[seat].take() {
            assert!(!(kept == Countess && played.forces_countess()));
            if let (Event::Drew { .. }, Some(drawn)) = (&events[index - 1], tops[index - 1]) {
                assert!([kept, played].contains(&drawn));
                clues.buried += 1;
            }
        }
    }
}

#[test]
fn every_sampled_deal_fits_all_that_the_seat_has_seen() {
    let (dice, clues) = (&mut Dice::with_seed(0), &mut Clues::default());
    for played in Playthrough::<LoveLetter>::all(3) {
        played.retell(|game, told, _| {
            let is_rare = !game.round.buried_by.is_empty() && game.round.deck.len() < 3;
            if !is_rare && dice.u8(..6) > 0 {
                return;
            }
            with_sight(game, told, game.round.current, |sight| {
                let mut deals = Deals::of(sight).expect("the true deal fits");
                for _ in 0..8 {
                    let mut twin = game.clone();
                    twin.round = deals.sample(dice).expect("a deal is found").round;
                    assert_eq!(twin.view(Viewer::Seat(sight.seat)), *sight.view);
                    assert_eq!(all_cards(&twin.round), all_cards(&game.round));
                    assert_explains(&twin.round, sight, clues);
                }
            });
        });
    }
    let Clues {
        misses,
        wins,
        ties,
        buried,
    } = *clues;
    assert!(
        [misses, wins, ties, buried].iter().all(|&it| it > 0),
        "{clues:?}"
    );
}

#[test]
fn a_playouts_random_moves_are_the_legal_ones() {
    let dice = &mut Dice::with_seed(0);
    for played in Playthrough::<LoveLetter>::all(1) {
        for (game, _) in played.steps.iter().step_by(5) {
            let mut legal = Vec::new();
            game.round.list_moves(&mut legal);
            let drawn = (0..50 * legal.len()).map(|_| game.round.random_move(dice));
            assert_eq!(HashSet::<_>::from_iter(drawn), HashSet::from_iter(legal));
        }
    }
}

/// How often, in the first two rounds of some games, the expert deals seat 1 its true card.
fn insight(rival: Option<BotLevel>) -> f32 {
    let options = Options::default();
    let (mut hits, mut tries) = (0, 0);
    let dice = &mut Dice::with_seed(0);
    for seed in 0..25 {
        let (random, mut told) = (&mut Random::new(Seed::from_number(seed), 0), Vec::new());
        let mut game = LoveLetter::new(&options, SeatCount(2), random.seed(), &mut told).unwrap();
        while game.round.number < 3 {
            let seat = game.round.current;
            let chosen = with_sight(&game, &told, seat, |sight| {
                let rivals = &sight.view.seats[1];
                if seat == Seat(0) && rivals.known.is_none() && !rivals.discards.is_empty() {
                    let mut deals = Deals::of(sight).unwrap();
                    let guesses = (0..20).map(|_| deals.sample(dice).unwrap().round.held(Seat(1)));
                    hits += guesses.filter(|&it| it == game.round.held(Seat(1))).count();
                    tries += 20;
                }
                match rival {
                    None if seat == Seat(1) => random.pick(sight.legal).unwrap().clone(),
                    _ => LoveLetter::bot_move(BotLevel::Normal, sight, random),
                }
            });
            game.play(seat, &chosen.unwrap(), &mut told).unwrap();
        }
    }
    hits as f32 / tries as f32
}

#[test]
fn a_careful_rival_gives_more_away_than_a_random_one() {
    let (careful, random) = (insight(Some(BotLevel::Normal)), insight(None));
    assert!(careful > random + 0.1, "{careful} against {random}");
}
