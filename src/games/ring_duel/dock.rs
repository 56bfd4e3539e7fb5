//! The near edge of the table: what to do now, the hand, and the buttons that move the turn on.

use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::ring_duel::{HandCard, Move, Step, Target};

use super::card_text::{effects, name, sentences, spoken};
use super::cards::Face;
use super::field::Scene;
use super::plan::{Obstacle, Piece, Pointer, Response};
use super::sentences;
use super::tips::tip;
use crate::games::narrator::keep_focus;
use crate::guide::{Guide, Tip};
use crate::platform::gestures::tag;
use crate::screens::room::PassButton;
use crate::session::STATE;
use crate::widgets::Sentence;
use crate::words::stressed;

#[component]
pub fn Prompt(scene: Scene) -> Element {
    let told = scene
        .event
        .as_ref()
        .and_then(|event| sentences::tell(event, &scene.room, &scene.view, &scene.cast));
    let held = chosen_card(&scene);
    let is_narrated = held.is_none() && told.is_some();
    let text = match (held, told) {
        (Some(held), _) => read_out(held),
        (None, Some(entry)) => entry.text,
        (None, None) => prompt(&scene),
    };
    rsx! {
        div { class: "counsel", "data-rest": true,
            Guide { is_ready: !scene.plan.offered.is_empty() }
            if scene.room.you.is_some() && !crate::replay::is_open() {
                Tip { text: tip(&scene.view, &scene.plan, scene.room.you) }
            }
            p { class: "prompt", class: if held.is_some() { "card-text" }, role: "status", tabindex: -1, "data-focus-rest": true, onmounted: keep_focus,
                span { aria_hidden: is_narrated, Sentence { text } }
            }
        }
    }
}

#[component]
pub fn Hand(scene: Scene) -> Element {
    let is_playing =
        matches!(scene.view.step, Step::Summon | Step::Discard) && !scene.plan.offered.is_empty();
    let cards = scene
        .view
        .hand
        .iter()
        .map(|&held| (held, Piece::Held(held.id), scene.plan.tap_card(held.id)));
    let respond = scene.respond;
    let sent = scene.plan.choice.piece.filter(|_| STATE.read().moving);
    rsx! {
        div { class: "duel-hand", role: "group", aria_label: t!("your-hand"), "data-rest": true, style: "--count:{scene.view.hand.len().max(3)}",
            for (held, piece, response) in cards {
                button {
                    key: "{held.id.0}",
                    class: if is_playing && !scene.plan.can_use(piece) { "barred" },
                    class: if scene.points_at(Pointer::Piece(piece)) { "pointed" },
                    aria_label: sentences([Some(spoken(held.card, held.cost)), (is_playing && !scene.plan.can_use(piece)).then(|| t!("duel-unplayable"))]),
                    "data-focus": scene.offers(piece).then_some(true),
                    aria_pressed: scene.plan.choice.piece == Some(piece),
                    aria_busy: (sent == Some(piece)).then_some(true),
                    "data-piece": tag(&piece),
                    "data-drags": scene.plan.can_use(piece).then_some(true),
                    onclick: move |_| respond(response.clone()),
                    Face { card: held.card, cost: held.cost }
                }
            }
        }
    }
}

#[component]
pub fn Actions(scene: Scene, pass_to: Option<Seat>, onskip: EventHandler<MouseEvent>) -> Element {
    let (plan, respond) = (&scene.plan, scene.respond);
    let play = move |chosen: Move| move |_| respond(Response::Play(chosen.clone()));
    let attacks = plan.offered.iter().filter_map(|offered| match *offered {
        Move::Attack { attacker, target } if plan.choice.piece == Some(Piece::Unit(attacker)) => {
            Some((target, offered.clone()))
        }
        _ => None,
    });
    let attacks: Vec<(Target, Move)> = attacks.collect();
    let held = chosen_card(&scene).filter(|_| {
        matches!(scene.view.step, Step::Summon | Step::Discard) && !plan.offered.is_empty()
    });
    // Brass is for the move that a player most likely wants, and ending a step early is not it.
    let is_done_likely =
        held.is_none() && (!scene.view.attacks.is_empty() || plan.offered.len() == 1);
    let is_pointed = |chosen: &Move| scene.points_at(Pointer::Button(chosen.clone()));
    rsx! {
        div { class: "actions", "data-rest": true, aria_busy: STATE.read().moving.then_some(true),
            if !attacks.is_empty() {
                for (target, attack) in attacks {
                    button { class: "btn", class: if !matches!(target, Target::Player(_)) { "main" }, class: if is_pointed(&attack) { "pointed" }, onclick: play(attack.clone()),
                        span { class: "clip", {attack_label(&scene, target)} }
                    }
                }
            } else if plan.offered.contains(&Move::Done) {
                button { class: "btn", class: if is_done_likely { "main" }, class: if is_pointed(&Move::Done) { "pointed" }, "data-focus": true, onclick: play(Move::Done), {done_label(&scene)} }
            } else if let Some(next) = pass_to.filter(|_| plan.offered.is_empty()) {
                PassButton { room: scene.room.clone(), next }
            } else if scene.event.is_some() && scene.view.active != scene.room.you {
                button { class: "btn", onclick: onskip, {t!("skip-ahead")} }
            }
            match (held, plan.card_move()) {
                (Some(held), Some(chosen)) => rsx! { button { class: "btn main", class: if is_pointed(&chosen) { "pointed" }, onclick: play(chosen.clone()), {play_label(&scene, held)} } },
                (Some(held), None) => rsx! { button { class: "btn main", disabled: true, {obstacle(&scene, held)} } },
                (None, _) => rsx! {},
            }
        }
    }
}

fn chosen_card(scene: &Scene) -> Option<HandCard> {
    let mut hand = scene.view.hand.iter().copied();
    hand.find(|held| scene.plan.choice.piece == Some(Piece::Held(held.id)))
}

fn read_out(held: HandCard) -> String {
    let (card, text) = (stressed(&name(held.card)), effects(held.card));
    if text.is_empty() {
        card
    } else {
        t!("duel-card-and-text", card: card, text: text)
    }
}

fn attack_label(scene: &Scene, target: Target) -> String {
    match target {
        Target::Ring => t!("duel-attack-ring"),
        _ => t!("duel-attack-target", target: scene.cast.name(target, &scene.room)),
    }
}

fn play_label(scene: &Scene, held: HandCard) -> String {
    match scene.view.step {
        Step::Discard => t!("duel-discard"),
        _ if held.card.is_spell() => t!("duel-cast", cost: held.cost),
        _ => t!("duel-summon", cost: held.cost),
    }
}

fn obstacle(scene: &Scene, held: HandCard) -> String {
    let gold = scene.room.you.map_or(0, |you| scene.view.player(you).gold);
    match Obstacle::to(held, gold, &scene.plan) {
        Obstacle::Unaimed => t!("duel-pick-target"),
        Obstacle::Gold => t!("duel-needs-gold", cost: held.cost),
        Obstacle::NoTarget => t!("duel-no-target"),
        Obstacle::RowFull => t!("duel-row-full"),
    }
}

fn done_label(scene: &Scene) -> String {
    let view = &scene.view;
    match view.step {
        Step::Summon if view.creatures().any(|creature| creature.can_attack) => {
            t!("duel-to-attack")
        }
        Step::Attack if !view.attacks.is_empty() => {
            t!("duel-attack-with", count: view.attacks.len())
        }
        Step::Block => {
            t!("duel-block-with", count: view.attacks.iter().filter(|attack| attack.blocker.is_some()).count())
        }
        _ => t!("duel-end-turn"),
    }
}

fn prompt(scene: &Scene) -> String {
    let Scene {
        room, view, plan, ..
    } = scene;
    if plan.offered.is_empty() {
        return match view.to_move.first() {
            Some(&seat) if room.you == Some(seat) => String::new(),
            Some(&seat)
                if room
                    .seat(seat)
                    .is_some_and(|sitter| !sitter.online && !sitter.lent) =>
            {
                t!("prompt-away", name: room.name(seat))
            }
            Some(&seat) if view.step == Step::Block => {
                t!("duel-prompt-blocking", name: room.name(seat))
            }
            Some(&seat) => t!("prompt-their-turn", name: room.name(seat)),
            None => String::new(),
        };
    }
    let is_aiming = !plan.targets().is_empty();
    match view.step {
        Step::Summon if plan.offered.len() == 1 => t!("duel-prompt-spent"),
        Step::Summon => t!("duel-prompt-summon"),
        Step::Attack if is_aiming => t!("duel-prompt-target"),
        Step::Attack if view.attacks.is_empty() => t!("duel-prompt-attack"),
        Step::Attack => t!("duel-prompt-more"),
        Step::Block if is_aiming => t!("duel-prompt-which"),
        Step::Block if view.preview.lethal => t!("duel-prompt-lethal"),
        Step::Block => t!("duel-prompt-block"),
        Step::Discard => t!("duel-prompt-discard"),
        Step::Decks | Step::Over => String::new(),
    }
}
