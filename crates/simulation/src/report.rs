//! What a run found, and how much it did.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    NothingShownIsLost,
    NothingCountsTwice,
    NoSecretLeaks,
    ClientsConverge,
    GamesEnd,
    NothingPanics,
}

pub struct Breach(pub Rule, pub String);

macro_rules! ensure {
    ($holds:expr, $rule:expr, $($detail:tt)+) => {
        if !$holds {
            return Err($crate::report::Breach($rule, format!($($detail)+)));
        }
    };
}
pub(crate) use ensure;

#[derive(Debug)]
pub struct Failure {
    pub seed: u64,
    pub rule: Rule,
    pub detail: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, rule, detail } = self;
        writeln!(formatter, "seed {seed} broke {rule:?}: {detail}")?;
        write!(
            formatter,
            "See it with: cargo xtask simulate --first {seed} --runs 1 --trace"
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub frames: u64,
    /// Of every packet's socket, size and time of arrival.
    pub digest: u64,
    pub mishaps: u64,
    pub crashes: u64,
    pub crashes_in_commit: u64,
    pub failed_commits: u64,
    pub seats_passed: u64,
    pub games: BTreeMap<String, GameCounts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCounts {
    pub matches: u64,
    /// Those that a move ended, and not a resignation.
    pub played_out: u64,
    pub moves: u64,
}

impl Counts {
    pub(crate) fn of_game(&mut self, game: &str) -> &mut GameCounts {
        self.games.entry(game.to_owned()).or_default()
    }

    pub fn add(&mut self, other: &Self) {
        self.frames += other.frames;
        self.digest ^= other.digest;
        self.mishaps += other.mishaps;
        self.crashes += other.crashes;
        self.crashes_in_commit += other.crashes_in_commit;
        self.failed_commits += other.failed_commits;
        self.seats_passed += other.seats_passed;
        for (game, theirs) in &other.games {
            let ours = self.of_game(game);
            ours.matches += theirs.matches;
            ours.played_out += theirs.played_out;
            ours.moves += theirs.moves;
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (
            game,
            GameCounts {
                matches,
                played_out,
                moves,
            },
        ) in &self.games
        {
            writeln!(
                formatter,
                "{game}: {matches} matches, {played_out} played out, {moves} moves"
            )?;
        }
        let Self {
            frames,
            mishaps,
            crashes,
            crashes_in_commit,
            failed_commits,
            seats_passed,
            ..
        } = self;
        write!(
            formatter,
            "{frames} frames, {mishaps} mishaps, {crashes} crashes ({crashes_in_commit} in a commit), \
             {failed_commits} failed commits, {seats_passed} seats passed"
        )
    }
}
