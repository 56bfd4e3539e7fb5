//! The Game contract in JSON, so that rooms and the server never name a game.

use std::fmt;
use std::marker::PhantomData;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    Audience, BadOptions, BotLevel, Game, IllegalMove, MatchInput, MatchLog, MatchSetup, Outcome,
    Random, ReplayError, Seat, SeatCount, SeatRange, Seed, Sight, Silence, Teller, Thinking, Told,
    Viewer,
};

/// Options, a move, a view or an event, already serialised.
pub type Json = Box<RawValue>;

/// A game in the catalogue. Each method stands for its namesake in [`Game`].
pub trait Rules: Send + Sync {
    fn id(&self) -> &'static str;
    fn version(&self) -> u32;
    fn usual_seats(&self) -> SeatCount;
    fn budget(&self) -> u32;
    fn quick_options(&self) -> Json;
    fn daily_options(&self) -> Option<Json>;
    fn is_daily(&self, options: &RawValue) -> bool;
    /// Returns the options with every default filled in.
    fn check_options(&self, options: Option<&RawValue>) -> Result<(Json, SeatRange), BadOptions>;
    fn options_for(&self, options: &RawValue, seats: SeatCount) -> Option<Json>;
    fn reseat_options(&self, options: &mut Json, moved: &dyn Fn(Seat) -> Option<Seat>);
    fn rematch_options(&self, options: &mut Json, last: &Outcome, stays: &dyn Fn(Seat) -> bool);
    fn start(
        &self,
        setup: &MatchSetup,
        events: &mut Vec<Told<Json>>,
    ) -> Result<Box<dyn Referee>, ReplayError>;
    /// The state after the whole log, starting from a snapshot taken after that many inputs.
    fn resume(
        &self,
        log: &MatchLog,
        snapshot: Option<(usize, &str)>,
    ) -> Result<Box<dyn Referee>, ReplayError>;
    /// Every event of the match as this viewer saw it, oldest first, but for those of asides.
    fn history(&self, log: &MatchLog, viewer: Viewer) -> Result<Vec<Json>, ReplayError>;
    /// A bot's move after the whole log, or `None` if the game does not wait for this seat.
    fn think(
        &self,
        log: &MatchLog,
        seat: Seat,
        level: BotLevel,
        seed: Seed,
    ) -> Result<Option<Json>, ReplayError> {
        let thinking = self.ponder(log, seat, level, None, seed)?;
        Ok(thinking.map(Thinking::finish))
    }
    /// The same, in slices. `iterations` replaces the budget of an `expert`.
    fn ponder(
        &self,
        log: &MatchLog,
        seat: Seat,
        level: BotLevel,
        iterations: Option<u32>,
        seed: Seed,
    ) -> Result<Option<Thinking<Json>>, ReplayError>;
}

impl fmt::Debug for dyn Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

/// A running game. Each method stands for its namesake in [`Game`].
pub trait Referee: Send {
    fn awaits(&self, seat: Seat) -> bool;
    fn legal_moves(&self, seat: Seat) -> Vec<Json>;
    fn extra_moves(&self, seat: Seat) -> Vec<Json>;
    fn is_aside(&self, chosen: &RawValue) -> bool;
    /// Returns the move as the game writes it, without any field that it ignored.
    fn play(
        &mut self,
        seat: Seat,
        chosen: &RawValue,
        events: &mut Vec<Told<Json>>,
    ) -> Result<Json, IllegalMove>;
    fn resign(&mut self, seat: Seat, events: &mut Vec<Told<Json>>);
    fn view(&self, viewer: Viewer) -> Json;
    fn outcome(&self) -> Option<Outcome>;
    fn team(&self, seat: Seat) -> Option<u8>;
    /// The whole state, secrets included.
    fn snapshot(&self) -> String;
}

/// The [`Rules`] of the game `G`.
pub struct RulesOf<G>(PhantomData<fn() -> G>);

impl<G> RulesOf<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Game> Rules for RulesOf<G> {
    fn id(&self) -> &'static str {
        G::ID
    }

    fn version(&self) -> u32 {
        G::VERSION
    }

    fn usual_seats(&self) -> SeatCount {
        G::usual_seats()
    }

    fn budget(&self) -> u32 {
        G::budget()
    }

    fn quick_options(&self) -> Json {
        json(&G::quick_options())
    }

    fn daily_options(&self) -> Option<Json> {
        G::daily_options().map(|options| json(&options))
    }

    fn is_daily(&self, options: &RawValue) -> bool {
        read_options::<G>(options).is_ok_and(|options| G::is_daily(&options))
    }

    fn check_options(&self, options: Option<&RawValue>) -> Result<(Json, SeatRange), BadOptions> {
        let options = options
            .map(read_options::<G>)
            .transpose()?
            .unwrap_or_default();
        Ok((json(&options), G::check_options(&options)?))
    }

    fn options_for(&self, options: &RawValue, seats: SeatCount) -> Option<Json> {
        G::options_for(&read_options::<G>(options).ok()?, seats).map(|options| json(&options))
    }

    fn reseat_options(&self, options: &mut Json, moved: &dyn Fn(Seat) -> Option<Seat>) {
        edit_options::<G>(options, |options| G::reseat_options(options, moved));
    }

    fn rematch_options(&self, options: &mut Json, last: &Outcome, stays: &dyn Fn(Seat) -> bool) {
        edit_options::<G>(options, |options| G::rematch_options(options, last, stays));
    }

    fn start(
        &self,
        setup: &MatchSetup,
        events: &mut Vec<Told<Json>>,
    ) -> Result<Box<dyn Referee>, ReplayError> {
        Ok(Box::new(Running(start::<G>(setup, &mut InJson(events))?)))
    }

    fn resume(
        &self,
        log: &MatchLog,
        snapshot: Option<(usize, &str)>,
    ) -> Result<Box<dyn Referee>, ReplayError> {
        let Some((done, state)) = snapshot else {
            return Ok(Box::new(Running(replay::<G>(log, &mut Silence)?)));
        };
        check_version::<G>(&log.setup)?;
        let mut game: G = serde_json::from_str(state)?;
        apply(&mut game, &log.inputs, done, &mut Silence)?;
        Ok(Box::new(Running(game)))
    }

    fn history(&self, log: &MatchLog, viewer: Viewer) -> Result<Vec<Json>, ReplayError> {
        let mut seen = SeenBy {
            viewer,
            events: Vec::new(),
        };
        replay::<G>(log, &mut seen)?;
        Ok(seen.events.iter().map(json).collect())
    }

    fn ponder(
        &self,
        log: &MatchLog,
        seat: Seat,
        level: BotLevel,
        iterations: Option<u32>,
        seed: Seed,
    ) -> Result<Option<Thinking<Json>>, ReplayError> {
        let viewer = Viewer::Seat(seat);
        let mut seen = SeenBy {
            viewer,
            events: Vec::new(),
        };
        let game = replay::<G>(log, &mut seen)?;
        let mut legal = Vec::new();
        game.legal_moves(seat, &mut legal);
        if legal.is_empty() {
            return Ok(None);
        }
        let sight = Sight {
            seat,
            view: &game.view(viewer),
            history: &seen.events,
            legal: &legal,
        };
        let random = &mut Random::new(seed, 0);
        let thinking = match level {
            BotLevel::Expert => G::ponder(&sight, iterations, random),
            _ => Thinking::decided(G::bot_move(level, &sight, random)),
        };
        Ok(Some(thinking.map(|chosen| json(&chosen))))
    }
}

struct Running<G>(G);

impl<G: Game> Referee for Running<G> {
    fn awaits(&self, seat: Seat) -> bool {
        let mut moves = Vec::new();
        self.0.legal_moves(seat, &mut moves);
        !moves.is_empty()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Json> {
        let mut moves = Vec::new();
        self.0.legal_moves(seat, &mut moves);
        moves.iter().map(json).collect()
    }

    fn extra_moves(&self, seat: Seat) -> Vec<Json> {
        let mut moves = Vec::new();
        self.0.extra_moves(seat, &mut moves);
        moves.iter().map(json).collect()
    }

    fn is_aside(&self, chosen: &RawValue) -> bool {
        read_move::<G>(chosen).is_ok_and(|chosen| G::is_aside(&chosen))
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &RawValue,
        events: &mut Vec<Told<Json>>,
    ) -> Result<Json, IllegalMove> {
        let chosen = read_move::<G>(chosen)?;
        self.0.play(seat, &chosen, &mut InJson(events))?;
        Ok(json(&chosen))
    }

    fn resign(&mut self, seat: Seat, events: &mut Vec<Told<Json>>) {
        self.0.resign(seat, &mut InJson(events));
    }

    fn view(&self, viewer: Viewer) -> Json {
        json(&self.0.view(viewer))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        self.0.team(seat)
    }

    fn snapshot(&self) -> String {
        json(&self.0).get().to_owned()
    }
}

struct InJson<'a>(&'a mut Vec<Told<Json>>);

impl<E: Serialize> Teller<E> for InJson<'_> {
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> E) {
        self.0.push(Told {
            audience,
            event: json(&event()),
        });
    }
}

pub(crate) struct SeenBy<E> {
    pub viewer: Viewer,
    pub events: Vec<E>,
}

impl<E> Teller<E> for SeenBy<E> {
    fn tell(&mut self, audience: Audience, event: impl FnOnce() -> E) {
        if audience.includes(self.viewer) {
            self.events.push(event());
        }
    }
}

fn check_version<G: Game>(setup: &MatchSetup) -> Result<(), ReplayError> {
    if setup.version == G::VERSION {
        Ok(())
    } else {
        Err(ReplayError::Version {
            stored: setup.version,
            ours: G::VERSION,
        })
    }
}

pub(crate) fn start<G: Game>(
    setup: &MatchSetup,
    events: &mut impl Teller<G::Event>,
) -> Result<G, ReplayError> {
    check_version::<G>(setup)?;
    Ok(G::new(
        &read_options::<G>(&setup.options)?,
        setup.seats,
        setup.seed,
        events,
    )?)
}

fn replay<G: Game>(log: &MatchLog, events: &mut impl Teller<G::Event>) -> Result<G, ReplayError> {
    let mut game = start::<G>(&log.setup, events)?;
    apply(&mut game, &log.inputs, 0, events)?;
    Ok(game)
}

pub(crate) fn apply<G: Game>(
    game: &mut G,
    inputs: &[MatchInput],
    done: usize,
    events: &mut impl Teller<G::Event>,
) -> Result<(), ReplayError> {
    for (index, input) in inputs.iter().enumerate().skip(done) {
        match &input.chosen {
            Some(chosen) => read_move::<G>(chosen)
                .and_then(|chosen| match G::is_aside(&chosen) {
                    true => game.play(input.seat, &chosen, &mut Silence),
                    false => game.play(input.seat, &chosen, events),
                })
                .map_err(|cause| ReplayError::Input { index, cause })?,
            None => game.resign(input.seat, events),
        }
    }
    Ok(())
}

fn read_options<G: Game>(options: &RawValue) -> Result<G::Options, BadOptions> {
    serde_json::from_str(options.get())
        .map_err(|cause| BadOptions(format!("The options cannot be read: {cause}.")))
}

fn edit_options<G: Game>(options: &mut Json, edit: impl FnOnce(&mut G::Options)) {
    if let Ok(mut typed) = read_options::<G>(options) {
        edit(&mut typed);
        *options = json(&typed);
    }
}

pub(crate) fn read_move<G: Game>(chosen: &RawValue) -> Result<G::Move, IllegalMove> {
    serde_json::from_str(chosen.get())
        .map_err(|cause| IllegalMove(format!("That is not a move in this game: {cause}.")))
}

fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("a game's own types serialise")
}
