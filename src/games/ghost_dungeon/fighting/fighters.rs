//! The enemies and the hero, with what they show and what befalls them.

use dioxus::prelude::*;
use parlour_games::ghost_dungeon::{
    Aim, Cause, Element as Nature, EnemyCard, Event, FightView, Fighter, Foe, Rank, Special,
    Status, Who,
};

use super::super::card_text::{enemy_card, enemy_name, lasting, status_name, weakness};
use super::super::stage::Stage;
use super::super::vitals::Meter;
use super::super::{art, enemy_art};
use super::{Choice, Piece};
use crate::platform::gestures::tag;
use crate::widgets::{Glyph, Icon};
use crate::words::STRESS;

pub fn status_glyph(status: Status) -> Glyph {
    match status {
        Status::Burn => Glyph::Flame,
        Status::Poison => Glyph::Flask,
        Status::Weak => Glyph::Down,
        Status::Exposed => Glyph::Target,
        Status::Stun => Glyph::Spiral,
        Status::Mend => Glyph::Heart,
        Status::Ward => Glyph::Shield,
        Status::Might => Glyph::Up,
        Status::Thorns => Glyph::Thorns,
        Status::Mirror => Glyph::Swap,
    }
}

pub fn element_glyph(element: Nature) -> Glyph {
    match element {
        Nature::Fire => Glyph::Flame,
        Nature::Water => Glyph::Drop,
        Nature::Light => Glyph::Sun,
    }
}

#[component]
pub fn Foes(fight: FightView) -> Element {
    let choice: Choice = use_context();
    let (aim, aimed_at) = (choice.aim(&fight), choice.enemy(&fight));
    let forecasts = (choice.card)().and_then(|card| fight.forecasts.get(usize::from(card)));
    rsx! {
        div { class: "gd-foes", role: "group", aria_label: t!("ghost-enemies"),
            for (place, foe) in (0_u8..).zip(&fight.board.foes) {
                Enemy {
                    key: "{place}",
                    place,
                    foe: foe.clone(),
                    intent: fight.intents.get(usize::from(place)).copied().flatten(),
                    forecast: forecasts.and_then(|forecasts| forecasts.get(usize::from(place)).copied()).filter(|&damage| damage > 0),
                    is_aimed_at: aim == Some(Aim::All) || (aim == Some(Aim::Enemy) && aimed_at == Some(place)),
                }
            }
        }
    }
}

#[component]
fn Enemy(
    place: u8,
    foe: Foe,
    intent: Option<EnemyCard>,
    forecast: Option<u16>,
    is_aimed_at: bool,
) -> Element {
    let choice: Choice = use_context();
    let who = Who::Enemy(place);
    let Fighter {
        life,
        most_life,
        shield,
        ..
    } = foe.fighter;
    let rank = match foe.kind.rank() {
        Rank::Normal => "",
        Rank::MiniBoss => "large",
        Rank::Boss => "huge",
    };
    let will = intent.map(|card| t!("ghost-will-play", card: enemy_card(&card)));
    let facts =
        [t!("ghost-foe", name: enemy_name(foe.kind), life: life, most: most_life)].into_iter();
    let label = aloud(
        facts.chain(will).chain(foe.kind.weakness().map(weakness)),
        &foe.fighter,
    );
    rsx! {
        button {
            class: "gd-foe {rank}",
            class: if is_aimed_at { "aimed-at" },
            disabled: life == 0,
            aria_label: label,
            "data-piece": tag(&Piece::Fighter(who)),
            "data-spot": tag(&who),
            onclick: move |_| choice.tap(Piece::Fighter(who)),
            span { class: "gd-intent-space",
                if let Some(card) = intent {
                    Intent { card }
                }
            }
            Figure { who, picture: enemy_art(foe.kind),
                if let Some(damage) = forecast {
                    b { class: "gd-forecast", if damage >= life + shield { Icon { glyph: Glyph::Skull } } "−{damage}" }
                }
            }
            span { class: "gd-plate",
                Meter { value: life.into(), most: most_life.into() }
                b { {enemy_name(foe.kind)} " {life}" }
            }
            Marks { fighter: foe.fighter.clone(),
                if let Some(element) = foe.kind.weakness() {
                    span { class: "gd-mark weakness", title: weakness(element), Icon { glyph: element_glyph(element) } "×2" }
                }
                if foe.kind.armour() > 0 {
                    span { class: "gd-mark", title: t!("ghost-armour", amount: foe.kind.armour()), Icon { glyph: Glyph::Anvil } "{foe.kind.armour()}" }
                }
            }
        }
    }
}

/// Sentences about a fighter, and then what its marks show.
fn aloud(facts: impl Iterator<Item = String>, fighter: &Fighter) -> String {
    let shield = (fighter.shield > 0).then(|| t!("ghost-shield", amount: fighter.shield));
    let effects = fighter.lasting.iter().copied().map(lasting);
    Vec::from_iter(facts.chain(shield).chain(effects))
        .join(" ")
        .replace(STRESS, "")
}

/// The main thing that the card does, and a sign for each other.
#[component]
fn Intent(card: EnemyCard) -> Element {
    let attack = if card.hits > 1 {
        format!("{}×{}", card.attack, card.hits)
    } else {
        card.attack.to_string()
    };
    let parts = [
        (card.attack > 0 && !card.drains).then(|| {
            (
                "attack",
                Glyph::Sword,
                attack.clone(),
                t!("ghost-intent-attack"),
            )
        }),
        card.drains.then(|| {
            (
                "attack",
                Glyph::Drop,
                attack.clone(),
                t!("ghost-intent-drain"),
            )
        }),
        card.special.map(|special| match special {
            Special::Summon(_) => (
                "hex",
                Glyph::People,
                String::new(),
                t!("ghost-intent-summon"),
            ),
            Special::Web => ("hex", Glyph::Cards, String::new(), t!("ghost-intent-web")),
        }),
        card.inflict.map(|lasting| {
            (
                "hex",
                status_glyph(lasting.status),
                String::new(),
                status_name(lasting.status),
            )
        }),
        (card.shield > 0).then(|| {
            (
                "block",
                Glyph::Shield,
                card.shield.to_string(),
                t!("ghost-intent-shield"),
            )
        }),
        card.gain.map(|lasting| {
            (
                "block",
                status_glyph(lasting.status),
                String::new(),
                status_name(lasting.status),
            )
        }),
        (card.rage > 0).then(|| ("hex", Glyph::Up, String::new(), t!("ghost-intent-rage"))),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    let (colour, is_alone) = (parts.first().map_or("", |part| part.0), parts.len() == 1);
    rsx! {
        span { class: "gd-intent {colour}",
            for (_, glyph, figure, word) in parts {
                Icon { glyph }
                if !figure.is_empty() {
                    b { {figure} }
                }
                if is_alone {
                    span { {word} }
                }
            }
        }
    }
}

#[component]
pub fn Hero(fight: FightView, name: Element) -> Element {
    let choice: Choice = use_context();
    let Fighter {
        life, most_life, ..
    } = fight.board.hero;
    rsx! {
        button {
            class: "gd-hero",
            class: if choice.aim(&fight) == Some(Aim::Hero) { "aimed-at" },
            aria_label: aloud([t!("ghost-foe", name: t!("ghost-hero"), life: life, most: most_life)].into_iter(), &fight.board.hero),
            "data-piece": tag(&Piece::Fighter(Who::Hero)),
            "data-spot": tag(&Who::Hero),
            onclick: move |_| choice.tap(Piece::Fighter(Who::Hero)),
            Marks { fighter: fight.board.hero.clone() }
            Figure { who: Who::Hero, picture: art("ghost") }
            b { class: "row", span { class: "clip grow", {name} } "{life} / {most_life}" }
            Meter { value: life.into(), most: most_life.into() }
        }
    }
}

/// The shield, and each kind of lasting effect with its sum.
#[component]
fn Marks(fighter: Fighter, children: Element) -> Element {
    let mut statuses: Vec<Status> = fighter
        .lasting
        .iter()
        .map(|lasting| lasting.status)
        .collect();
    statuses.sort();
    statuses.dedup();
    rsx! {
        span { class: "gd-marks",
            if fighter.shield > 0 {
                span { class: "gd-mark shield", title: t!("ghost-intent-shield"), Icon { glyph: Glyph::Shield } "{fighter.shield}" }
            }
            for status in statuses {
                span { key: "{status:?}", class: "gd-mark", class: if status.is_ailment() { "ailment" } else { "boon" }, title: status_name(status),
                    Icon { glyph: status_glyph(status) }
                    if matches!(status, Status::Stun | Status::Mirror) { {status_name(status)} } else { "{fighter.amount(status)}" }
                }
            }
            {children}
        }
    }
}

/// A picture that lunges and flinches, and the figures that fly off it.
#[component]
fn Figure(who: Who, picture: String, children: Element) -> Element {
    let stage: Stage = use_context();
    let (beat, event) = stage.beat.cloned().unwrap_or((0, Event::Unknown));
    let (motion, flying) = match event {
        Event::Played { .. } if who == Who::Hero => ("lunges", None),
        Event::EnemyPlayed { enemy, .. } if who == Who::Enemy(enemy) => ("lunges", None),
        Event::Hurt {
            who: victim,
            amount: 0,
            ..
        } if victim == who => ("", Some(("block", Glyph::Shield, t!("ghost-blocked")))),
        Event::Hurt {
            who: victim,
            amount,
            cause,
            ..
        } if victim == who => {
            let glyph = match cause {
                Cause::Hit => Glyph::Sword,
                Cause::Weakness => Glyph::Bolt,
                Cause::Burn | Cause::Heat => Glyph::Flame,
                Cause::Poison => Glyph::Flask,
                Cause::Thorns => Glyph::Thorns,
                Cause::Mirror => Glyph::Swap,
                Cause::Cost => Glyph::Drop,
            };
            ("flinches", Some(("attack", glyph, format!("−{amount}"))))
        }
        Event::Healed {
            who: healed,
            amount,
            ..
        } if healed == who => ("", Some(("mend", Glyph::Heart, format!("+{amount}")))),
        Event::Shielded {
            who: shielded,
            amount,
            ..
        } if shielded == who => ("", Some(("block", Glyph::Shield, format!("+{amount}")))),
        Event::Affected {
            who: bearer,
            lasting,
        } if bearer == who => (
            "",
            Some((
                "hex",
                status_glyph(lasting.status),
                status_name(lasting.status),
            )),
        ),
        _ => ("", None),
    };
    // An animation plays again only under another name.
    let again = if beat % 2 == 1 { "again" } else { "" };
    rsx! {
        span { class: "gd-figure",
            img { class: "{motion} {again}", src: picture, alt: "" }
            {children}
            for (colour, glyph, text) in flying {
                b { key: "{beat}", class: "gd-flying {colour}", Icon { glyph } {text} }
            }
        }
    }
}
