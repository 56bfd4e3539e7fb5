//! Rules of thumb for playouts, which try no move out. `None` is to be done with the step.
//!
//! Scores are in tenths of a point of a creature's attack or life.

use arrayvec::ArrayVec;

use crate::Seat;
use crate::ring_duel::bot::field::WIN;
use crate::ring_duel::bot::summoning::worth_in_hand;
use crate::ring_duel::view::rival;
use crate::ring_duel::{
    Attack, Card, Creature, Deck, Effect, HandCard, Lasts, Move, Player, Reach, Setup, Side,
    Target, View,
};
use crate::search::Dice;

/// The most by which a score is blurred, so that playouts differ.
const BLUR: i32 = 16;
const DRAWN_CARD: i32 = 25;

// How much an attacker will risk losing to a blocker.
const TO_BREAK_THE_WARD: i32 = 60;
const SAURONS_DARING: i32 = 20;
const FELLOWSHIPS_DARING: i32 = -30;

// What a point that a block saves is worth.
const LAST_OF_LIFE: i32 = 1000;
const LAST_OF_THE_WARD: i32 = 25;
const WARD: i32 = 10;
const LOW_LIFE: i32 = 10;
const LIFE: i32 = 3;
/// What one of Frodo's last two guards is worth beyond its figures.
const FRODOS_GUARD: i32 = 30;

/// A card with its best aim.
struct Play {
    held: HandCard,
    target: Option<Target>,
    score: i32,
}

/// The first of the best one or two cards that the gold pays for.
pub fn card(table: &View, seat: Seat, hand: &[HandCard], dice: &mut Dice) -> Option<Move> {
    let own = table.player(seat);
    let has_room = own.creatures.len() < Setup::ROW;
    let mut plays = ArrayVec::<Play, { Deck::SIZE }>::new();
    for &held in hand {
        if held.cost <= own.gold && (has_room || held.card.is_spell()) {
            plays.extend(best_aim(table, seat, hand, held).map(|mut play| {
                play.score += dice.i32(0..BLUR) - worth_in_hand(held.card, table);
                play
            }));
        }
    }
    plays.retain(|play| play.score > 0);
    let with_the_next = |first: &&Play| {
        let fits = |next: &&Play| {
            next.held.id != first.held.id && first.held.cost + next.held.cost <= own.gold
        };
        let next = plays.iter().filter(fits).map(|next| next.score).max();
        (first.score + next.unwrap_or(0), first.score)
    };
    let best = plays.iter().max_by_key(with_the_next)?;
    Some(Move::Play {
        card: best.held.id,
        target: best.target,
    })
}

pub fn discard(table: &View, hand: &[HandCard]) -> Option<Move> {
    let least = hand.iter().min_by_key(|it| worth_in_hand(it.card, table))?;
    Some(Move::Discard { card: least.id })
}

fn best_aim(table: &View, seat: Seat, hand: &[HandCard], held: HandCard) -> Option<Play> {
    let play = |aim: Option<&Creature>| Play {
        held,
        target: aim.map(|creature| Target::Creature(creature.id)),
        score: gain(table, seat, held.card, aim) + opening(table, seat, hand, held, aim),
    };
    let owner = match held.card.aim() {
        None => return Some(play(None)),
        Some(Reach::EnemyCreature) => rival(seat),
        Some(_) => seat,
    };
    let aims = table.player(owner).creatures.iter();
    let best = aims.map(Some).map(play).max_by_key(|play| play.score);
    let may_go_unaimed = !held.card.is_spell() && owner != seat;
    best.or_else(|| may_go_unaimed.then(|| play(None)))
}

fn gain(table: &View, seat: Seat, card: Card, aim: Option<&Creature>) -> i32 {
    let (own, enemy) = (table.player(seat), table.player(rival(seat)));
    let on_creature = |effect, it: &Creature| match effect {
        Effect::Damage { amount, .. } if amount >= it.life => worth(it),
        Effect::Damage { amount, .. } => 8 * i32::from(amount),
        Effect::Heal { amount, .. } => 8 * i32::from(amount.min(it.max_life - it.life)),
        Effect::Strengthen {
            attack,
            lasts: Lasts::ThisTurn,
            ..
        } => 4 * i32::from(attack) * i32::from(!it.fresh),
        Effect::Strengthen { attack, life, .. } => i32::from(10 * attack + 8 * life),
        Effect::Weaken { attack, .. } => 8 * i32::from(attack.min(it.attack)),
        Effect::Return { .. } => worth(it) - DRAWN_CARD * i32::from(!it.card.is_token()),
        Effect::DoubleAttack { .. } => 8 * i32::from(it.attack.min(6)),
        Effect::Draw { .. } | Effect::Summon { .. } | Effect::DestroyRing => 0,
    };
    let on_all = |effect, player: &Player| {
        player
            .creatures
            .iter()
            .map(|it| on_creature(effect, it))
            .sum()
    };
    let of_effect = |&effect: &Effect| match (effect, effect.reach()) {
        (Effect::DestroyRing, _) if table.ward.now == 0 => WIN,
        (Effect::Draw { cards, .. }, _) => DRAWN_CARD * i32::from(cards),
        (Effect::Summon { token, count }, _) => {
            body(token) * usize::from(count).min(Setup::ROW - own.creatures.len()) as i32
        }
        (_, Some(Reach::EnemyCreatures)) => on_all(effect, enemy),
        (_, Some(Reach::OwnCreatures)) => on_all(effect, own),
        _ => aim.map_or(0, |it| on_creature(effect, it)),
    };
    body(card) + card.effects().iter().map(of_effect).sum::<i32>()
}

/// What it is worth to Sauron that this card, or this and one more, would lay Frodo bare.
fn opening(
    table: &View,
    seat: Seat,
    hand: &[HandCard],
    held: HandCard,
    aim: Option<&Creature>,
) -> i32 {
    let (own, guards) = (table.player(seat), &table.player(rival(seat)).creatures);
    if own.side != Side::Sauron || guards.is_empty() || held.card.effects().is_empty() {
        return 0;
    }
    let is_aimed_at = |it: &Creature| aim.is_some_and(|aim| aim.id == it.id);
    let life_left = |it: &Creature| it.life.saturating_sub(harm(held.card, is_aimed_at(it)));
    let mut left = guards.iter().map(life_left).filter(|&life| life > 0);
    let finishes = |life| {
        let is_next = |next: &&HandCard| next.id != held.id && next.cost + held.cost <= own.gold;
        hand.iter()
            .filter(is_next)
            .any(|next| harm(next.card, true) >= life)
    };
    let share = match (left.next(), left.next()) {
        (None, _) => 2,
        (Some(life), None) if finishes(life) => 1,
        _ => return 0,
    };
    let ready = own.creatures.iter().filter(|it| !it.fresh);
    match ready.map(|it| i32::from(it.attack)).sum::<i32>() {
        blow if blow >= table.frodo.now.into() => share * WIN / 4,
        blow => share * 10 * blow,
    }
}

/// The life that a card takes from an enemy creature.
fn harm(card: Card, is_aimed_at: bool) -> u16 {
    let of_effect = |effect: &Effect| match *effect {
        Effect::Damage { amount, to } if is_aimed_at || !to.is_chosen() => amount,
        Effect::Return { .. } if is_aimed_at => u16::MAX,
        _ => 0,
    };
    card.effects().iter().map(of_effect).max().unwrap_or(0)
}

/// All go in if that wins. Otherwise those go whom no blocker would get the better of.
pub fn attack(table: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
    let (own, enemy) = (table.player(seat), table.player(rival(seat)));
    let blockers = enemy.creatures.iter().filter(|it| !it.tired);
    let ready = own.creatures.iter().filter(|it| !it.fresh);
    let mut blows: ArrayVec<_, { Setup::ROW }> = ready.map(|it| i32::from(it.attack)).collect();
    blows.sort_unstable();
    let through: i32 = blows.iter().rev().skip(blockers.clone().count()).sum();
    let is_lethal = through >= enemy.life.now.into();
    let target = match own.side {
        Side::Sauron if table.is_frodo_exposed() && !is_lethal => Target::Frodo,
        Side::Fellowship if table.ward.now > 0 && !is_lethal => Target::Ring,
        _ => Target::Player(rival(seat)),
    };
    let pressure = match target {
        _ if is_lethal => WIN,
        Target::Ring if through >= table.ward.now.into() => TO_BREAK_THE_WARD,
        _ if own.side == Side::Sauron => SAURONS_DARING,
        _ => FELLOWSHIPS_DARING,
    };
    let is_worth_it = |attacker: &&Creature| {
        let answers = blockers.clone().map(|blocker| clash(blocker, attacker));
        attacker.attack > 0 && answers.max().unwrap_or(-WIN) < pressure + dice.i32(0..BLUR)
    };
    let mut free = own
        .creatures
        .iter()
        .filter(|it| it.is_free_to_attack(&table.attacks));
    let attacker = free.find(is_worth_it)?.id;
    Some(Move::Attack { attacker, target })
}

/// The block that gains most, counting the blow that it stops.
pub fn block(table: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
    let own = table.player(seat);
    let unblocked = table.attacks.iter().filter(|it| it.blocker.is_none());
    let with_attacker = |it: &Attack| Some((it.target, table.creature(it.attacker)?));
    let threats: ArrayVec<_, { Setup::ROW }> = unblocked.filter_map(with_attacker).collect();
    let mut best = (0, None);
    for &(target, attacker) in &threats {
        let alike = threats.iter().filter(|threat| threat.0 == target);
        let incoming: i32 = alike.map(|threat| i32::from(threat.1.attack)).sum();
        let each_point = match target {
            Target::Ring if incoming >= table.ward.now.into() => LAST_OF_THE_WARD,
            Target::Ring => WARD,
            _ if incoming >= own.life.now.into() => LAST_OF_LIFE,
            _ if incoming + 12 >= own.life.now.into() => LOW_LIFE,
            _ => LIFE,
        };
        for blocker in own
            .creatures
            .iter()
            .filter(|it| it.is_free_to_block(&table.attacks))
        {
            let bares_frodo = own.side == Side::Fellowship
                && own.creatures.len() <= 2
                && attacker.attack >= blocker.life;
            let score = clash(blocker, attacker) + each_point * i32::from(attacker.attack)
                - FRODOS_GUARD * i32::from(bares_frodo)
                - dice.i32(0..BLUR);
            if score > best.0 {
                best = (score, Some((blocker.id, attacker.id)));
            }
        }
    }
    best.1
        .map(|(blocker, attacker)| Move::Block { blocker, attacker })
}

/// What a blocker's side gains by a fight.
fn clash(blocker: &Creature, attacker: &Creature) -> i32 {
    let loss = |of: &Creature, to: &Creature| match to.attack >= of.life {
        true => worth(of),
        false => 8 * i32::from(to.attack),
    };
    loss(attacker, blocker) - loss(blocker, attacker)
}

fn worth(creature: &Creature) -> i32 {
    worth_of(creature.attack, creature.life)
}

/// 0 for a spell.
fn body(card: Card) -> i32 {
    card.figures()
        .map_or(0, |(attack, life)| worth_of(attack, life))
}

fn worth_of(attack: u16, life: u16) -> i32 {
    20 + 10 * i32::from(attack.min(12)) + 8 * i32::from(life)
}
