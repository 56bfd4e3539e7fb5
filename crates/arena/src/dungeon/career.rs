//! Playing a career, and counting what happens in it.

use std::collections::BTreeMap;

use parlour_games::Random;
use parlour_games::ghost_dungeon::bot::Bot;
use parlour_games::ghost_dungeon::{Bag, Career, Depth, Ending, Event, Rank, Who};

use crate::contest::{Fault, MOST_MOVES};

pub const DESCENTS: usize = 5;

#[derive(Debug, PartialEq)]
pub struct Descent {
    pub ending: Ending,
    pub depth: Depth,
    pub steps: usize,
    pub rooms: usize,
    pub fights: Vec<Fight>,
    /// The hero's, at its end.
    pub level: u8,
    pub deck: Bag,
}

#[derive(Debug, PartialEq)]
pub struct Fight {
    pub depth: Depth,
    /// Of its strongest enemy.
    pub rank: Rank,
    pub enemies: usize,
    pub turns: usize,
    pub cards: usize,
    /// The life lost, before any healing.
    pub wounds: usize,
    pub is_won: bool,
}

impl Descent {
    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won
    }

    pub fn total(&self, count: impl Fn(&Fight) -> usize) -> usize {
        self.fights.iter().map(count).sum()
    }

    /// For a person: 0.2 s a step, 2 s a card, 3 s for the enemies' turn and 20 s a room.
    pub fn minutes(&self) -> usize {
        let fighting = self.total(|fight| 2 * fight.cards + 3 * fight.turns);
        (self.steps / 5 + fighting + 20 * self.rooms + 30) / 60
    }
}

pub fn play(bot: Bot, random: &mut Random) -> Result<Vec<Descent>, Fault> {
    // Drawn first, so that every bot meets the same dungeons.
    let seeds = [(); DESCENTS].map(|()| random.seed());
    let mut career = Career::new(random.seed());
    let descend = |seed| {
        play_on(bot, &mut career, random, |_, _| {})?;
        career.set_out(seed);
        let descent = descend(bot, &mut career, random);
        career.return_to_camp();
        descent
    };
    seeds.into_iter().map(descend).collect()
}

fn descend(bot: Bot, career: &mut Career, random: &mut Random) -> Result<Descent, Fault> {
    let (mut depth, mut rooms, mut fights) = (Depth::FIRST, BTreeMap::new(), Vec::new());
    play_on(bot, career, random, |event, career| match event {
        Event::Arrived { depth: deeper } => depth = deeper,
        Event::DoorOpened { .. } => {
            let seen = career.view().map_or(0, |view| view.level.rooms.len());
            rooms.insert(depth, seen);
        }
        Event::FightStarted { enemies, .. } => fights.push(Fight {
            depth,
            rank: (enemies.iter().map(|enemy| enemy.rank()).max()).unwrap_or(Rank::Normal),
            enemies: enemies.len(),
            turns: 0,
            cards: 0,
            wounds: 0,
            is_won: false,
        }),
        event => fights
            .last_mut()
            .into_iter()
            .for_each(|fight| fight.count(&event)),
    })?;
    let view = career.view().ok_or(Fault::Stuck)?;
    Ok(Descent {
        ending: view.ending.ok_or(Fault::Stuck)?,
        depth,
        steps: view.tally.steps as usize,
        rooms: rooms.values().sum(),
        fights,
        level: view.hero.level(),
        deck: view.hero.deck,
    })
}

/// Until the bot has no more to do in the camp, or in the dungeon.
fn play_on(
    bot: Bot,
    career: &mut Career,
    random: &mut Random,
    mut note: impl FnMut(Event, &Career),
) -> Result<(), Fault> {
    for _ in 0..MOST_MOVES {
        let Some(chosen) = bot.career_move(career, random) else {
            return Ok(());
        };
        for event in career.play(chosen)? {
            note(event, career);
        }
    }
    Err(Fault::Stuck)
}

impl Fight {
    fn count(&mut self, event: &Event) {
        match event {
            Event::TurnStarted { .. } => self.turns += 1,
            Event::Played { .. } => self.cards += 1,
            Event::Hurt {
                who: Who::Hero,
                amount,
                ..
            } => self.wounds += usize::from(*amount),
            Event::FightWon { .. } => self.is_won = true,
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_descents_minutes_add_up_its_steps_cards_turns_and_rooms() {
        let fight = Fight {
            depth: Depth::FIRST,
            rank: Rank::Boss,
            enemies: 1,
            turns: 40,
            cards: 120,
            wounds: 0,
            is_won: true,
        };
        let descent = Descent {
            ending: Ending::Won,
            depth: Depth::FIRST,
            steps: 300,
            rooms: 24,
            fights: vec![fight],
            level: 1,
            deck: Bag::default(),
        };
        assert_eq!(descent.minutes(), 1 + 2 + 4 + 8);
    }
}
