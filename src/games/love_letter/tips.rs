//! What a beginner is told about the choice before them.

use parlour_games::love_letter::{Card, View};

use super::cards::name;
use super::turn::{Step, Turn, needs_rival};
use crate::session::Room;
use crate::words::{list, stressed};

pub fn tip(room: &Room, view: &View, turn: &Turn) -> Option<String> {
    let barred = turn.hand.iter().find(|&&card| !turn.can_play(card));
    Some(match (turn.step(), turn.card(), barred) {
        (Step::Keep, ..) => return None,
        (Step::Wait, ..) if turn.hand.is_empty() => t!("love-tip-out"),
        (Step::Wait, ..) => t!("love-tip-watch"),
        (_, None, Some(&card)) => t!("love-tip-barred", card: stressed(&name(card))),
        (_, None, None) => t!("love-tip-choose"),
        (_, Some(card), _) => {
            let sentences = [advice(card)]
                .into_iter()
                .chain(out_of_reach(room, view, turn, card));
            sentences.collect::<Vec<_>>().join(" ")
        }
    })
}

fn advice(card: Card) -> String {
    t!(format!("love-advice-{}", card.id()))
}

/// Why the referee has not offered each of the other rivals.
fn out_of_reach(room: &Room, view: &View, turn: &Turn, card: Card) -> Vec<String> {
    if !needs_rival(card) && card != Card::Prince {
        return Vec::new();
    }
    let (mut protected, mut out) = (Vec::new(), Vec::new());
    for seat in room
        .others()
        .into_iter()
        .filter(|seat| !turn.targets().contains(seat))
    {
        let is_out = view.seats.get(seat.index()).is_none_or(|player| player.out);
        if is_out { &mut out } else { &mut protected }.push(room.name(seat));
    }
    let reasons = [("love-tip-protected", protected), ("love-tip-gone", out)];
    let reasons = reasons.into_iter().filter(|(_, names)| !names.is_empty());
    reasons
        .map(|(id, names)| t!(id, count: names.len(), names: list(names.clone())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_has_advice() {
        for card in Card::ALL {
            assert!(advice(card).ends_with('.'), "{card:?}");
        }
    }
}
