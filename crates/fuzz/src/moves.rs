//! Each game's options and moves, as a server gets them from players and an app from a replay.

use parlour_games::{CATALOGUE, MatchSetup, Referee, Seat, SeatCount, Seed, Viewer, find_game};
use serde_json::value::RawValue;

use crate::Target;

const MOST_STEPS: usize = 150;

/// A setup, and then a line an input. A line that starts with `{` is a move, tried for every seat.
/// In any other line each byte picks a listed move, which is how the fuzzer gets deep into a game.
pub const MOVES: Target = Target {
    name: "moves",
    run: |text| play(text).is_some(),
    examples: || {
        let example = |(rules, picks): (&&dyn parlour_games::Rules, usize)| {
            let setup = MatchSetup {
                game: rules.id().to_owned(),
                version: rules.version(),
                options: rules
                    .check_options(None)
                    .expect("the defaults are allowed")
                    .0,
                seats: rules.usual_seats(),
                seed: Seed::from_number(1),
            };
            let text = format!(
                "{}\n{}",
                serde_json::to_string(&setup).expect("it is JSON"),
                "abc".repeat(picks)
            );
            let referee = play(&text).expect("it plays");
            let listed = listed(referee.as_ref(), setup.seats);
            let ends = [listed.first(), listed.last()].into_iter().flatten();
            ends.fold(text, |text, (_, chosen)| format!("{text}\n{chosen}"))
        };
        let depths = CATALOGUE
            .iter()
            .flat_map(|rules| [0, 2, 9].map(|picks| (rules, picks)));
        depths.map(example).collect()
    },
};

fn play(text: &str) -> Option<Box<dyn Referee>> {
    let mut lines = text.lines();
    let setup: MatchSetup = serde_json::from_str(lines.next()?).ok()?;
    let mut referee = find_game(&setup.game)?
        .start(&setup, &mut Vec::new())
        .ok()?;
    let (mut events, mut steps) = (Vec::new(), 0..MOST_STEPS);
    for line in lines {
        if line.starts_with('{') {
            steps.next()?;
            let chosen: &RawValue = serde_json::from_str(line).ok()?;
            let before = (referee.snapshot(), events.len());
            // A replay may name a seat that the table lacks.
            let mut seats = (0..=setup.seats.0).map(Seat);
            if !seats.any(|seat| referee.play(seat, chosen, &mut events).is_ok()) {
                assert_eq!(
                    (referee.snapshot(), events.len()),
                    before,
                    "a refusal changed the game"
                );
            }
            continue;
        }
        for (byte, _) in line.bytes().zip(&mut steps) {
            let listed = listed(referee.as_ref(), setup.seats);
            match (byte, listed.get(usize::from(byte) % listed.len().max(1))) {
                (b'0'..=b'3', _) => referee.resign(Seat(byte - b'0'), &mut events),
                (_, Some((seat, chosen))) => drop(
                    referee
                        .play(*seat, chosen, &mut events)
                        .expect("it was listed"),
                ),
                (_, None) => assert!(referee.outcome().is_some(), "the game is stuck"),
            }
        }
    }
    for viewer in setup
        .seats
        .seats()
        .map(Viewer::Seat)
        .chain([Viewer::Watcher])
    {
        referee.view(viewer);
    }
    Some(referee)
}

fn listed(referee: &dyn Referee, seats: SeatCount) -> Vec<(Seat, Box<RawValue>)> {
    let of_seat = |seat| {
        let moves = [referee.legal_moves(seat), referee.extra_moves(seat)];
        moves
            .into_iter()
            .flatten()
            .map(move |chosen| (seat, chosen))
    };
    seats.seats().flat_map(of_seat).collect()
}
