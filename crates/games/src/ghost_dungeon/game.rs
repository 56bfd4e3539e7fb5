use serde::{Deserialize, Serialize};

use super::fight::{Fight, tell};
use super::level::Level;
use super::{
    Charms, Depth, Direction, Ending, Enemy, Errand, Event, Hero, Move, Options, Spot, Tally, View,
    bot,
};
use crate::{
    BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange, Seed,
    Sight, Teller, Viewer,
};

const PLAYERS: SeatCount = SeatCount(1);
pub(super) const PLAYER: Seat = Seat(0);

/// One descent.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GhostDungeon {
    pub(super) seed: Seed,
    pub(super) hero: Hero,
    /// The hero as they left the camp, which is the most that a defeat leaves them.
    pub(super) set_out: Hero,
    pub(super) life: u16,
    pub(super) level: Level,
    pub(super) at: Spot,
    pub(super) facing: Direction,
    pub(super) charms: Charms,
    pub(super) encounter: Option<Encounter>,
    pub(super) tally: Tally,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Encounter {
    pub fight: Fight,
    /// The post of the roamer who is being fought.
    pub post: Spot,
    /// Those who began it. The summoned give no experience or loot.
    pub enemies: Vec<Enemy>,
}

/// What a stream of the seed is for. Each place has its own, so that the daily dungeon is the
/// same whatever the order of play.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Level,
    Fight(Spot),
    Loot(Spot),
}

impl Stream {
    pub fn of(self, seed: Seed, depth: Depth) -> Random {
        let (purpose, Spot(x, y)) = match self {
            Self::Level => (0, Spot::default()),
            Self::Fight(post) => (1, post),
            Self::Loot(post) => (2, post),
        };
        let stream = u32::from_le_bytes([purpose, depth.number(), x as u8, y as u8]);
        Random::new(seed, stream.into())
    }
}

impl Game for GhostDungeon {
    const ID: &'static str = "ghost-dungeon";
    const VERSION: u32 = 1;

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn check_options(options: &Options) -> Result<SeatRange, BadOptions> {
        if options
            .hero
            .as_ref()
            .is_some_and(|hero| *hero != Hero::default())
        {
            return Err(BadOptions(
                "A room accepts only the starting hero.".to_owned(),
            ));
        }
        Ok(SeatRange::new(PLAYERS.0, PLAYERS.0))
    }

    fn options_for(options: &Options, seats: SeatCount) -> Option<Options> {
        (seats == PLAYERS).then(|| options.clone())
    }

    fn usual_seats() -> SeatCount {
        PLAYERS
    }

    fn daily_options() -> Option<Options> {
        Some(Options {
            daily: true,
            hero: None,
        })
    }

    fn is_daily(options: &Options) -> bool {
        options.daily
    }

    fn new(
        options: &Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<Event>,
    ) -> Result<Self, BadOptions> {
        if seats != PLAYERS {
            return Err(BadOptions("Ghost Dungeon is for one player.".to_owned()));
        }
        let mut hero = options.hero.clone().unwrap_or_default();
        if let Some(fault) = hero.fault() {
            return Err(BadOptions(format!("That hero cannot be: {fault}.")));
        }
        hero.deepest = hero.deepest.max(Depth::FIRST.number());
        let (level, at) = Level::generate(Depth::FIRST, &mut Stream::Level.of(seed, Depth::FIRST));
        tell(events, || Event::Arrived {
            depth: Depth::FIRST,
        });
        Ok(Self {
            seed,
            life: hero.most_life(),
            set_out: hero.clone(),
            hero,
            level,
            at,
            facing: Direction::default(),
            charms: Charms::default(),
            encounter: None,
            tally: Tally::default(),
            ending: None,
        })
    }

    fn legal_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        match &self.encounter {
            _ if !self.awaits(seat) => {}
            Some(encounter) => encounter.fight.legal_moves(into),
            None => self.exploring_moves(into),
        }
    }

    /// Items and errands, which the game never waits for.
    fn extra_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        if self.awaits(seat) && self.encounter.is_none() {
            into.extend(self.uses());
            into.extend(
                Errand::possible(&self.hero, &self.services())
                    .into_iter()
                    .map(Move::Errand),
            );
        }
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        if !self.awaits(seat) {
            return refuse("You are not in the dungeon.");
        }
        match (*chosen, &mut self.encounter) {
            (Move::Play { card, target }, Some(encounter)) => {
                encounter.fight.play(card, target, events)?
            }
            (Move::Pass, Some(encounter)) => encounter.fight.pass(events),
            (_, Some(_)) => return refuse("Not in the middle of a fight."),
            (Move::Play { .. } | Move::Pass, None) => return refuse("There is no fight."),
            (Move::Step { to }, None) => self.step(to, events)?,
            (Move::Open { at }, None) => self.open(at, events)?,
            (Move::Descend, None) => self.descend(events)?,
            (Move::Use { thing, kind }, None) => self.use_up(thing, kind, events)?,
            (Move::Errand(errand), None) => self.run(errand, events)?,
        }
        self.settle_fight(events);
        Ok(())
    }

    fn resign(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        if self.awaits(seat) {
            self.end(Ending::GaveUp, events);
        }
    }

    /// The same for the player and for watchers.
    fn view(&self, _: Viewer) -> View {
        self.seen()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| self.outcome_of(ending))
    }

    fn bot_move(level: BotLevel, sight: &Sight<'_, Self>, random: &mut Random) -> Move {
        bot::choose(level, sight.view, sight.legal, random)
    }
}

impl GhostDungeon {
    fn awaits(&self, seat: Seat) -> bool {
        seat == PLAYER && self.ending.is_none()
    }
}

pub(super) fn refuse<T>(reason: &str) -> Result<T, IllegalMove> {
    Err(IllegalMove(reason.to_owned()))
}
