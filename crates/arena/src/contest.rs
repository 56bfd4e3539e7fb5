//! What to play, and the playing of it.

use std::time::Duration;

use clap::{Parser, ValueEnum};
use cpu_time::ThreadTime;
use parlour_games::{
    BadOptions, BotLevel, CATALOGUE, IllegalMove, Json, MatchInput, MatchLog, MatchSetup, Outcome,
    Random, ReplayError, Rules, Seat, SeatCount, Seed, Thinking, find_game,
};

use crate::dungeon::Study;
use crate::report::Report;

pub const MOST_MOVES: usize = 20_000;

/// Plays seeded games between bots, and prints who won, how soon and how.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask arena")]
pub struct Contest {
    /// The game's id
    #[arg(value_parser = Vec::from_iter(CATALOGUE.iter().map(|rules| rules.id())))]
    pub game: String,
    /// Who plays, by seat, with commas between; the last fills the other seats
    #[arg(long, value_delimiter = ',', default_value = "normal")]
    pub bots: Vec<Bot>,
    /// How many seats [default: the game's usual number, or one for each of --bots if that is more]
    #[arg(long)]
    players: Option<u8>,
    /// The game's options, as JSON
    #[arg(long, value_parser = |text: &str| serde_json::from_str::<Json>(text))]
    options: Option<Json>,
    /// How many games
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Keep each bot in its seat, where they would move on by one each game
    #[arg(long)]
    fixed_seats: bool,
    /// An expert's iterations a decision [default: the budget that ships]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    budget: Option<u32>,
    /// Also print the processor time of the experts' decisions
    #[arg(long)]
    times: bool,
    #[command(flatten)]
    study: Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Bot {
    /// Any legal move, each as likely
    Random,
    Easy,
    Normal,
    Expert,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("there is no game called {0}")]
    NoSuchGame(String),
    #[error(transparent)]
    Options(#[from] BadOptions),
    #[error("with these options the game seats {min} to {max}, not {asked}")]
    Seats { min: u8, max: u8, asked: usize },
    #[error("--bots names {bots} players for {seats} seats")]
    TooManyBots { bots: usize, seats: u8 },
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error("a bot's move was refused: {0}")]
    Refused(#[from] IllegalMove),
    #[error("a game waits for nobody, or has not ended after {MOST_MOVES} moves")]
    Stuck,
    #[error("--careers and --cards are for ghost-dungeon, not {0}")]
    NoCareers(String),
    #[error("a random bot may wander for ever, so it cannot play a career")]
    RandomCareer,
}

#[derive(Debug)]
pub struct Results {
    pub game: &'static str,
    pub options: Json,
    pub seed: u64,
    pub bots: Vec<Bot>,
    pub games: Vec<Played>,
    /// The processor time of each decision of an expert, if asked for.
    pub times: Vec<Duration>,
}

#[derive(Debug, PartialEq)]
pub struct Played {
    /// Which of the bots had each seat.
    pub seating: Vec<usize>,
    pub moves: usize,
    pub outcome: Outcome,
}

struct Experts {
    budget: Option<u32>,
    times: Vec<Duration>,
}

impl Experts {
    fn think(
        &mut self,
        rules: &dyn Rules,
        log: &MatchLog,
        seat: Seat,
        seed: Seed,
    ) -> Result<Option<Json>, ReplayError> {
        let began = ThreadTime::now();
        let thinking = rules.ponder(log, seat, BotLevel::Expert, self.budget, seed)?;
        let chosen = thinking.map(Thinking::finish);
        self.times.push(began.elapsed());
        Ok(chosen)
    }
}

impl Bot {
    pub fn level(self) -> Option<BotLevel> {
        match self {
            Self::Random => None,
            Self::Easy => Some(BotLevel::Easy),
            Self::Normal => Some(BotLevel::Normal),
            Self::Expert => Some(BotLevel::Expert),
        }
    }
}

impl Contest {
    pub fn report(&self) -> Result<String, Fault> {
        match self.study.report(self)? {
            Some(text) => Ok(text),
            None => Ok(Report(&self.play()?).to_string()),
        }
    }

    pub fn play(&self) -> Result<Results, Fault> {
        let rules = find_game(&self.game).ok_or_else(|| Fault::NoSuchGame(self.game.clone()))?;
        let (options, seats) = self.table(rules)?;
        let named = self.bots.iter().chain(self.bots.last().into_iter().cycle());
        let bots: Vec<_> = named.copied().take(seats.get()).collect();
        let mut experts = Experts {
            budget: self.budget,
            times: Vec::new(),
        };
        let play = |number: u32| {
            let mut random = Random::new(Seed::from_number(self.seed), number.into());
            let shift = if self.fixed_seats { 0 } else { number as usize };
            let seating = (0..seats.get()).map(|seat| (seat + shift) % seats.get());
            let setup = MatchSetup {
                game: rules.id().to_owned(),
                version: rules.version(),
                options: options.clone(),
                seats,
                seed: random.seed(),
            };
            play_one(
                rules,
                setup,
                &bots,
                seating.collect(),
                &mut experts,
                &mut random,
            )
        };
        let games = (0..self.games).map(play).collect::<Result<_, _>>()?;
        Ok(Results {
            game: rules.id(),
            options,
            seed: self.seed,
            bots,
            games,
            times: if self.times {
                experts.times
            } else {
                Vec::new()
            },
        })
    }

    fn table(&self, rules: &dyn Rules) -> Result<(Json, SeatCount), Fault> {
        let bots = self.bots.len();
        let asked = self
            .players
            .map_or(rules.usual_seats().get().max(bots), usize::from);
        let seats = SeatCount(asked.try_into().unwrap_or(u8::MAX));
        let (mut options, mut range) = rules.check_options(self.options.as_deref())?;
        // Default options grow with the table, as in a lobby. Those asked for are left alone.
        if self.options.is_none()
            && let Some(wider) = rules.options_for(&options, seats)
        {
            (options, range) = rules.check_options(Some(&wider))?;
        }
        if !range.contains(seats) {
            return Err(Fault::Seats {
                min: range.min.0,
                max: range.max.0,
                asked,
            });
        }
        if bots > seats.get() {
            return Err(Fault::TooManyBots {
                bots,
                seats: seats.0,
            });
        }
        Ok((options, seats))
    }
}

/// Bots think as they do in a room: from the log, through what their seat was shown.
fn play_one(
    rules: &dyn Rules,
    setup: MatchSetup,
    bots: &[Bot],
    seating: Vec<usize>,
    experts: &mut Experts,
    random: &mut Random,
) -> Result<Played, Fault> {
    let mut referee = rules.start(&setup, &mut Vec::new())?;
    let mut log = MatchLog {
        setup,
        inputs: Vec::new(),
    };
    for moves in 0..MOST_MOVES {
        if let Some(outcome) = referee.outcome() {
            return Ok(Played {
                seating,
                moves,
                outcome,
            });
        }
        let awaited: Vec<Seat> = log
            .setup
            .seats
            .seats()
            .filter(|&seat| referee.awaits(seat))
            .collect();
        let seat = *random.pick(&awaited).ok_or(Fault::Stuck)?;
        let chosen = match bots[seating[seat.index()]].level() {
            Some(BotLevel::Expert) => experts.think(rules, &log, seat, random.seed())?,
            Some(level) => rules.think(&log, seat, level, random.seed())?,
            None => random.pick(&referee.legal_moves(seat)).cloned(),
        };
        let chosen = Some(referee.play(seat, &chosen.ok_or(Fault::Stuck)?, &mut Vec::new())?);
        log.inputs.push(MatchInput {
            seat,
            chosen,
            by_bot: true,
        });
    }
    Err(Fault::Stuck)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(line: &str) -> Result<Results, Fault> {
        Contest::try_parse_from(["arena"].into_iter().chain(line.split(' ')))
            .unwrap()
            .play()
    }

    #[test]
    fn every_game_in_the_catalogue_can_be_played() {
        for rules in CATALOGUE {
            let bots = match rules.usual_seats() {
                SeatCount(1) => "easy",
                _ => "easy,random",
            };
            let results = play(&format!("{} --bots {bots} --games 1", rules.id())).unwrap();
            assert_eq!(results.games[0].outcome.places.len(), results.bots.len());
            assert!(results.games[0].moves > 0);
        }
    }

    #[test]
    fn the_seed_decides_the_games() {
        let games = |seed| {
            play(&format!("ring-duel --bots random --games 4 --seed {seed}"))
                .unwrap()
                .games
        };
        assert_eq!(games(1), games(1));
        assert_ne!(games(1), games(2));
    }

    #[test]
    fn the_budget_decides_an_experts_games_and_times_come_only_when_asked_for() {
        let line = "love-letter --bots expert,random --players 2 --games 3 --budget";
        let [first, timed, other] =
            ["4", "4 --times", "60"].map(|rest| play(&format!("{line} {rest}")).unwrap());
        assert_eq!(first.games, timed.games);
        assert_ne!(first.games, other.games);
        assert!(first.times.is_empty() && !timed.times.is_empty());
    }

    #[test]
    fn the_last_bot_fills_the_table_and_seats_rotate_unless_fixed() {
        let line = "love-letter --bots easy,random --players 3 --games 2";
        let results = play(line).unwrap();
        assert_eq!(results.bots, [Bot::Easy, Bot::Random, Bot::Random]);
        assert_eq!(results.games[1].seating, [1, 2, 0]);
        let fixed = play(&format!("{line} --fixed-seats")).unwrap();
        assert_eq!(fixed.games[1].seating, [0, 1, 2]);
    }

    #[test]
    fn a_table_that_cannot_be_is_refused_with_its_reason() {
        for (line, reason) in [
            ("ring-duel --players 3", "seats 2 to 2, not 3"),
            (
                "ring-duel --players 2 --bots easy,easy,easy",
                "3 players for 2 seats",
            ),
            (
                r#"ring-duel --options {"gold":"heaps"}"#,
                "options cannot be read",
            ),
        ] {
            let fault = play(line).unwrap_err().to_string();
            assert!(fault.contains(reason), "{fault}");
        }
    }
}
