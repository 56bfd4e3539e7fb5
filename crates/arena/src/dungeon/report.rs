//! Careers as text.

use std::fmt::{self, Display, Formatter};

use parlour_games::ghost_dungeon::{Depth, Ending, Rank, Thing};

use super::career::{DESCENTS, Descent, Fight};
use crate::report::section;
use crate::statistics::{Rate, Spread};

const KINDS_OF_FIGHT: [&str; 5] = ["one", "two", "three", "mini-boss", "boss"];

pub struct Report<'a>(pub &'a [Vec<Descent>]);

fn kind(fight: &Fight) -> &'static str {
    KINDS_OF_FIGHT[match fight.rank {
        Rank::Normal => fight.enemies - 1,
        Rank::MiniBoss => 3,
        Rank::Boss => 4,
    }]
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.wins(out)?;
        self.depths(out)?;
        self.fights(out)?;
        self.winning_descents(out)
    }
}

impl Report<'_> {
    fn descents(&self) -> impl Iterator<Item = &Descent> + Clone {
        self.0.iter().flatten()
    }

    fn share(&self, holds: impl Fn(&[Descent]) -> bool) -> Rate {
        Rate::of(self.0.iter().map(|career| holds(career)))
    }

    fn wins(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let first_win = |career: &[Descent]| career.iter().position(Descent::is_won);
        let beats_boss = |fight: &Fight| fight.rank == Rank::Boss && fight.is_won;
        let rows = [
            ("won", self.share(|career| first_win(career).is_some())),
            (
                "first boss at once",
                self.share(|career| career[0].fights.iter().any(beats_boss)),
            ),
        ];
        section(out, "Careers, with 95% intervals", rows.into_iter())?;
        let firsts = (0..DESCENTS).map(|index| {
            (
                index + 1,
                self.share(|career| first_win(career) == Some(index)),
            )
        });
        section(out, "The descent of the first win", firsts)
    }

    fn depths(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let by_descent = |count: fn(&Descent) -> u8| {
            (0..DESCENTS).map(move |index| {
                let counts = self.0.iter().map(|career| count(&career[index]).into());
                (index + 1, Spread::of(counts))
            })
        };
        section(
            out,
            "Depth reached, by descent",
            by_descent(|descent| descent.depth.number()),
        )?;
        section(
            out,
            "The hero's level after each",
            by_descent(|descent| descent.level),
        )?;
        let losses = Depth::all().map(|depth| {
            let here = self.descents().filter(|descent| descent.depth == depth);
            let fatal = here
                .clone()
                .flat_map(|descent| &descent.fights)
                .filter(|fight| !fight.is_won);
            let [normal, mini_boss, boss] = [Rank::Normal, Rank::MiniBoss, Rank::Boss]
                .map(|rank| fatal.clone().filter(|fight| fight.rank == rank).count());
            let escapes = here
                .filter(|descent| descent.ending == Ending::Escaped)
                .count();
            let arrivals = self
                .descents()
                .filter(|descent| descent.depth >= depth)
                .count();
            let counts = [arrivals, normal, mini_boss, boss, escapes];
            (
                depth.id(),
                counts.map(|count| format!("{count:5}")).concat(),
            )
        });
        section(
            out,
            "Descents that arrived; died to normals, a mini-boss, the boss; escaped",
            losses,
        )
    }

    fn fights(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let first_visits = |depth: Depth| {
            let firsts = (self.0.iter())
                .filter_map(move |career| career.iter().find(|descent| descent.depth >= depth));
            firsts
                .flat_map(|descent| &descent.fights)
                .filter(move |fight| fight.depth == depth)
        };
        let rows = Depth::all().map(|depth| {
            let cells = KINDS_OF_FIGHT.map(|name| {
                let won = first_visits(depth).filter(|fight| fight.is_won && kind(fight) == name);
                let turns = Spread::of(won.clone().map(|fight| fight.turns));
                let wounds = Spread::of(won.map(|fight| fight.wounds));
                match turns.is_empty() {
                    true => format!("{:>12}", "-"),
                    false => format!("{:7.1} /{:3.0}", turns.mean(), wounds.mean()),
                }
            });
            (depth.id(), cells.concat())
        });
        let heads = (
            "",
            KINDS_OF_FIGHT.map(|name| format!("{name:>12}")).concat(),
        );
        let title = "Mean turns / wounds of the fights won on a first visit";
        section(out, title, [heads].into_iter().chain(rows))?;

        let turns = [("boss", true), ("other", false)].map(|(name, is_boss)| {
            let fights = self.descents().flat_map(|descent| &descent.fights);
            let won = fights.filter(|fight| fight.is_won && (fight.rank == Rank::Boss) == is_boss);
            (name, Spread::of(won.map(|fight| fight.turns)))
        });
        let seen = turns.into_iter().filter(|(_, turns)| !turns.is_empty());
        section(out, "Turns of all fights won", seen)
    }

    fn winning_descents(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let won = self.descents().filter(|descent| descent.is_won());
        let spread = |count: fn(&Descent) -> usize| Spread::of(won.clone().map(count));
        let rows = [
            ("steps", spread(|descent| descent.steps)),
            ("rooms", spread(|descent| descent.rooms)),
            ("fights", spread(|descent| descent.fights.len())),
            (
                "turns",
                spread(|descent| descent.total(|fight| fight.turns)),
            ),
            (
                "cards",
                spread(|descent| descent.total(|fight| fight.cards)),
            ),
            ("minutes for a person", spread(Descent::minutes)),
        ];
        let seen = rows.into_iter().filter(|(_, counts)| !counts.is_empty());
        section(out, "A winning descent", seen)?;

        let holding = |card| Rate::of(won.clone().map(|descent| descent.deck.count(card) > 0));
        let mut cards = Vec::from_iter(Thing::all().map(|card| (card.id(), holding(card))));
        cards.sort_by_key(|(_, rate)| std::cmp::Reverse(rate.hits));
        let commonest = cards.into_iter().filter(|(_, rate)| rate.hits > 0).take(10);
        section(out, "The commonest cards in winning decks", commonest)
    }
}
