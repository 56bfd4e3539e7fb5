//! The planner's fights. It tries each move on a shuffle of its own, finishes the turn by rule of
//! thumb, lets the enemies answer, and judges what is left in points of life.

use super::worth::Outlook;
use crate::ghost_dungeon::fight::Fight;
use crate::ghost_dungeon::{
    Aim, Board, Effect, Fighter, Foe, Held, Measure, Move, Special, Status, Thing, Trick,
};
use crate::{Random, Silence};

const DEATH: f32 = -10_000.0;
/// The life that it would give to end a fight a turn sooner.
const HASTE: f32 = 2.0;
/// The share of a hand's worth that is damage.
const AGGRESSION: f32 = 0.7;
/// What is yet to happen may come too late to matter.
const LATER: f32 = 0.8;

pub fn best_move(board: &Board, unseen: impl Iterator<Item = Thing>, random: &mut Random) -> Move {
    let mut fight = Fight {
        board: board.clone(),
        deck: unseen.collect(),
        seed: random.seed(),
        shuffles: 0,
    };
    random.shuffle(&mut fight.deck);
    let judge = Judge::of(&fight);
    let mut moves = Vec::new();
    fight.legal_moves(&mut moves);
    let mut best = (f32::MIN, Move::Pass);
    for chosen in moves {
        let merit = match chosen {
            Move::Play { card, .. } if has_twin_before(board, card.into()) => continue,
            Move::Play { target, .. } => judge.best_turn(fight.clone(), chosen, target),
            _ => judge.after_passing(fight.clone()),
        };
        if merit > best.0 {
            best = (merit, chosen);
        }
    }
    best.1
}

pub fn make(chosen: Move, fight: &mut Fight) {
    match chosen {
        Move::Play { card, target } => fight
            .play(card, target, &mut Silence)
            .expect("the planner tries only legal moves"),
        _ => fight.pass(&mut Silence),
    }
}

fn has_twin_before(board: &Board, place: usize) -> bool {
    board.hand[..place].contains(&board.hand[place])
}

/// The order in which cards are usually best played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timing {
    Preparing,
    Plain,
    Finishing,
    /// Often better kept.
    Waiting,
}

fn timing(held: &Held) -> Timing {
    let of_effect = |effect: &Effect| match effect {
        Effect::Bonus(scaled) | Effect::Shield(scaled) | Effect::Heal(scaled) => match scaled.per {
            Some(Measure::TurnsHeld) => Timing::Waiting,
            Some(_) => Timing::Finishing,
            None => Timing::Preparing,
        },
        Effect::Detonate | Effect::ExileFirst => Timing::Waiting,
        Effect::Stoke { .. } | Effect::Spread => Timing::Finishing,
        _ => Timing::Preparing,
    };
    let effects = held.card.card().into_iter().flat_map(|card| &card.effects);
    effects.map(of_effect).max().unwrap_or(Timing::Plain)
}

struct Judge {
    outlook: Outlook,
    /// The worth of a card not yet drawn.
    usual_card: f32,
    damage_a_turn: f32,
}

impl Judge {
    fn of(fight: &Fight) -> Self {
        let board = &fight.board;
        let piles = [&fight.deck, &board.played, &board.discards];
        let cards =
            (piles.into_iter().flatten().copied()).chain(board.hand.iter().map(|held| held.card));
        let skill = cards.clone().map(Thing::skill).max().unwrap_or(1);
        let outlook = Outlook::new(skill, None);
        let total: f32 = cards.clone().map(|card| outlook.card(card)).sum();
        let usual_card = (total / cards.count().max(1) as f32).max(1.0);
        Self {
            outlook,
            usual_card,
            damage_a_turn: usual_card * AGGRESSION * f32::from(board.hand_size),
        }
    }

    /// Of the turns that start with this move, and go on at its target for any number of cards.
    fn best_turn(&self, mut fight: Fight, first: Move, focus: Option<u8>) -> f32 {
        let (turn, mut best) = (fight.board.turn, f32::MIN);
        make(first, &mut fight);
        while fight.board.turn == turn && !fight.board.is_over() {
            best = best.max(self.after_passing(fight.clone()));
            make(usual_move(&fight.board, focus), &mut fight);
        }
        best.max(self.merit(&fight.board))
    }

    fn after_passing(&self, mut fight: Fight) -> f32 {
        fight.pass(&mut Silence);
        self.merit(&fight.board)
    }

    /// The life that the hero can expect to have left.
    fn merit(&self, board: &Board) -> f32 {
        let life = f32::from(board.hero.life);
        if board.is_won() {
            return life;
        }
        let standing = board.foes.iter().filter(|foe| foe.fighter.is_standing());
        let size_up = |foe: &Foe| (toughness(foe), menace(foe));
        let mut foes: Vec<(f32, f32)> = standing.clone().map(size_up).collect();
        // Counted from the start, or it would never dare the blow that sheds them.
        for foe in standing.filter(|foe| !foe.has_split) {
            if let Some(Trick::Splits(young)) = foe.kind.trick() {
                foes.extend([size_up(&Foe::new(young)); 2]);
            }
        }
        // The quickest relief first.
        foes.sort_by(|one, other| (one.0 * other.1).total_cmp(&(other.0 * one.1)));
        let (mut turns, mut harm, mut harm_a_turn) = (0.0, 0.0, HASTE);
        for (toughness, menace) in foes {
            turns += toughness / self.damage_a_turn;
            harm += menace * (turns + 0.3);
            harm_a_turn += menace;
        }
        harm += HASTE * (turns + 1.0);
        if !board.hero.is_standing() {
            return DEATH - harm;
        }
        let kept = board.hand.iter().filter(|held| held.turns > 0);
        let edge: f32 = kept
            .map(|held| LATER * self.outlook.held(*held) - self.usual_card)
            .sum();
        let might = to_come(&board.hero, Status::Might) - to_come(&board.hero, Status::Weak);
        let life_a_damage = harm_a_turn / self.damage_a_turn;
        // Or it would sooner keep a grown card than win with it.
        let spared = ((edge + 3.0 * might) * life_a_damage).min(harm / 2.0);
        life + prospects(&board.hero) + spared - harm
    }
}

fn usual_move(board: &Board, focus: Option<u8>) -> Move {
    let hand = (0..).zip(&board.hand);
    let Some((card, held)) = hand.min_by_key(|(_, held)| timing(held)) else {
        return Move::Pass;
    };
    let life = |place: u8| board.foes[usize::from(place)].fighter.life;
    let target = (board.standing()).min_by_key(|&place| (Some(place) != focus, life(place)));
    let is_aimed = held
        .card
        .card()
        .is_some_and(|card| card.target == Aim::Enemy);
    Move::Play {
        card,
        target: target.filter(|_| is_aimed),
    }
}

fn to_come(fighter: &Fighter, status: Status) -> f32 {
    let amounts = fighter.with(status);
    amounts
        .map(|lasting| f32::from(lasting.amount) * f32::from(lasting.turns))
        .sum()
}

/// The life that lasting effects will add or take.
fn prospects(fighter: &Fighter) -> f32 {
    let of = |status| to_come(fighter, status);
    let guard = f32::from(fighter.shield) + of(Status::Ward) + of(Status::Thorns);
    LATER * (of(Status::Mend) + LATER * guard - of(Status::Burn) - of(Status::Poison))
}

/// The damage that it will take to fell.
fn toughness(foe: &Foe) -> f32 {
    let exposure = 2.0 * to_come(&foe.fighter, Status::Exposed);
    (f32::from(foe.fighter.life) + prospects(&foe.fighter) - exposure).max(0.5)
}

/// The harm that it does in a usual turn.
fn menace(foe: &Foe) -> f32 {
    let cards = foe.kind.cards();
    let harms = cards.iter().map(|card| {
        let hit = (card.attack + foe.rage).saturating_sub(foe.fighter.amount(Status::Weak) / 2);
        let hits = u16::from(card.hits) * u16::from(card.attack > 0);
        let ailment = (card.inflict).map_or(0, |ailment| ailment.amount * u16::from(ailment.turns));
        let summons = matches!(card.special, Some(Special::Summon(_)));
        f32::from(hit.saturating_mul(hits)) + f32::from(ailment + 6 * u16::from(summons))
    });
    harms.sum::<f32>() / cards.len() as f32
}
