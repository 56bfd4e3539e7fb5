//! The results as text.
//!
//! A game's own breakdown comes from its outcome's figures. One that is never more than 1 is a
//! mark, such as a side or a deck; a mark named `won_by_…` says how the game ended; the rest are
//! counts.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use parlour_games::Seat;

use crate::contest::{Played, Results};
use crate::statistics::{Rate, Spread};

const ENDING: &str = "won_by_";

pub struct Report<'a>(pub &'a Results);

/// One seat in one game.
#[derive(Clone, Copy)]
struct Entry<'a> {
    game: &'a Played,
    seat: usize,
}

impl Entry<'_> {
    fn won(self) -> bool {
        self.game.outcome.winners.contains(&Seat(self.seat as u8))
    }

    fn figure(self, name: &str) -> usize {
        let figures = self.game.outcome.figures.get(self.seat);
        figures
            .and_then(|figures| figures.get(name))
            .map_or(0, |&count| count as usize)
    }
}

impl Report<'_> {
    fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.0.games.iter().flat_map(entries)
    }

    fn wins(&self, is_counted: impl Fn(Entry<'_>) -> bool) -> Rate {
        Rate::of(
            self.entries()
                .filter(|&entry| is_counted(entry))
                .map(Entry::won),
        )
    }
}

fn entries(game: &Played) -> impl Iterator<Item = Entry<'_>> {
    (0..game.seating.len()).map(move |seat| Entry { game, seat })
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Results {
            game,
            options,
            seed,
            bots,
            games,
            times,
        } = self.0;
        writeln!(out, "{game} {options}: {} games, seed {seed}", games.len())?;

        let figures = games
            .iter()
            .flat_map(|game| &game.outcome.figures)
            .flatten();
        let above = |least| figures.clone().filter(move |&(_, &count)| count > least);
        let counts: BTreeSet<_> = above(1).map(|(name, _)| name.as_str()).collect();
        let marks = above(0)
            .map(|(name, _)| name.as_str())
            .filter(|name| !counts.contains(name));
        let (endings, marks): (BTreeSet<_>, BTreeSet<_>) =
            marks.partition(|name| name.starts_with(ENDING));

        let by_bot = bots.iter().enumerate().map(|(place, bot)| {
            let name = format!("{} {bot:?}", place + 1).to_lowercase();
            (
                name,
                self.wins(|entry| entry.game.seating[entry.seat] == place),
            )
        });
        section(out, "Wins by bot, with 95% intervals", by_bot)?;
        let by_seat = (0..bots.len()).map(|seat| (seat, self.wins(|entry| entry.seat == seat)));
        section(out, "Wins by seat", by_seat)?;
        let by_mark = marks
            .iter()
            .map(|name| (name, self.wins(|entry| entry.figure(name) == 1)));
        section(out, "Wins of the seats with each mark", by_mark)?;

        let share = |holds: &dyn Fn(&Played) -> bool| Rate::of(games.iter().map(holds));
        let by_cause = endings.iter().map(|&name| {
            (
                name,
                share(&|game| entries(game).any(|entry| entry.figure(name) == 1)),
            )
        });
        let by_winners = [
            ("no winner", 0..=0),
            ("one winner", 1..=1),
            ("several winners", 2..=usize::MAX),
        ]
        .map(|(name, range)| {
            (
                name,
                share(&|game| range.contains(&game.outcome.winners.len())),
            )
        });
        let seen = by_cause.chain(by_winners).filter(|(_, rate)| rate.hits > 0);
        section(out, "How games ended", seen)?;

        let moves = (
            "moves a game",
            Spread::of(games.iter().map(|game| game.moves)),
        );
        let by_count = counts.iter().map(|&name| {
            (
                name,
                Spread::of(self.entries().map(|entry| entry.figure(name))),
            )
        });
        section(
            out,
            "Length, and each seat's counts",
            [moves].into_iter().chain(by_count),
        )?;

        let micros = Spread::of(times.iter().map(|time| time.as_micros() as usize));
        let row = (!times.is_empty()).then_some(("µs a decision", micros));
        section(out, "The experts' processor time", row.into_iter())
    }
}

pub fn section(
    out: &mut Formatter<'_>,
    title: &str,
    rows: impl Iterator<Item = (impl Display, impl Display)>,
) -> fmt::Result {
    for (index, (name, value)) in rows.enumerate() {
        if index == 0 {
            writeln!(out, "\n{title}")?;
        }
        writeln!(out, "  {name:<20} {value}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{from_str, from_value, json};

    use super::*;
    use crate::contest::Bot;

    #[test]
    fn wins_follow_the_bot_the_seat_and_the_mark() {
        let game = |seating: [usize; 2], winner: u8, figures| Played {
            seating: seating.into(),
            moves: 10,
            outcome: from_value(json!({"winners": [winner], "figures": figures})).unwrap(),
        };
        let results = Results {
            game: "any",
            options: from_str("{}").unwrap(),
            seed: 1,
            times: Vec::new(),
            bots: vec![Bot::Normal, Bot::Random],
            games: vec![
                game(
                    [0, 1],
                    0,
                    json!([{"won_by_luck": 1, "turns": 4}, {"red": 1, "turns": 4}]),
                ),
                game(
                    [1, 0],
                    1,
                    json!([{"red": 1, "turns": 1}, {"won_by_wit": 1, "turns": 7}]),
                ),
            ],
        };
        let text = Report(&results).to_string();
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        for row in [
            "1 normal 100.0%",
            "2 random 0.0%",
            "seat 0 50.0%",
            "red 0.0%",
            "won_by_luck 50.0%",
            "turns median 4",
        ] {
            assert!(text.contains(row), "{row} is not in {text}");
        }
    }
}
