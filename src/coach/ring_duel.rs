use parlour_games::ring_duel::{
    Card, CreatureId, Effect, Motive, Move, RingDuel, Step, Target, View,
};

use super::wording::{Scene, Wording};
use crate::words::list;

impl Wording for RingDuel {
    fn action(chosen: &Move, scene: &Scene<'_, Self>) -> String {
        describe(chosen, scene).unwrap_or_default()
    }

    fn reason(reason: &Motive, _: &Scene<'_, Self>) -> String {
        match *reason {
            Motive::OnlyMove => t!("coach-duel-only-move"),
            Motive::Wins | Motive::Casts(Effect::DestroyRing) => t!("coach-duel-wins"),
            Motive::ExposesFrodo => t!("coach-duel-exposes"),
            Motive::Removes(ref cards) => {
                t!("coach-duel-removes", cards: list(cards.iter().copied().map(name)))
            }
            Motive::GuardsFrodo => t!("coach-duel-guards"),
            Motive::Summons { attack, life } => {
                t!("coach-duel-summons", attack: attack, life: life)
            }
            Motive::Casts(Effect::Damage { .. }) => t!("coach-duel-wounds"),
            Motive::Casts(Effect::Heal { .. }) => t!("coach-duel-heals"),
            Motive::Casts(Effect::Draw { .. }) => t!("coach-duel-draws"),
            Motive::Casts(Effect::Summon { .. }) => t!("coach-duel-reinforces"),
            Motive::Casts(Effect::Strengthen { .. } | Effect::DoubleAttack { .. }) => {
                t!("coach-duel-strengthens")
            }
            Motive::Casts(Effect::Weaken { .. } | Effect::Return { .. }) => {
                t!("coach-duel-weakens")
            }
            Motive::Lethal => t!("coach-duel-lethal"),
            Motive::WearsWard { left } => t!("coach-duel-wears-ward", left: left),
            Motive::Unopposed { damage } => t!("coach-duel-unopposed", damage: damage),
            Motive::Presses { damage } => t!("coach-duel-presses", damage: damage),
            Motive::Survives => t!("coach-duel-survives"),
            Motive::Kills { attacker, survives } if survives => {
                t!("coach-duel-kills", card: name(attacker))
            }
            Motive::Kills { attacker, .. } => t!("coach-duel-trades", card: name(attacker)),
            Motive::Absorbs { damage } => t!("coach-duel-absorbs", damage: damage),
            Motive::HoldsCards => t!("coach-duel-holds-cards"),
            Motive::KeepsBlockers => t!("coach-duel-keeps-blockers"),
            Motive::SparesCreatures => t!("coach-duel-spares"),
            Motive::LeastUseful => t!("coach-duel-least-useful"),
        }
    }

    fn moment(view: &View) -> String {
        t!("duel-turn", number: view.turn)
    }
}

/// `None` for the moves that the coach never advises or judges.
fn describe(chosen: &Move, scene: &Scene<'_, RingDuel>) -> Option<String> {
    let view = scene.view;
    let held = |id| Some(view.hand.iter().find(|held| held.id == id)?.card);
    let creature = |id: CreatureId| Some(name(view.creature(id)?.card));
    let aim = |target| match target {
        Target::Creature(id) => creature(id),
        Target::Player(seat) => Some(scene.room.name(seat)),
        Target::Frodo => Some(t!("duel-frodo")),
        Target::Ring => Some(t!("duel-the-ring")),
    };
    let is_blocking = view.attacks.iter().any(|attack| attack.blocker.is_some());
    Some(match *chosen {
        Move::Play { card, target } => {
            let card = held(card)?;
            match (card.is_spell(), target.and_then(aim)) {
                (true, Some(target)) => t!("coach-duel-cast-at", card: name(card), target: target),
                (true, None) => t!("coach-duel-cast", card: name(card)),
                (false, Some(target)) => {
                    t!("coach-duel-summon-at", card: name(card), target: target)
                }
                (false, None) => t!("coach-duel-summon", card: name(card)),
            }
        }
        Move::Attack { attacker, target } => {
            t!("coach-duel-attack", card: creature(attacker)?, target: aim(target)?)
        }
        Move::Block { blocker, attacker } => {
            t!("coach-duel-block", card: creature(blocker)?, attacker: creature(attacker)?)
        }
        Move::Discard { card } => t!("coach-duel-discard", card: name(held(card)?)),
        Move::Done => match view.step {
            Step::Attack if view.attacks.is_empty() => t!("coach-duel-no-attack"),
            Step::Attack => t!("coach-duel-done-attacking"),
            Step::Block if is_blocking => t!("coach-duel-done-blocking"),
            Step::Block => t!("coach-duel-no-block"),
            _ => t!("coach-duel-done-summoning"),
        },
        Move::Deck { .. } | Move::TakeBack { .. } => return None,
    })
}

fn name(card: Card) -> String {
    t!(format!("duel-card-{}", card.id()))
}
