//! The duel in plain words.

use parlour_games::ring_duel::{Cause, Creature, Ending, Event, Side, Target, View};

use super::card_text::{effects, name, sentences};
use super::cast::Cast;
use crate::games::history::Entry;
use crate::session::Room;
use crate::words::stressed;

pub fn tell(event: &Event, room: &Room, view: &View, cast: &Cast) -> Option<Entry> {
    let whom = |target| cast.name(target, room);
    let (seat, text) = match *event {
        Event::StarterChosen { seat } => (seat, t!("duel-log-starter", name: room.object(seat))),
        Event::TurnStarted { seat, gold } if room.you == Some(seat) => {
            (seat, t!("duel-log-own-turn", gold: gold))
        }
        Event::TurnStarted { seat, gold } => {
            (seat, t!("duel-log-turn", name: room.name(seat), gold: gold))
        }
        Event::Played {
            seat,
            card,
            target: Some(target),
            ..
        } => (
            seat,
            t!("duel-log-aimed", actor: room.subject(seat), card: stressed(&name(card)), target: whom(target)),
        ),
        Event::Played { seat, card, .. } => (
            seat,
            t!("duel-log-played", actor: room.subject(seat), card: stressed(&name(card))),
        ),
        Event::Summoned { seat, card, .. } if card.is_token() => {
            (seat, t!("duel-log-token", card: name(card)))
        }
        Event::Damaged {
            target,
            amount,
            by: Some(by),
        } => {
            let by = Target::Creature(by);
            let text = match target {
                Target::Ring => t!("duel-log-hit-ring", by: whom(by), amount: amount),
                _ => t!("duel-log-hit", by: whom(by), target: whom(target), amount: amount),
            };
            (cast.owner(by, view)?, text)
        }
        Event::Damaged { target, amount, .. } => (
            cast.owner(target, view)?,
            t!("duel-log-damaged", target: whom(target), amount: amount),
        ),
        Event::Healed { target, amount } if amount > 0 => (
            cast.owner(target, view)?,
            t!("duel-log-healed", target: whom(target), amount: amount),
        ),
        Event::Boosted {
            creature,
            attack,
            life,
            ..
        } => {
            let target = Target::Creature(creature);
            (
                cast.owner(target, view)?,
                t!("duel-log-boosted", target: whom(target), change: boost(attack, life)),
            )
        }
        Event::Destroyed { seat, card, .. } => {
            (seat, t!("duel-log-destroyed", card: stressed(&name(card))))
        }
        Event::Returned { seat, card, .. } if card.is_token() => {
            (seat, t!("duel-log-vanished", card: name(card)))
        }
        Event::Returned { seat, card, .. } => (seat, t!("duel-log-returned", card: name(card))),
        Event::Wearied { seat, amount } => (
            seat,
            t!("duel-log-wearied", name: room.object(seat), amount: amount),
        ),
        Event::Discarded { seat, card, .. } => (
            seat,
            t!("duel-log-discarded", actor: room.subject(seat), card: name(card)),
        ),
        Event::Ended { ref ending } => (ending.winner, why(ending, view)),
        _ => return None,
    };
    Some(Entry {
        seat,
        text,
        opens_round: matches!(event, Event::TurnStarted { .. }),
    })
}

/// All that [`tell`] says, and what the table only shows.
pub fn narrate(event: &Event, room: &Room, view: &View, cast: &Cast) -> Option<String> {
    let whom = |target| cast.name(target, room);
    let unit = |id| whom(Target::Creature(id));
    let told = tell(event, room, view, cast).map(|entry| entry.text);
    Some(match *event {
        Event::Drew { card, .. } => t!("duel-say-drew", card: name(card?.card)),
        Event::Played { seat, card, .. } if room.you != Some(seat) => {
            sentences([told, Some(effects(card))])
        }
        Event::AttackDeclared {
            attacker,
            target: Target::Ring,
        } => t!("duel-say-attack-ring", attacker: unit(attacker)),
        Event::AttackDeclared { attacker, target } => {
            t!("duel-say-attack", attacker: unit(attacker), target: whom(target))
        }
        Event::BlockDeclared { blocker, attacker } => {
            t!("duel-say-block", blocker: unit(blocker), attacker: unit(attacker))
        }
        Event::TookBack { creature } => t!("duel-say-took-back", creature: unit(creature)),
        _ => told?,
    })
}

pub fn boost(attack: i32, life: u16) -> String {
    t!("duel-boost", attack: format!("{attack:+}").replace('-', "−"), life: format!("+{life}"))
}

pub fn why(ending: &Ending, view: &View) -> String {
    match (ending.cause, view.player(ending.winner).side) {
        (Cause::Frodo, _) => t!("duel-end-frodo"),
        (Cause::Ring, _) => t!("duel-end-ring"),
        (Cause::Life, Side::Fellowship) => t!("duel-end-sauron-spent"),
        (Cause::Life, Side::Sauron) => t!("duel-end-fellowship-spent"),
        (Cause::Surrender, _) => t!("duel-end-surrender"),
    }
}

pub fn standing(creature: &Creature) -> String {
    let state = match creature {
        Creature { tired: true, .. } => Some(t!("duel-tired")),
        Creature { fresh: true, .. } => Some(t!("duel-fresh")),
        _ => None,
    };
    let is_passing = creature.boosts.iter().any(|boost| boost.until.is_some());
    sentences([
        Some(
            t!("duel-standing", attack: creature.attack, life: creature.life, most: creature.max_life),
        ),
        is_passing.then(|| t!("duel-passing")),
        state,
    ])
}

pub fn side(side: Side) -> String {
    t!(format!("duel-side-{}", side.id()))
}
