//! A descent as it is shown: one event at a time, and then the referee's view.

use std::collections::VecDeque;
use std::time::Duration;

use dioxus::core::Task;
use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_games::ghost_dungeon::{
    Board, Cause, Event, FightView, Fighter, Foe, Held, Move, View, Who,
};

use super::narration::{self, Narration};
use super::spoils::Spoils;
use crate::cue::Cue;
use crate::session::STATE;

const FRAME: Duration = Duration::from_millis(20);

/// What one move led to.
pub struct Scene {
    pub events: Vec<Event>,
    pub view: View,
    /// Empty for a watcher.
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    pub view: Signal<View>,
    pub moves: Signal<Vec<Move>>,
    /// The event on show, and how many have been shown.
    pub beat: Signal<Option<(usize, Event)>>,
    pub spoils: Signal<Option<Spoils>>,
    /// The last thing that happened while exploring, and at which step.
    pub news: Signal<Option<(u32, Event)>>,
    pub narration: Signal<Narration>,
    /// How many times it has been cut to another moment.
    pub cuts: Signal<usize>,
    waiting: CopyValue<VecDeque<Cued>>,
    showing: CopyValue<Option<Task>>,
    shown: CopyValue<usize>,
    send: Callback<Move>,
    /// Whether the referee is across a network.
    pub is_remote: bool,
    owner: ScopeId,
}

enum Cued {
    Event(Event),
    Truth(Box<View>, Vec<Move>),
}

/// `send` takes the player's moves to the referee, whose answers come back through [`Stage::show`].
pub fn use_stage(
    first: impl FnOnce() -> Scene,
    send: impl FnMut(Move) + 'static,
    is_remote: bool,
) -> Stage {
    let send = use_callback(send);
    use_context_provider(|| {
        let Scene { view, moves, .. } = first();
        Stage {
            view: Signal::new(view),
            moves: Signal::new(moves),
            beat: Signal::new(None),
            spoils: Signal::new(None),
            news: Signal::new(None),
            narration: Signal::default(),
            cuts: Signal::new(0),
            waiting: CopyValue::new(VecDeque::new()),
            showing: CopyValue::new(None),
            shown: CopyValue::new(0),
            send,
            is_remote,
            owner: dioxus::core::current_scope_id(),
        }
    })
}

impl Stage {
    pub fn show(
        mut self,
        Scene {
            events,
            view,
            moves,
        }: Scene,
    ) {
        // A watcher has no say in how long these stay.
        if moves.is_empty() && self.spoils.peek().is_some() {
            self.spoils.set(None);
        }
        let is_plain = events.is_empty() && !self.is_remote;
        let cued = events.into_iter().map(Cued::Event);
        self.waiting
            .write()
            .extend(cued.chain([Cued::Truth(Box::new(view), moves)]));
        if self.showing.peek().is_some() {
            return;
        }
        // A plain step is drawn a frame after it is made and saved: the two would overrun one.
        let first = if is_plain {
            Some(FRAME)
        } else {
            self.advance(true)
        };
        if let Some(first) = first {
            let showing = dioxus::core::Runtime::current().spawn(self.owner, async move {
                let mut wait = Some(first);
                while let Some(pause) = wait {
                    sleep(pause).await;
                    wait = self.advance(true);
                }
                self.showing.set(None);
            });
            self.showing.set(Some(showing));
        }
    }

    /// Jumps to the end of all that has arrived.
    pub fn skip(mut self) {
        if let Some(showing) = self.showing.take() {
            showing.cancel();
            while self.advance(false).is_some() {}
        }
    }

    /// Goes straight to a moment that does not follow from the one on show, even an earlier one.
    pub fn cut(mut self, Scene { view, moves, .. }: Scene) {
        self.showing.take().into_iter().for_each(Task::cancel);
        self.waiting.write().clear();
        self.beat.set(None);
        self.spoils.set(None);
        self.news.set(None);
        self.view.set(view);
        self.moves.set(moves);
        self.cuts += 1;
    }

    /// Whether the table on screen is about to change under the player's hand.
    pub fn is_turning(self) -> bool {
        let changes_turn = |event: &Event| {
            matches!(
                event,
                Event::TurnStarted { .. }
                    | Event::FightWon { .. }
                    | Event::Ended { .. }
                    | Event::Arrived { .. }
            )
        };
        self.beat.read().is_some()
            && (self.waiting.peek().iter())
                .any(|cued| matches!(cued, Cued::Event(event) if changes_turn(event)))
    }

    /// Whether a move is on its way to a server.
    pub fn is_awaiting(self) -> bool {
        self.is_remote && STATE.peek().moving
    }

    pub fn is_offered(self, chosen: Move) -> bool {
        self.moves.read().contains(&chosen)
    }

    /// A quick player need not wait for their last card to land.
    pub fn play(self, chosen: Move) {
        if !self.is_turning() {
            self.skip();
            if self.moves.peek().contains(&chosen) {
                (self.send)(chosen);
            }
        }
    }

    /// Shows all up to the next event that takes time, and returns that time.
    fn advance(&mut self, is_heard: bool) -> Option<Duration> {
        loop {
            let Some(next) = self.waiting.write().pop_front() else {
                if self.beat.peek().is_some() {
                    self.beat.set(None);
                }
                return None;
            };
            let event = match next {
                Cued::Event(event) => event,
                Cued::Truth(view, moves) => {
                    self.view.set(*view);
                    self.moves.set(moves);
                    continue;
                }
            };
            self.note(&event);
            follow(&mut self.view.write(), &event);
            if let Some(cue) = cue(&event).filter(|_| is_heard) {
                cue.play();
            }
            if let millis @ 1.. = millis(&event) {
                *self.shown.write() += 1;
                self.beat.set(Some((*self.shown.peek(), event)));
                return Some(Duration::from_millis(millis));
            }
        }
    }

    fn note(&mut self, event: &Event) {
        if let Some(line) = narration::tell(event, &self.view.peek()) {
            self.narration.write().add(line);
        }
        if matches!(
            event,
            Event::Found { .. } | Event::FightWon { .. } | Event::LevelledUp { .. }
        ) {
            self.spoils.write().get_or_insert_default().add(event);
        }
        if matches!(
            event,
            Event::Arrived { .. } | Event::PickedUp { .. } | Event::DoorOpened { .. }
        ) {
            self.news
                .set(Some((self.view.peek().tally.steps, event.clone())));
        }
    }
}

fn millis(event: &Event) -> u64 {
    match event {
        Event::FightStarted {
            is_ambush: true, ..
        } => 1100,
        Event::FightStarted { .. } | Event::Summoned { .. } => 500,
        Event::Exiled { .. } => 700,
        Event::EnemyPlayed { .. } => 420,
        Event::Hurt { life: 0, .. } => 620,
        Event::Hurt { .. }
        | Event::Healed { .. }
        | Event::Shielded { .. }
        | Event::Affected { .. } => 340,
        Event::Played { .. } => 180,
        _ => 0,
    }
}

fn cue(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::DoorOpened { .. } => Cue::Knock,
        Event::Found { .. } | Event::PickedUp { .. } | Event::Arrived { .. } => Cue::Reveal,
        Event::Used { .. } | Event::Healed { .. } => Cue::Mend,
        Event::FightStarted { .. } | Event::Summoned { .. } => Cue::Clash,
        Event::Drew { .. } => Cue::Deal,
        Event::Played { .. } | Event::Ran { .. } => Cue::Play,
        Event::Hurt { amount: 0, .. } | Event::Shielded { .. } => Cue::Shield,
        Event::Hurt {
            who: Who::Hero,
            cause,
            ..
        } if *cause != Cause::Cost => Cue::Damage,
        Event::Hurt { .. } => Cue::Strike,
        Event::FightWon { .. } => Cue::Win,
        _ => return None,
    })
}

/// Enough of an event's result to draw it. The rest comes with the view.
fn follow(view: &mut View, event: &Event) {
    if let Event::FightStarted { enemies, .. } = event {
        let board = Board {
            hero: Fighter {
                life: view.life,
                most_life: view.hero.most_life(),
                ..Fighter::default()
            },
            foes: enemies.iter().copied().map(Foe::new).collect(),
            ..Board::default()
        };
        view.fight = Some(FightView {
            board,
            deck: view.hero.deck.clone(),
            ..FightView::default()
        });
    }
    let Some(FightView {
        board,
        intents,
        forecasts,
        ..
    }) = &mut view.fight
    else {
        return;
    };
    let held = board.hand.len();
    let mut change = |who: Who, change: &dyn Fn(&mut Fighter)| board.fighter_mut(who).map(change);
    match *event {
        Event::Hurt {
            who, life, shield, ..
        } => {
            _ = change(who, &|fighter| {
                (fighter.life, fighter.shield) = (life, shield)
            })
        }
        Event::Healed { who, life, .. } => _ = change(who, &|fighter| fighter.life = life),
        Event::Shielded { who, shield, .. } => _ = change(who, &|fighter| fighter.shield = shield),
        Event::Affected { who, lasting } => {
            _ = change(who, &|fighter| fighter.lasting.push(lasting))
        }
        Event::Played { place, .. }
        | Event::Exiled {
            place: Some(place), ..
        } if usize::from(place) < held => {
            board.hand.remove(place.into());
            forecasts.clear();
        }
        Event::Drew { ref cards } => board
            .hand
            .extend(cards.iter().map(|&card| Held { card, turns: 0 })),
        Event::EnemyPlayed { enemy, card } => {
            change(Who::Enemy(enemy), &|fighter| fighter.shield = 0);
            intents.resize(intents.len().max(usize::from(enemy) + 1), None);
            intents[usize::from(enemy)] = card;
        }
        Event::Summoned { enemy, kind } => {
            board.put(enemy, kind);
            intents.get_mut(usize::from(enemy)).map(Option::take);
        }
        Event::TurnStarted { turn } => (board.turn, board.hero.shield) = (turn, 0),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::ghost_dungeon::Career;
    use parlour_games::{Random, Seed};

    use super::*;

    #[test]
    fn following_a_fights_events_gives_the_lives_and_hand_of_its_view() {
        let mut compared = 0;
        for seed in 0..20 {
            let mut random = Random::new(Seed::from_number(seed), 0);
            let mut career = Career::new(random.seed());
            career.set_out(random.seed());
            for _ in 0..1500 {
                let mut moves = career.moves();
                moves.retain(|chosen| !matches!(chosen, Move::Errand(_)));
                let (Some(&chosen), Some(mut shown)) = (random.pick(&moves), career.view()) else {
                    break;
                };
                career
                    .play(chosen)
                    .unwrap()
                    .iter()
                    .for_each(|event| follow(&mut shown, event));
                let told = |view: View| {
                    let board = view.fight?.board;
                    let lives = board.foes.iter().map(|foe| (foe.kind, foe.fighter.life));
                    Some((
                        board.hero.life,
                        Vec::from_iter(lives),
                        Vec::from_iter(board.hand.iter().map(|held| held.card)),
                    ))
                };
                if let Some(truth) = career.view().and_then(told) {
                    assert_eq!(told(shown), Some(truth));
                    compared += 1;
                }
            }
        }
        assert!(compared > 100, "only {compared} moves were in fights");
    }
}
