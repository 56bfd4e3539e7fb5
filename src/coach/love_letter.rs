use parlour_games::love_letter::{Card, LoveLetter, Motive, Move, View};

use super::wording::{Scene, Wording, percent};
use crate::words::list;

impl Wording for LoveLetter {
    fn action(chosen: &Move, scene: &Scene<'_, Self>) -> String {
        let card = name(chosen.card);
        match (chosen.keep, chosen.target, chosen.guess) {
            (Some(kept), ..) => {
                t!("coach-love-keep", card: name(kept), under: list(chosen.under.iter().copied().map(name)))
            }
            (_, Some(rival), Some(guess)) => {
                t!("coach-love-guess", rival: scene.room.name(rival), card: name(guess))
            }
            (_, Some(target), _) if target == scene.seat => t!("coach-love-aim-self", card: card),
            (_, Some(rival), _) => t!("coach-love-aim", card: card, rival: scene.room.name(rival)),
            (_, None, _) => t!("coach-love-play", card: card),
        }
    }

    fn reason(reason: &Motive, scene: &Scene<'_, Self>) -> String {
        let who = |seat| scene.room.name(seat);
        match *reason {
            Motive::Countess => t!("coach-love-countess"),
            Motive::SavesPrincess => t!("coach-love-saves-princess"),
            Motive::Knows { rival, card } => {
                t!("coach-love-knows", rival: who(rival), card: name(card))
            }
            Motive::Guesses {
                rival,
                card,
                chance,
            } => {
                t!("coach-love-guesses", rival: who(rival), card: name(card), percent: percent(chance))
            }
            Motive::Compares { rival, wins, loses } => {
                t!("coach-love-compares", rival: who(rival), wins: percent(wins), loses: percent(loses))
            }
            Motive::HuntsPrincess { rival, chance } => {
                t!("coach-love-hunts", rival: who(rival), percent: percent(chance))
            }
            Motive::Unseats { rival, chance } => {
                t!("coach-love-unseats", rival: who(rival), percent: percent(chance))
            }
            Motive::Redraws { card } => t!("coach-love-redraws", card: name(card)),
            Motive::Swaps { rival, chance } => {
                t!("coach-love-swaps", rival: who(rival), percent: percent(chance))
            }
            Motive::Plants { rival, card } => {
                t!("coach-love-plants", rival: who(rival), card: name(card))
            }
            Motive::Looks { rival, has_guard } if has_guard => {
                t!("coach-love-looks-with-guard", rival: who(rival))
            }
            Motive::Looks { rival, .. } => t!("coach-love-looks", rival: who(rival)),
            Motive::Shields { card } => t!("coach-love-shields", card: name(card)),
            Motive::Chooses => t!("coach-love-chooses"),
            Motive::Spies => t!("coach-love-spies"),
            Motive::Keeps { card, chance } => {
                t!("coach-love-keeps", card: name(card), percent: percent(chance))
            }
        }
    }

    fn moment(view: &View) -> String {
        t!("coach-round", round: view.round)
    }
}

fn name(card: Card) -> String {
    t!(format!("card-{}", card.id()))
}
