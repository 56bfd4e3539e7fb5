//! What a match that has ended adds to its players' records and ratings.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_games::{MatchSetup, Outcome, Seat, find_game};
use parlour_table::protocol::Versus;
use parlour_table::{Face, Name, PlayerId};
use skillratings::weng_lin::WengLinRating;

use crate::rating::{Contender, points, rate};

/// Who a match's record has in a seat.
pub enum Sitter<P = PlayerId> {
    Person(P),
    /// Early formats did not keep a bot's looks.
    Bot(Option<(Name, Face)>),
    Deleted,
}

/// A player's standing in one game. `games` and `wins` count rated games only.
#[derive(Clone, Copy)]
pub struct Rated {
    pub rating: WengLinRating,
    pub points: u32,
    pub games: u32,
    pub wins: u32,
}

pub struct Ending<'a> {
    pub setup: &'a MatchSetup,
    pub sitters: &'a [Sitter],
    /// `None` if everyone abandoned it.
    pub outcome: Option<&'a Outcome>,
    /// The seats that resigned. Only an abandoned match needs them.
    pub resigned: &'a [Seat],
    /// Those whom the host removed did not choose to go, so they are given no result.
    pub removed: &'a [Seat],
    /// Of the sitters who have one in this game.
    pub ratings: &'a BTreeMap<PlayerId, Rated>,
}

/// How one person finished.
pub struct Finish {
    pub player: PlayerId,
    seat: Seat,
    pub place: u8,
    pub won: bool,
    pub figures: BTreeMap<String, u32>,
    /// `None` if the match was not rated.
    pub rerating: Option<Rerating>,
}

pub struct Rerating {
    /// Their points, unless this was their first rated game.
    pub before: Option<u32>,
    pub after: Rated,
}

impl<P> Sitter<P> {
    pub fn new(person: Option<P>, is_bot: bool, name: Option<Name>, face: Option<Face>) -> Self {
        match person {
            Some(person) => Self::Person(person),
            None if is_bot => Self::Bot(name.zip(face)),
            None => Self::Deleted,
        }
    }

    pub fn person(&self) -> Option<&P> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }
}

impl Ending<'_> {
    pub fn finishes(&self) -> Vec<Finish> {
        let seats = (0..).map(Seat).zip(self.sitters);
        let finishes = seats.filter_map(|(seat, sitter)| self.finish(seat, sitter.person()?));
        let mut finishes: Vec<_> = finishes.collect();
        // Someone who left and was then given another seat has still lost, and only once.
        finishes.sort_by_key(|finish| (finish.player.clone(), Reverse(finish.place)));
        finishes.dedup_by(|one, other| one.player == other.player);
        finishes.retain(|finish| !self.removed.contains(&finish.seat));

        let has_bots = self.sitters.iter().any(|it| matches!(it, Sitter::Bot(_)));
        // A host must not gain by removing a rival.
        let is_rated = self.sitters.len() > 1 && !has_bots && self.removed.is_empty();
        if let Some(outcome) = self.outcome.filter(|_| is_rated) {
            self.rerate(outcome, &mut finishes);
        }
        finishes
    }

    fn finish(&self, seat: Seat, player: &PlayerId) -> Option<Finish> {
        let (place, won) = match self.outcome {
            Some(outcome) => (place_in(outcome, seat), outcome.winners.contains(&seat)),
            // A match that was abandoned is lost by those who left it.
            None if self.resigned.contains(&seat) => (self.setup.seats.0, false),
            None => return None,
        };
        let figures = self.outcome.and_then(|it| it.figures.get(seat.index()));
        Some(Finish {
            player: player.clone(),
            seat,
            place,
            won,
            figures: figures.cloned().unwrap_or_default(),
            rerating: None,
        })
    }

    fn rerate(&self, outcome: &Outcome, finishes: &mut [Finish]) {
        let setup = self.setup;
        // Teams are read from the deal, since the end no longer has those who left in them.
        let dealt = find_game(&setup.game).and_then(|it| it.start(setup, &mut Vec::new()).ok());
        let contender = |seat| {
            let finish = finishes.iter().find(|finish| finish.seat == seat);
            let rated = finish.and_then(|finish| self.ratings.get(&finish.player));
            Contender {
                // A deleted player is rated as a newcomer, so that deleting robs nobody of a win.
                rating: rated.map_or_else(Default::default, |it| it.rating),
                team: dealt.as_ref().and_then(|dealt| dealt.team(seat)),
                place: place_in(outcome, seat),
            }
        };
        let ratings = rate(&setup.seats.seats().map(contender).collect::<Vec<_>>());
        for finish in finishes {
            let (before, rating) = (
                self.ratings.get(&finish.player),
                ratings[finish.seat.index()],
            );
            finish.rerating = Some(Rerating {
                before: before.map(|it| it.points),
                after: Rated {
                    rating,
                    points: points(rating),
                    games: before.map_or(0, |it| it.games) + 1,
                    wins: before.map_or(0, |it| it.wins) + u32::from(finish.won),
                },
            });
        }
    }
}

impl Finish {
    pub fn rating_change(&self) -> Option<i64> {
        let Rerating { before, after } = self.rerating.as_ref()?;
        let before = before.unwrap_or_else(|| points(WengLinRating::new()));
        Some(i64::from(after.points) - i64::from(before))
    }

    /// What this match adds to the player's record against each of the others.
    pub fn meetings<'a>(&'a self, all: &'a [Self]) -> impl Iterator<Item = (&'a PlayerId, Versus)> {
        let rivals = all.iter().filter(|rival| rival.seat != self.seat);
        rivals.map(|rival| {
            let meeting = Versus {
                games: 1,
                wins: (self.place < rival.place).into(),
                losses: (self.place > rival.place).into(),
            };
            (&rival.player, meeting)
        })
    }
}

fn place_in(outcome: &Outcome, seat: Seat) -> u8 {
    outcome.places.get(seat.index()).copied().unwrap_or(u8::MAX)
}
