//! Events in plain words.

use parlour_games::Seat;
use parlour_games::love_letter::{Card, Effect, Event};

use super::cards::name;
use crate::session::Room;
use crate::words::{list, stressed};

/// Whom an event is about, and what happened. Drawing a card goes without saying.
pub fn tell(event: &Event, room: &Room) -> Option<(Seat, String)> {
    let shown = |cards: &[Card]| list(cards.iter().map(|&card| bold(card)));
    Some(match event {
        Event::RoundStarted { round, starter, .. } => (
            *starter,
            t!("log-round", round: round, name: room.object(*starter)),
        ),
        Event::Played { seat, card, effect } => (*seat, played(*seat, *card, effect, room)),
        Event::Returned { seat, count, .. } => (
            *seat,
            t!("log-returned", actor: room.subject(*seat), count: count),
        ),
        Event::KnockedOut { seat, cards } => (
            *seat,
            t!("log-out", actor: room.subject(*seat), count: cards.len(), cards: shown(cards)),
        ),
        Event::Left { seat, .. } => (*seat, t!("log-left", actor: room.subject(*seat))),
        Event::RoundEnded(result) => {
            let names = list(result.winners.iter().map(|&seat| room.subject(seat)));
            (
                *result.winners.first()?,
                t!("log-won", names: names, round: result.round),
            )
        }
        Event::Drew { .. } | Event::Unknown => return None,
    })
}

/// All that [`tell`] says, and the cards that the table only shows.
pub fn narrate(event: &Event, room: &Room) -> Option<String> {
    let told = tell(event, room).map(|(_, text)| text);
    let sentences: Vec<String> = told.into_iter().chain(shown(event, room)).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn shown(event: &Event, room: &Room) -> Option<String> {
    let drew = |card: Option<Card>| Some(t!("love-say-drew", card: name(card?)));
    let holds = |card: Option<Card>| Some(t!("love-say-hold", card: name(card?)));
    match *event {
        Event::RoundStarted { card, .. } => holds(card),
        Event::Drew { card, .. } => drew(card),
        Event::Played {
            seat, ref effect, ..
        } => {
            // Of a pair, the player's card is the first and the target's the second.
            let theirs = |cards: [Card; 2]| cards[usize::from(room.you == Some(seat))];
            match *effect {
                Effect::Duel { cards, .. } => {
                    Some(t!("love-say-compared", card: name(theirs(cards?))))
                }
                Effect::Swap { cards, .. } => holds(cards.map(theirs)),
                Effect::Discard { drew: card, .. } => drew(card),
                _ => None,
            }
        }
        _ => None,
    }
}

fn played(seat: Seat, card: Card, effect: &Effect, room: &Room) -> String {
    let (actor, card) = (room.subject(seat), bold(card));
    let target = effect
        .target()
        .map(|target| room.object(target))
        .unwrap_or_default();
    match *effect {
        Effect::None => t!("log-played", actor: actor, card: card),
        Effect::NoTarget => t!("log-no-target", actor: actor, card: card),
        Effect::Guess {
            guess, hit: true, ..
        } => t!("log-hit", actor: actor, card: card, target: target, guess: name(guess)),
        Effect::Guess { guess, .. } => {
            t!("log-miss", actor: actor, card: card, target: target, guess: name(guess))
        }
        Effect::Peek {
            card: Some(seen), ..
        } => t!("log-saw", actor: actor, card: card, target: target, seen: name(seen)),
        Effect::Peek { .. } => t!("log-peek", actor: actor, card: card, target: target),
        Effect::Duel {
            loser: Some(loser), ..
        } => t!("log-duel", actor: actor, card: card, target: target, loser: room.object(loser)),
        Effect::Duel { .. } => t!("log-duel-tied", actor: actor, card: card, target: target),
        Effect::Shield => t!("log-shield", actor: actor, card: card),
        Effect::Swap { .. } => t!("log-swap", actor: actor, card: card, target: target),
        Effect::Discard {
            target, card: lost, ..
        } if target == seat => t!("log-discard-own", actor: actor, card: card, lost: name(lost)),
        Effect::Discard { card: lost, .. } => {
            t!("log-discard", actor: actor, card: card, target: target, lost: name(lost))
        }
        Effect::Draw { count, .. } => t!("log-draw", actor: actor, card: card, count: count),
    }
}

fn bold(card: Card) -> String {
    stressed(&name(card))
}
