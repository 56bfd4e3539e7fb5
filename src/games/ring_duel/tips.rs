//! What a beginner is told about the choice before them.

use parlour_games::Seat;
use parlour_games::ring_duel::{Creature, Effect, HandCard, Player, Setup, Side, Step, View};

use super::card_text::{name, sentences};
use super::plan::{Obstacle, Piece, Plan};
use crate::words::list;

pub fn tip(view: &View, plan: &Plan, you: Option<Seat>) -> Option<String> {
    let player = view.player(you?);
    let is_chosen = |held: &&HandCard| plan.choice.piece == Some(Piece::Held(held.id));
    let is_aiming = !plan.targets().is_empty();
    Some(match (view.step, view.hand.iter().find(is_chosen)) {
        (Step::Decks | Step::Over, _) => return None,
        _ if plan.offered.is_empty() => t!(format!("duel-aim-{}", player.side.id())),
        (Step::Summon, Some(&held)) => card(view, plan, player, held),
        (Step::Summon, None) => t!("duel-tip-summon", gold: player.gold),
        (Step::Discard, _) => t!("duel-tip-discard", most: Setup::HAND_LIMIT),
        (_, Some(_)) => t!("duel-tip-too-late"),
        (Step::Attack, _) if is_aiming => targets(view, player.side),
        (Step::Attack, _) => sentences([
            Some(match is_objective_open(view, player.side) {
                true => t!("duel-tip-attack"),
                // With one target left, an attacker is never aimed.
                false => objective(view, player.side),
            }),
            held_back("duel-tip-fresh", player, |creature| creature.fresh),
        ]),
        (Step::Block, _) if is_aiming => t!("duel-tip-which"),
        (Step::Block, _) => sentences([
            Some(t!("duel-tip-block")),
            held_back("duel-tip-tired", player, |creature| creature.tired),
        ]),
    })
}

fn card(view: &View, plan: &Plan, player: &Player, held: HandCard) -> String {
    if plan.card_move().is_none() {
        return match Obstacle::to(held, player.gold, plan) {
            Obstacle::Unaimed => t!("duel-tip-aim"),
            Obstacle::Gold => t!("duel-tip-gold", cost: held.cost, gold: player.gold),
            Obstacle::NoTarget => t!("duel-tip-no-target"),
            Obstacle::RowFull => t!("duel-tip-row-full", most: Setup::ROW),
        };
    }
    match held.card.effects().contains(&Effect::DestroyRing) {
        true if view.ward.now == 0 => t!("duel-tip-flames-win"),
        true => t!("duel-tip-flames-early", ward: view.ward.now),
        false if held.card.is_spell() => t!("duel-tip-spell"),
        false => t!("duel-tip-creature"),
    }
}

fn is_objective_open(view: &View, side: Side) -> bool {
    match side {
        Side::Fellowship => view.ward.now > 0,
        Side::Sauron => view.frodo_exposed,
    }
}

fn objective(view: &View, side: Side) -> String {
    match (side, is_objective_open(view, side)) {
        (Side::Fellowship, true) => t!("duel-tip-ward"),
        (Side::Fellowship, false) => t!("duel-tip-ward-gone"),
        (Side::Sauron, true) => t!("duel-tip-frodo-exposed"),
        (Side::Sauron, false) => t!("duel-tip-frodo-guarded"),
    }
}

fn targets(view: &View, side: Side) -> String {
    sentences([
        Some(objective(view, side)),
        Some(t!("duel-tip-no-creatures")),
    ])
}

/// Names the creatures that cannot be chosen, if there are any.
fn held_back(message: &str, player: &Player, is_held: fn(&Creature) -> bool) -> Option<String> {
    let held = player.creatures.iter().filter(|creature| is_held(creature));
    let names: Vec<String> = held.map(|creature| name(creature.card)).collect();
    let count = names.len();
    (count > 0).then(|| t!(message, count: count, names: list(names)))
}
