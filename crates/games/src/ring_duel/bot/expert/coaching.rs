//! Why a card, an attack or a block is worth making.

use super::world::Duel;
use super::{Duels, candidates};
use crate::ring_duel::view::rival;
use crate::ring_duel::{
    Card, CreatureId, Effect, HandCard, Move, RingDuel, Side, Step, Target, bot,
};
use crate::search::{self, Belief, Dice, World};
use crate::{Advice, BotLevel, Coach, Random, Seat, Sight, Silence, Thinking};

/// Why the coach likes a move. Its odds are of winning the duel.
#[derive(Clone, Debug, PartialEq)]
pub enum Motive {
    OnlyMove,
    Wins,
    /// The card takes the Fellowship's last creature out of play.
    ExposesFrodo,
    /// The card takes these enemies out of play.
    Removes(Vec<Card>),
    /// The creature is the Fellowship's only one.
    GuardsFrodo,
    Summons {
        attack: u16,
        life: u16,
    },
    /// A spell that removes nobody, by its first effect.
    Casts(Effect),
    /// The attack ends the duel unless it is blocked.
    Lethal,
    /// What the attack leaves of the ward, unless it is blocked.
    WearsWard {
        left: u16,
    },
    /// The rival has no creature that can block.
    Unopposed {
        damage: u16,
    },
    Presses {
        damage: u16,
    },
    /// With no more blocks, the duel is lost.
    Survives,
    /// The blocker kills this attacker.
    Kills {
        attacker: Card,
        survives: bool,
    },
    Absorbs {
        damage: u16,
    },
    HoldsCards,
    KeepsBlockers,
    SparesCreatures,
    LeastUseful,
}

impl Coach for RingDuel {
    type Reason = Motive;

    fn advise(
        sight: &Sight<'_, Self>,
        played: Option<&Move>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Option<Advice<Move, Motive>>> {
        let advice = bot::choose(BotLevel::Normal, sight, random);
        let Some(duels) = Duels::of(sight) else {
            return Thinking::decided(None);
        };
        let (me, is_forced) = (sight.seat, sight.legal.len() == 1);
        let explain = move |chosen: &Move, duels: &mut Duels, dice: &mut Dice| match is_forced {
            true => Some(Motive::OnlyMove),
            false => motive(duels.sample(dice)?.game, me, chosen),
        };
        let (moves, played) = (candidates(sight, advice), played.cloned());
        search::advise(duels, moves, played, iterations, random, explain)
    }

    fn takes_back(later: &Move, earlier: &Move) -> bool {
        match *earlier {
            Move::Attack {
                attacker: creature, ..
            }
            | Move::Block {
                blocker: creature, ..
            } => *later == Move::TakeBack { creature },
            _ => false,
        }
    }
}

/// What a move does at once is public, so any duel that fits will show it.
pub(in crate::ring_duel) fn motive(game: RingDuel, me: Seat, chosen: &Move) -> Option<Motive> {
    let mut duel = Duel { game, me };
    let was_lethal = duel.game.table.foresee().lethal;
    match *chosen {
        Move::Play { card, target } => {
            let held = duel.game.held(duel.me, card).ok()?;
            of_playing(duel, held, target)
        }
        Move::Attack { attacker, target } => {
            duel.play(chosen);
            of_attacking(&duel, attacker, target)
        }
        Move::Block { .. } if was_lethal => Some(Motive::Survives),
        Move::Block { blocker, attacker } => {
            duel.play(chosen);
            let table = &duel.game.table;
            let (dying, attacker) = (table.foresee().dying, table.creature(attacker)?);
            Some(match dying.contains(&attacker.id) {
                true => Motive::Kills {
                    attacker: attacker.card,
                    survives: !dying.contains(&blocker),
                },
                false => Motive::Absorbs {
                    damage: attacker.attack,
                },
            })
        }
        Move::Done => Some(match duel.game.table.step {
            Step::Attack if was_lethal => Motive::Lethal,
            Step::Attack => Motive::KeepsBlockers,
            Step::Block => Motive::SparesCreatures,
            _ => Motive::HoldsCards,
        }),
        Move::Discard { .. } => Some(Motive::LeastUseful),
        Move::Deck { .. } | Move::TakeBack { .. } => None,
    }
}

fn of_playing(mut duel: Duel, held: HandCard, target: Option<Target>) -> Option<Motive> {
    let (before, me) = (duel.game.table.clone(), duel.me);
    duel.game.cast(me, held, target, &mut Silence);
    let after = &duel.game.table;
    let enemies = before.player(rival(me)).creatures.iter();
    let removed = enemies.filter(|enemy| after.creature(enemy.id).is_none());
    let removed: Vec<Card> = removed.map(|enemy| enemy.card).collect();
    let exposure = (before.is_frodo_exposed(), after.is_frodo_exposed());
    Some(
        match (before.player(me).side, exposure, held.card.figures()) {
            _ if duel.is_won() => Motive::Wins,
            (Side::Sauron, (false, true), _) => Motive::ExposesFrodo,
            (Side::Fellowship, (true, false), _) => Motive::GuardsFrodo,
            _ if !removed.is_empty() => Motive::Removes(removed),
            (.., Some((attack, life))) => Motive::Summons { attack, life },
            (.., None) => Motive::Casts(*held.card.effects().first()?),
        },
    )
}

/// `duel` has the attack declared.
fn of_attacking(duel: &Duel, attacker: CreatureId, target: Target) -> Option<Motive> {
    let table = &duel.game.table;
    let (preview, damage) = (table.foresee(), table.creature(attacker)?.attack);
    let mut enemies = table.player(rival(duel.me)).creatures.iter();
    let is_opposed = enemies.any(|enemy| enemy.is_free_to_block(&table.attacks));
    Some(match target {
        _ if preview.lethal => Motive::Lethal,
        Target::Ring => Motive::WearsWard {
            left: table.ward.now.saturating_sub(preview.damage_to(target)),
        },
        _ if is_opposed => Motive::Presses { damage },
        _ => Motive::Unopposed { damage },
    })
}
