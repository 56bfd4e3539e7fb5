//! Turning a goal or a held finger into steps, at a walking pace.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};
use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{now, sleep};
use parlour_games::ghost_dungeon::{Direction, Lock, Move, Spot, View};

use super::super::belongings::Counter;
use super::super::masonry::pixels;
use super::super::stage::Stage;
use super::goal::{Aim, Goal};
use crate::platform::steering::Steer;

pub const STEP: Duration = Duration::from_millis(170);
/// How often to look whether a step has come back from a server.
const POLL: Duration = Duration::from_millis(20);
/// Someone who is tapping their own way along needs no advice between taps.
const ADVICE_AFTER_A_STROLL: Duration = Duration::from_millis(400);
/// How far a held finger is taken to be going.
const LEAN_AHEAD: usize = 8;
/// A lean slides along a wall that is less than this far from its way.
const MOST_SWERVE: f32 = 0.39 * PI;

#[derive(Clone, Copy, PartialEq)]
pub struct Walker {
    stage: Stage,
    course: CopyValue<Course>,
    /// Whether the last walk was to a bare tile.
    is_strolling: CopyValue<bool>,
    pub is_walking: Signal<bool>,
    /// What the main button does.
    pub goal: Signal<Option<Goal>>,
    /// Where the hero is going, or is being advised to.
    pub mark: Signal<Option<Spot>>,
    pub counter: Signal<Option<Counter>>,
    owner: ScopeId,
}

#[derive(Default)]
enum Course {
    #[default]
    Stop,
    Path {
        steps: VecDeque<Direction>,
        goal: Goal,
        acts: bool,
        /// Whether an enemy was after the hero when the player chose it.
        is_flight: bool,
    },
    /// `is_last` if it was let go before its first step.
    Lean {
        angle: f32,
        has_stepped: bool,
        is_last: bool,
    },
}

impl Course {
    /// A walk that the player did not mean as a flight must not turn their back on an enemy.
    fn heed_enemies(&mut self, view: &View) {
        let (
            Self::Path {
                steps,
                goal,
                is_flight,
                ..
            },
            Some(chaser),
        ) = (&mut *self, Goal::chaser(view))
        else {
            return;
        };
        match goal.aim {
            Aim::Enemy { .. } => *steps = chaser.path(view).unwrap_or_default().into(),
            _ if *is_flight => {}
            _ => *self = Self::Stop,
        }
    }
}

pub fn use_walker(stage: Stage) {
    let mut walker = use_context_provider(|| Walker {
        stage,
        course: CopyValue::new(Course::Stop),
        is_strolling: CopyValue::new(false),
        is_walking: Signal::new(false),
        goal: Signal::new(None),
        mark: Signal::new(None),
        counter: Signal::new(None),
        owner: dioxus::core::current_scope_id(),
    });
    // Only at rest: it searches the whole level.
    let _advising = use_resource(move || async move {
        if (walker.is_walking)() {
            return;
        }
        let may_move = !stage.moves.read().is_empty();
        if walker.is_strolling.replace(false) {
            sleep(ADVICE_AFTER_A_STROLL).await;
        }
        let goal = may_move
            .then(|| Goal::suggested(&stage.view.read()))
            .flatten();
        if *walker.goal.peek() != goal {
            walker.goal.set(goal);
        }
        walker.mark.set(goal.map(|goal| goal.at));
    });
}

impl Walker {
    pub fn steer(mut self, steer: Steer) {
        match steer {
            Steer::Act => self.act(),
            Steer::Tap { x, y } => {
                let view = self.stage.view.peek();
                if let Some(goal) = Goal::tapped(&view, x, y) {
                    let acts = !goal.is_weighty() || goal.at.is_beside(view.at);
                    drop(view);
                    self.go(goal, acts);
                }
            }
            Steer::Lean(Some(angle)) => self.follow(Course::Lean {
                angle,
                has_stepped: false,
                is_last: false,
            }),
            Steer::Lean(None) => {
                let mut course = self.course.write();
                match &mut *course {
                    Course::Lean {
                        has_stepped: false,
                        is_last,
                        ..
                    } => *is_last = true,
                    Course::Lean { .. } => *course = Course::Stop,
                    _ => {}
                }
            }
        }
    }

    pub fn act(self) {
        let goal = *self.goal.peek();
        goal.into_iter().for_each(|goal| self.go(goal, true));
    }

    pub fn go(mut self, goal: Goal, acts: bool) {
        let path = goal.path(&self.stage.view.peek());
        let is_flight = Goal::chaser(&self.stage.view.peek()).is_some();
        if let Some(steps) = path {
            self.mark.set(Some(goal.at));
            self.is_strolling.set(goal.aim == Aim::Floor);
            self.follow(Course::Path {
                steps: steps.into(),
                goal,
                acts,
                is_flight,
            });
        }
    }

    /// The tiles that the next steps should reach. None if each must wait for a server.
    pub fn ahead(self) -> Vec<Spot> {
        let view = self.stage.view.peek();
        let is_open = |spot| view.level.is_open(spot) && view.level.lurker(spot).is_none();
        let step = |at: &mut Spot, way: Direction| at.step(way, is_open).inspect(|&to| *at = to);
        let lean = |at: &mut Spot, angle: f32| {
            let is_door = |way| view.level.closed_door(at.towards(way)).is_some();
            let way = ways_near(angle).find(|&way| is_door(way) || at.step(way, is_open).is_some());
            step(at, way?)
        };
        match &*self.course.peek() {
            _ if self.stage.is_remote => Vec::new(),
            Course::Path { steps, .. } => steps.iter().copied().scan(view.at, step).collect(),
            Course::Lean {
                angle,
                is_last: false,
                ..
            } => [*angle; LEAN_AHEAD]
                .into_iter()
                .scan(view.at, lean)
                .collect(),
            _ => Vec::new(),
        }
    }

    fn follow(mut self, course: Course) {
        if self.stage.moves.peek().is_empty() {
            return;
        }
        self.course.set(course);
        if *self.is_walking.peek() {
            return;
        }
        self.is_walking.set(true);
        dioxus::core::Runtime::current().spawn(self.owner, async move {
            let mut due = now();
            while let Some(chosen) = self.next_move() {
                let steps = self.stage.view.peek().tally.steps;
                self.stage.play(chosen);
                if matches!(chosen, Move::Step { .. })
                    || !matches!(*self.course.peek(), Course::Stop)
                {
                    // By the clock, or the steps would fall behind their glide.
                    due = (due + STEP).max(now() + STEP / 2);
                    sleep(due - now().min(due)).await;
                }
                while matches!(chosen, Move::Step { .. })
                    && self.stage.view.peek().tally.steps == steps
                    && self.stage.is_awaiting()
                {
                    sleep(POLL).await;
                }
            }
            self.is_walking.set(false);
        });
    }

    fn next_move(&mut self) -> Option<Move> {
        let (view, moves) = (self.stage.view.peek(), self.stage.moves.peek());
        let mut course = self.course.write();
        course.heed_enemies(&view);
        let chosen = match &mut *course {
            Course::Stop => None,
            Course::Lean {
                angle,
                has_stepped,
                is_last,
            } => {
                *has_stepped = true;
                let chosen = leaning(*angle, &view, &moves);
                if *is_last {
                    *course = Course::Stop;
                }
                chosen
            }
            Course::Path {
                steps, goal, acts, ..
            } => match steps.pop_front() {
                Some(to) => Some(Move::Step { to }),
                None => {
                    let (goal, acts) = (*goal, *acts);
                    *course = Course::Stop;
                    match goal.aim {
                        Aim::Merchant => self.counter.set(Some(Counter::Market)),
                        Aim::Anvil => self.counter.set(Some(Counter::Forge)),
                        _ => {}
                    }
                    goal.deed().filter(|_| acts)
                }
            },
        };
        chosen.filter(|chosen| moves.contains(chosen))
    }
}

/// Those close to an angle on screen, the closest first.
fn ways_near(angle: f32) -> impl Iterator<Item = Direction> {
    let swerve = move |way: Direction| {
        let (x, y) = pixels(Spot::default().towards(way));
        (((y as f32).atan2(x as f32) - angle + PI).rem_euclid(TAU) - PI).abs()
    };
    let mut ways = Direction::ALL;
    ways.sort_by(|&one, &other| swerve(one).total_cmp(&swerve(other)));
    ways.into_iter()
        .take_while(move |&way| swerve(way) < MOST_SWERVE)
}

/// The step for a lean. An unlocked door in the way is opened.
fn leaning(angle: f32, view: &View, moves: &[Move]) -> Option<Move> {
    ways_near(angle)
        .map(|to| match view.level.closed_door(view.at.towards(to)) {
            Some(door) if door.lock == Lock::None => Move::Open { at: door.at },
            _ => Move::Step { to },
        })
        .find(|chosen| moves.contains(chosen))
}

#[cfg(test)]
mod tests {
    use parlour_games::Seed;
    use parlour_games::ghost_dungeon::{Career, Lurker};

    use super::*;

    #[test]
    fn a_lean_takes_the_nearest_open_way_on_screen_and_never_turns_back() {
        let mut career = Career::new(Seed::from_number(1));
        career.set_out(Seed::from_number(1));
        let view = career.view().unwrap();
        let steps = |ways: &[Direction]| Vec::from_iter(ways.iter().map(|&to| Move::Step { to }));
        let up = -PI / 2.0;
        let lean = |ways: &[Direction]| leaning(up, &view, &steps(ways));
        assert_eq!(
            lean(&Direction::ALL),
            Some(Move::Step { to: Direction::Nw })
        );
        assert_eq!(
            lean(&[Direction::N, Direction::Ne]),
            Some(Move::Step { to: Direction::N })
        );
        assert_eq!(lean(&[Direction::Ne, Direction::S]), None);
    }

    #[test]
    fn a_walk_stops_for_a_chaser_unless_it_is_a_flight_and_an_attack_follows_it() {
        let mut career = Career::new(Seed::from_number(1));
        career.set_out(Seed::from_number(1));
        let mut view = career.view().unwrap();
        let is_open = |way: &Direction| {
            view.at
                .step(*way, |spot| view.level.is_open(spot))
                .is_some()
        };
        let way = Direction::ALL.into_iter().find(is_open).unwrap();
        let at = view.at.towards(way);
        view.level.lurkers.push(Lurker {
            at,
            post: at,
            is_several: false,
            is_roused: true,
        });

        let heeded = |aim, is_flight| {
            let goal = Goal {
                at: Spot(0, 0),
                aim,
            };
            let mut course = Course::Path {
                steps: [Direction::Nw; 3].into(),
                goal,
                acts: true,
                is_flight,
            };
            course.heed_enemies(&view);
            match course {
                Course::Path { steps, .. } => Some(Vec::from(steps)),
                _ => None,
            }
        };
        assert_eq!(heeded(Aim::Chest, false), None);
        assert_eq!(heeded(Aim::Chest, true), Some(vec![Direction::Nw; 3]));
        assert_eq!(
            heeded(Aim::Enemy { is_several: false }, false),
            Some(vec![way])
        );
    }
}
