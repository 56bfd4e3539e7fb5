//! Random playout moves a second of processor time, beside a bare loop for Love Letter.

mod bare_love_letter;

use cpu_time::ThreadTime;
use parlour_games::{love_letter, ring_duel, scotland_yard};

/// The games take turns, so that a slow spell of the machine falls on them all.
const RUNS: usize = 7;

/// A name, what plays that many games and counts the moves, and how many make a run.
type Subject = (&'static str, fn(u32) -> u64, u32);

const SUBJECTS: [Subject; 4] = [
    (
        "bare love-letter",
        bare_love_letter::random_playouts,
        400_000,
    ),
    ("love-letter", love_letter::random_playouts, 400_000),
    ("ring-duel", ring_duel::random_playouts, 8_000),
    ("scotland-yard", scotland_yard::random_playouts, 20_000),
];

fn main() {
    let run = |(_, play, games): Subject| {
        let began = ThreadTime::now();
        let moves = play(games) as f64;
        (
            moves / began.elapsed().as_secs_f64(),
            moves / f64::from(games),
        )
    };
    let runs: [_; RUNS] = std::array::from_fn(|_| SUBJECTS.map(run));
    let median = |subject: usize| {
        let mut runs = runs.map(|run| run[subject]);
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs[RUNS / 2]
    };
    for (subject, (name, ..)) in SUBJECTS.into_iter().enumerate() {
        let (speed, length) = median(subject);
        let (millions, share) = (speed / 1e6, 100.0 * speed / median(0).0);
        println!(
            "{name:<17} {millions:5.1} million moves a second, {share:3.0}% of the bare loop, {length:.1} moves a playout"
        );
    }
}
