//! The creatures in play, and what befalls anything on the table.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::ring_duel::{Attack, Creature, Event, Step, Target, View};

use super::card_text::{name, sentences};
use super::cards::{Figure, Stat, picture};
use super::cast::Cast;
use super::plan::{Piece, Plan, Pointer, Response};
use super::sentences;
use crate::platform::gestures::tag;
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon};

/// The table at one moment, which is what nearly every part of it needs.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub room: Room,
    pub view: View,
    pub event: Option<Event>,
    /// Tells one showing of an event from the next.
    pub position: usize,
    pub plan: Plan,
    pub cast: Cast,
    /// Where a lesson points.
    pub pointer: Option<Pointer>,
    pub respond: EventHandler<Response>,
}

impl Scene {
    /// `None` unless the chosen piece can go there.
    pub fn aim_at(&self, target: Target) -> Option<bool> {
        let targets = self.plan.targets();
        let is_chosen = self.plan.choice.target == Some(target)
            || (targets.len() == 1 && self.plan.card_move().is_some());
        targets.contains(&target).then_some(is_chosen)
    }

    pub fn points_at(&self, pointer: Pointer) -> bool {
        self.pointer == Some(pointer)
    }

    /// Whether a control that can be used should take a focus that has nowhere else to be.
    pub fn offers(&self, piece: Piece) -> bool {
        match self.pointer {
            Some(_) => self.points_at(Pointer::Piece(piece)),
            None => self.plan.can_use(piece),
        }
    }

    pub fn tapper(&self, target: Target) -> impl FnMut(MouseEvent) + use<> {
        let (plan, respond) = (self.plan.clone(), self.respond);
        move |_| respond(plan.tap_target(target))
    }

    /// Whether combat is being declared, and not yet fought.
    pub fn shows_preview(&self) -> bool {
        let is_fighting = matches!(
            self.event,
            Some(Event::Damaged { .. } | Event::Destroyed { .. } | Event::Ended { .. })
        );
        matches!(self.view.step, Step::Attack | Step::Block) && !is_fighting
    }
}

/// `creatures` may still hold one that is just leaving.
#[component]
pub fn Rank(scene: Scene, seat: Seat, creatures: Vec<Creature>) -> Element {
    let label = if scene.room.you == Some(seat) {
        t!("duel-own-creatures")
    } else {
        t!("duel-their-creatures", name: scene.room.name(seat))
    };
    rsx! {
        div { class: "rank", role: "group", aria_label: label, style: "--count:{creatures.len().max(3)}",
            for creature in creatures.iter().cloned() {
                Unit { key: "{creature.id.0}", scene: scene.clone(), creature }
            }
        }
    }
}

#[component]
fn Unit(scene: Scene, creature: Creature) -> Element {
    let (id, target, piece) = (
        creature.id,
        Target::Creature(creature.id),
        Piece::Unit(creature.id),
    );
    let mut attacks = (1..).zip(scene.view.attacks.iter().copied());
    let fight = attacks.find(|(_, attack)| attack.attacker == id || attack.blocker == Some(id));
    let would_die = scene.shows_preview() && scene.view.preview.dying.contains(&id);
    let motion = match scene.event {
        Some(Event::Damaged { by: Some(by), .. }) if by == id => "striking",
        Some(Event::Damaged { target: struck, .. }) if struck == target => "struck",
        Some(Event::Destroyed { creature, .. }) if creature == id => "falling",
        Some(Event::Returned { creature, .. }) if creature == id => "recalled",
        Some(Event::Summoned { creature, .. }) if creature == id => "arriving",
        _ => "",
    };
    let is_usable = scene.plan.can_use(piece);
    let parts = [
        Some(t!("duel-unit", name: name(creature.card), standing: sentences::standing(&creature))),
        fight.map(|(_, attack)| describe(&scene, attack, &creature)),
        would_die.then(|| t!("duel-would-die")),
    ];
    rsx! {
        button {
            class: "unit {motion}",
            class: if is_usable { "usable" },
            class: if fight.is_some() { "forward" },
            class: if scene.aim_at(target).is_some() { "aimable" },
            class: if scene.points_at(Pointer::Piece(piece)) || scene.points_at(Pointer::Target(target)) { "pointed" },
            "data-focus": scene.offers(piece).then_some(true),
            aria_label: sentences(parts),
            aria_pressed: scene.aim_at(target).or(is_usable.then_some(scene.plan.choice.piece == Some(piece))),
            "data-piece": tag(&piece),
            "data-spot": tag(&target),
            "data-drags": is_usable.then_some(true),
            onclick: scene.tapper(target),
            Figure { picture: picture(creature.card) }
            Stat { kind: "attack", value: creature.attack, printed: creature.printed_attack() }
            Stat { kind: "life", value: creature.life, printed: if creature.life < creature.max_life { creature.max_life } else { creature.printed_life() } }
            if would_die {
                span { class: "doom", Icon { glyph: Glyph::Skull } }
            }
            match fight {
                Some((number, attack)) => rsx! { FightTag { scene: scene.clone(), number, attack, is_blocker: attack.attacker != id } },
                None if is_usable => rsx! {
                    span { class: "fight-tag willing", Icon { glyph: if scene.view.step == Step::Block { Glyph::Shield } else { Glyph::Sword } } }
                },
                None if creature.tired || (creature.fresh && scene.view.active.is_some_and(|seat| scene.view.player(seat).creatures.contains(&creature))) => rsx! {
                    span { class: "fight-tag resting", Icon { glyph: Glyph::Clock } }
                },
                None => rsx! {},
            }
            Impact { scene: scene.clone(), target }
        }
    }
}

/// An attacker and its blocker wear the same number.
#[component]
fn FightTag(scene: Scene, number: u8, attack: Attack, is_blocker: bool) -> Element {
    rsx! {
        span { class: "fight-tag", class: if attack.blocker.is_some() { "blocked" },
            "{number}"
            match attack.target {
                _ if is_blocker || attack.blocker.is_some() => rsx! { Icon { glyph: Glyph::Shield } },
                Target::Player(seat) => rsx! { Avatar { room: scene.room.clone(), seat } },
                Target::Ring => rsx! { Figure { picture: "ring" } },
                Target::Frodo | Target::Creature(_) => rsx! { Figure { picture: "frodo" } },
            }
        }
    }
}

fn describe(scene: &Scene, attack: Attack, creature: &Creature) -> String {
    let whom = |target| scene.cast.name(target, &scene.room);
    match attack.blocker {
        Some(blocker) if blocker == creature.id => {
            t!("duel-blocking", attacker: whom(Target::Creature(attack.attacker)))
        }
        Some(blocker) => t!("duel-blocked-by", blocker: whom(Target::Creature(blocker))),
        None if attack.target == Target::Ring => t!("duel-attacking-ring"),
        None => t!("duel-attacking", target: whom(attack.target)),
    }
}

/// The number that flies off whatever the event on show has touched.
#[component]
pub fn Impact(scene: Scene, target: Target) -> Element {
    let shown = match scene.event {
        Some(Event::Damaged {
            target: struck,
            amount,
            ..
        }) if struck == target => Some(("harm", format!("−{amount}"))),
        Some(Event::Wearied { seat, amount }) if Target::Player(seat) == target => {
            Some(("harm", format!("−{amount}")))
        }
        Some(Event::Healed {
            target: healed,
            amount,
        }) if healed == target => Some(("help", format!("+{amount}"))),
        Some(Event::Boosted {
            creature,
            attack,
            life,
            ..
        }) if Target::Creature(creature) == target => Some((
            if attack < 0 { "hex" } else { "help" },
            sentences::boost(attack, life),
        )),
        _ => None,
    };
    rsx! {
        for (kind, text) in shown {
            span { key: "{scene.position}", class: "impact {kind}", aria_hidden: true, {text} }
        }
    }
}
