use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Effect, FightView, Held, Measure};

use super::super::cards::Face;
use super::{Choice, Piece};
use crate::platform::gestures::tag;
use crate::widgets::{Glyph, Icon};

#[component]
pub fn Hand(fight: FightView) -> Element {
    let choice: Choice = use_context();
    let hand = &fight.board.hand;
    let aimed_at = choice.enemy(&fight).map_or(0, usize::from);
    let forecast = |place: u8| {
        fight
            .forecasts
            .get(usize::from(place))?
            .get(aimed_at)
            .copied()
            .filter(|&damage| damage > 0)
    };
    // Twins are told apart by their order, so that the others slide when one card leaves.
    let twins_before = |place: u8| {
        hand[..place.into()]
            .iter()
            .filter(|held| held.card == hand[usize::from(place)].card)
            .count()
    };
    rsx! {
        div { class: "gd-hand", role: "group", aria_label: t!("your-hand"), "data-rest": true, style: "--cards:{hand.len()}",
            for (place, held) in (0_u8..).zip(hand.iter().copied()) {
                button {
                    key: "{held.card:?}-{twins_before(place)}",
                    class: "gd-held",
                    style: "--place:{place}",
                    aria_pressed: (choice.card)() == Some(place),
                    "data-piece": tag(&Piece::Card(place)),
                    "data-drags": true,
                    "data-focus": true,
                    onclick: move |_| choice.tap(Piece::Card(place)),
                    Face { thing: held.card,
                        if let Some(damage) = forecast(place) {
                            span { class: "seal", role: "img", aria_label: t!("ghost-forecast", damage: damage), "{damage}" }
                        }
                        if has_grown(held) {
                            span { class: "gd-mark boon gd-grown", title: t!("ghost-held-for", turns: held.turns), Icon { glyph: Glyph::Clock } "{held.turns}" }
                        }
                    }
                }
            }
        }
    }
}

fn has_grown(held: Held) -> bool {
    let grows = |effect: &Effect| matches!(effect, Effect::Bonus(scaled) | Effect::Shield(scaled) if scaled.per == Some(Measure::TurnsHeld));
    held.turns > 0
        && held
            .card
            .card()
            .is_some_and(|card| card.effects.iter().any(grows))
}
