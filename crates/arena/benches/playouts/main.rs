//! Random playout moves a second of processor time, beside a bare loop for Love Letter.

mod bare_love_letter;
mod subjects;

use cpu_time::ThreadTime;

use self::subjects::{SUBJECTS, Subject};

/// The games take turns, so that a slow spell of the machine falls on them all.
const RUNS: usize = 7;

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
