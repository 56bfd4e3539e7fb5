use super::position::*;
use crate::Sight;
use crate::conformance::with_sight;
use crate::ring_duel::bot::expert::Duels;
use crate::ring_duel::view::rival;
use crate::search::{Belief, Dice, Turn, World};

/// Each decision of some random duels, most of them between decks that are no starters.
fn decisions(duels: u64, mut visit: impl FnMut(&RingDuel, &Sight<'_, RingDuel>)) {
    for seed in 0..duels {
        let random = &mut dice(seed);
        let mut duel = unopened(Gold::ALL[usize::from(seed % 4 == 0)], seed);
        for (seat, side) in [FELLOWSHIP, SAURON].into_iter().zip(Side::ALL) {
            // These two discount and return cards.
            let rare = ["wisdom light-of-earendil", "nazgul"][side as usize];
            let deck = match seed % 3 {
                0 => random.pick(Deck::starters(side)).unwrap().deck.clone(),
                1 => completed(Deck::of(side, &cards(rare)).unwrap(), random),
                _ => completed(Deck::new(side), random),
            };
            let cards = deck.cards().to_vec();
            duel.play(seat, Move::Deck { cards });
        }
        let (mut game, mut told) = (duel.game, duel.told);
        while !game.is_over() {
            let seat = game.view(Viewer::Watcher).to_move[0];
            let chosen = with_sight(&game, &told, seat, |sight| {
                visit(&game, sight);
                random.pick(sight.legal).unwrap().clone()
            });
            game.play(seat, &chosen.unwrap(), &mut told).unwrap();
        }
    }
}

fn sorted(cards: impl IntoIterator<Item = Card>) -> Vec<Card> {
    let mut cards = Vec::from_iter(cards);
    cards.sort();
    cards
}

fn take(cards: &mut Vec<Card>, card: Card) -> bool {
    let place = cards.iter().position(|&it| it == card);
    place.map(|place| cards.remove(place)).is_some()
}

/// What the history shows of a seat: cards still in hand since a return, and the last reshuffle.
fn recalled(history: &[Event], owner: Seat) -> (Vec<Card>, Option<Vec<Card>>) {
    let (mut table, mut returned, mut reshuffled) = (View::default(), Vec::new(), None);
    for event in history {
        match *event {
            Event::Returned { seat, card, .. } if seat == owner && !card.is_token() => {
                returned.push(card)
            }
            Event::Played { seat, card, .. } | Event::Discarded { seat, card, .. }
                if seat == owner =>
            {
                take(&mut returned, card);
            }
            Event::Reshuffled { seat, cards } if seat == owner => {
                reshuffled = Some(table.player(seat).discards[..cards.into()].to_vec());
            }
            _ => {}
        }
        table.apply(event);
    }
    (returned, reshuffled)
}

#[test]
fn every_sampled_duel_fits_all_that_the_seat_has_seen() {
    let dice = &mut Dice::with_seed(0);
    let (mut returns, mut reshuffles, mut discounts) = (0, 0, 0);
    decisions(9, |game, sight| {
        let (me, rival) = (sight.seat, rival(sight.seat));
        let twin = Duels::of(sight)
            .unwrap()
            .sample(dice)
            .expect("a duel is found")
            .game;
        assert_eq!(twin.view(Viewer::Seat(me)), *sight.view);
        let own_deck = |game: &RingDuel| sorted(game.secrets[me.index()].deck.clone());
        assert_eq!(own_deck(&twin), own_deck(game));

        let (player, secrets) = (sight.view.player(rival), &twin.secrets[rival.index()]);
        let mut hand = Vec::from_iter(secrets.hand.iter().map(|held| held.card));
        assert_eq!(hand.len(), usize::from(player.hand_count));
        assert_eq!(secrets.deck.len(), usize::from(player.deck_count));
        assert!(Deck::of(player.side, &secrets.list).unwrap().is_complete());
        let in_play = player
            .creatures
            .iter()
            .map(|it| it.card)
            .filter(|it| !it.is_token());
        let piles = [&hand[..], &secrets.deck, &player.discards].concat();
        assert_eq!(sorted(in_play.chain(piles)), sorted(secrets.list.clone()));
        for held in &secrets.hand {
            assert!(held.cost + player.discount >= held.card.cost());
            discounts += usize::from(held.cost < held.card.cost());
        }

        let (returned, reshuffled) = recalled(sight.history, rival);
        assert!(returned.iter().all(|&card| take(&mut hand, card)));
        returns += returned.len();
        if let Some(mut pile) = reshuffled {
            assert!(secrets.deck.iter().all(|&card| take(&mut pile, card)));
            reshuffles += 1;
        }
    });
    assert!(returns > 0 && reshuffles > 0 && discounts > 0);
}

#[test]
fn playouts_of_any_decks_are_legal_and_end() {
    let dice = &mut Dice::with_seed(0);
    decisions(12, |_, sight| {
        if dice.u8(..8) == 0 {
            let mut duel = Duels::of(sight).unwrap().sample(dice).unwrap();
            while duel.turn() != Turn::Over {
                let (chosen, mut legal) = (duel.quick_move(dice), Vec::new());
                duel.list_moves(&mut legal);
                assert!(legal.contains(&chosen), "{chosen:?} is not legal");
                duel.play(&chosen);
            }
        }
    });
}
