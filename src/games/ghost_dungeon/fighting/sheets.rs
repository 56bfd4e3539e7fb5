//! A closer look at a card, a fighter or the piles.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{Bag, FightView, Thing, Who};

use super::super::card_text::{
    self, enemy_card, enemy_flavour, enemy_name, name, rank_name, status_meaning, trick, weakness,
};
use super::super::cards::{Reading, Token};
use super::super::{art, enemy_art};
use super::fighters::{element_glyph, status_glyph};
use crate::widgets::{Glyph, Icon, Sentence, Sheet};

#[component]
pub fn CardSheet(thing: Thing, onclose: EventHandler<MouseEvent>) -> Element {
    rsx! { Sheet { title: name(thing), onclose, Reading { thing, explains: true } } }
}

#[component]
pub fn FighterSheet(fight: FightView, who: Who, onclose: EventHandler<MouseEvent>) -> Element {
    let place = match who {
        Who::Enemy(place) => Some(usize::from(place)),
        Who::Hero => None,
    };
    let foe = place.and_then(|place| fight.board.foes.get(place));
    let intent = place.and_then(|place| *fight.intents.get(place)?);
    let (kind, fighter) = (
        foe.map(|foe| foe.kind),
        foe.map_or(&fight.board.hero, |foe| &foe.fighter),
    );
    let facts = [
        Some((
            Glyph::Heart,
            t!("ghost-life", life: fighter.life, most: fighter.most_life),
            None,
        )),
        intent.map(|card| {
            (
                Glyph::Eye,
                t!("ghost-will-play", card: enemy_card(&card)),
                card.inflict
                    .or(card.gain)
                    .map(|lasting| status_meaning(lasting.status)),
            )
        }),
        kind.and_then(|kind| kind.trick())
            .map(|own| (Glyph::Crown, trick(own), None)),
        kind.and_then(|kind| kind.weakness())
            .map(|element| (element_glyph(element), weakness(element), None)),
        kind.filter(|kind| kind.armour() > 0).map(|kind| {
            (
                Glyph::Anvil,
                t!("ghost-armour", amount: kind.armour()),
                None,
            )
        }),
        (fighter.shield > 0).then(|| {
            (
                Glyph::Shield,
                t!("ghost-shield", amount: fighter.shield),
                Some(t!("ghost-means-shield")),
            )
        }),
    ];
    let effects = fighter.lasting.iter().map(|&lasting| {
        (
            status_glyph(lasting.status),
            card_text::lasting(lasting),
            Some(status_meaning(lasting.status)),
        )
    });
    rsx! {
        Sheet {
            title: kind.map_or_else(|| t!("ghost-hero"), enemy_name),
            caption: kind.map(|kind| rank_name(kind.rank())),
            lead: rsx! { img { class: "gd-likeness", src: kind.map_or_else(|| art("ghost"), enemy_art), alt: "" } },
            onclose,
            if let Some(kind) = kind {
                p { class: "prompt", {enemy_flavour(kind)} }
            }
            ul { class: "steps",
                for (glyph, fact, meaning) in facts.into_iter().flatten().chain(effects) {
                    li { class: "row",
                        Icon { glyph }
                        span { class: "grow",
                            Sentence { text: fact }
                            if let Some(meaning) = meaning {
                                small { {meaning} }
                            }
                        }
                    }
                }
            }
        }
    }
}

#[component]
pub fn PilesSheet(fight: FightView, onclose: EventHandler<MouseEvent>) -> Element {
    let board = &fight.board;
    let piles: [(String, Bag); 4] = [
        (t!("ghost-pile-deck"), fight.deck.clone()),
        (
            t!("ghost-pile-played"),
            board.played.iter().copied().collect(),
        ),
        (
            t!("ghost-pile-discards"),
            board.discards.iter().copied().collect(),
        ),
        (
            t!("ghost-pile-exiled"),
            board.exiled.iter().copied().collect(),
        ),
    ];
    rsx! {
        Sheet { title: t!("ghost-your-cards"), onclose,
            p { class: "soft", {t!("ghost-piles-hint")} }
            for (title, pile) in piles.into_iter().filter(|(_, pile)| pile.total() > 0) {
                h3 { class: "caps", "{title} · {pile.total()}" }
                ul { class: "gd-shelf",
                    for (thing, count) in pile.iter() {
                        li { class: "gd-ware", Token { thing, count } span { {name(thing)} } }
                    }
                }
            }
        }
    }
}
