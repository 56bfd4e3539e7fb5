//! The share of the simulation that every test run plays.

use parlour_games::CATALOGUE;
use parlour_simulation::{Counts, Planted, Rule, Run};

fn play(seed: u64) -> Counts {
    let run = Run {
        seed,
        ..Run::default()
    };
    run.play().unwrap_or_else(|failure| panic!("{failure}"))
}

fn first_rule_broken(planted: Planted) -> Option<Rule> {
    let planted = Some(planted);
    let mut runs = (0..400).map(|seed| Run {
        seed,
        planted,
        trace: false,
    });
    runs.find_map(|run| Some(run.play().err()?.rule))
}

#[test]
fn the_first_seeds_pass_and_meet_every_game_and_mishap() {
    let mut counts = Counts::default();
    (0..120).for_each(|seed| counts.add(&play(seed)));
    for rules in CATALOGUE {
        assert!(counts.games[rules.id()].moves > 200, "{counts}");
    }
    assert!(counts.crashes_in_commit > 5, "{counts}");
    assert!(counts.failed_commits > 5, "{counts}");
}

#[test]
fn a_seed_gives_the_same_run_each_time_and_another_seed_another() {
    for seed in 0..4 {
        assert_eq!(play(seed), play(seed));
    }
    assert_ne!(play(0).digest, play(4).digest);
}

#[test]
fn telling_before_storing_is_caught() {
    let broken = first_rule_broken(Planted::TellBeforeStoring);
    assert_eq!(broken, Some(Rule::NothingShownIsLost));
}

#[test]
fn applying_a_resend_twice_is_caught() {
    let broken = first_rule_broken(Planted::ApplyResendTwice);
    assert_eq!(broken, Some(Rule::NothingCountsTwice));
}

#[test]
fn a_leaked_card_is_caught() {
    assert_eq!(
        first_rule_broken(Planted::LeakCard),
        Some(Rule::NoSecretLeaks)
    );
}
