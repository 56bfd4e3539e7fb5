use parlour_games::{Coach, Seat};
use serde::de::DeserializeOwned;

use crate::session::Room;

/// How one game's advice is put into words.
pub trait Wording: Coach<View: DeserializeOwned + Send, Event: DeserializeOwned> {
    /// A move, as a sentence that tells the player to make it.
    fn action(chosen: &Self::Move, scene: &Scene<'_, Self>) -> String;

    fn reason(reason: &Self::Reason, scene: &Scene<'_, Self>) -> String;

    /// How far the match has come, such as "Round 2".
    fn moment(view: &Self::View) -> String;

    /// What the odds are of.
    fn stakes(_view: &Self::View) -> String {
        t!("coach-odds-win")
    }
}

/// The table as the mover saw it.
pub struct Scene<'a, G: Wording> {
    pub room: &'a Room,
    pub seat: Seat,
    pub view: &'a G::View,
}

/// What is only likely or unlikely is never rounded to a certainty.
pub fn percent(chance: f32) -> u8 {
    match (100.0 * chance).round() as u8 {
        0 if chance > 1e-4 => 1,
        100.. if chance < 1.0 - 1e-4 => 99,
        rounded => rounded.min(100),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use parlour_games::love_letter::LoveLetter;
    use parlour_games::ring_duel::RingDuel;
    use parlour_games::scotland_yard::ScotlandYard;
    use parlour_games::{Random, Seed, Sight, Told, Viewer};

    use super::*;
    use crate::coach::hint::tests::room;

    #[test]
    fn only_a_certainty_is_worded_as_one() {
        let chances = [-1e-6, 0.0, 0.002, 0.416, 0.998, 1.0];
        assert_eq!(chances.map(percent), [0, 0, 1, 42, 99, 100]);
    }

    /// Follows hints for the opening of a game, and gives each as the sheet would word it.
    fn hints<G: Wording<Event: Clone>>() -> Vec<String> {
        let (seats, seed, mut told) = (G::usual_seats(), Seed::from_number(1), Vec::new());
        let mut game = G::new(&G::Options::default(), seats, seed, &mut told).unwrap();
        let room = Room(Arc::new(room(&[true, true, true])));
        let (random, mut lines) = (&mut Random::new(seed, 0), Vec::new());
        for seat in (0..40).flat_map(|_| seats.seats()) {
            let (viewer, mut legal) = (Viewer::Seat(seat), Vec::new());
            game.legal_moves(seat, &mut legal);
            if legal.is_empty() {
                continue;
            }
            let heard = told
                .iter()
                .filter(|it: &&Told<G::Event>| it.audience.includes(viewer));
            let history = &Vec::from_iter(heard.map(|it| it.event.clone()));
            let view = &game.view(viewer);
            let sight = Sight {
                seat,
                view,
                history,
                legal: &legal,
            };
            let advice = G::advise(&sight, None, Some(8), random).finish();
            if let Some(advice) = &advice {
                let scene = Scene {
                    room: &room,
                    seat,
                    view,
                };
                lines.extend([
                    G::action(&advice.best, &scene),
                    G::reason(&advice.reason, &scene),
                ]);
            }
            let chosen = advice.map_or(legal[0].clone(), |advice| advice.best);
            game.play(seat, &chosen, &mut told).unwrap();
        }
        lines
    }

    #[test]
    fn every_hint_is_two_sentences_with_nothing_missing() {
        for lines in [
            hints::<LoveLetter>(),
            hints::<RingDuel>(),
            hints::<ScotlandYard>(),
        ] {
            assert!(lines.len() >= 40, "{lines:?}");
            for line in lines {
                let has_gap = ["{", "  ", " .", "coach-", "card-"]
                    .iter()
                    .any(|it| line.contains(it));
                assert!(line.ends_with('.') && !has_gap, "{line}");
            }
        }
    }
}
