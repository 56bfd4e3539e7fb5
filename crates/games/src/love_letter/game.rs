//! A match: rounds until someone has enough hearts.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::edition::MOST_SEATS;
use super::round::{Company, Round, Seats};
use super::{Event, Move, Options, Reason, RoundResult, View, bot};
use crate::{
    Audience, BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange,
    Seed, Sight, Teller, Thinking, Viewer,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoveLetter {
    pub(super) options: Options,
    pub(super) seed: Seed,
    pub(super) scores: ArrayVec<Score, MOST_SEATS>,
    /// The round being played, or the last one once the game is over.
    pub(super) round: Round,
    /// Empty until the game is over.
    winners: Seats,
}

/// What a seat carries from round to round.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Score {
    pub hearts: u8,
    pub left: bool,
    rounds_won: u32,
    cards_played: u32,
}

impl Game for LoveLetter {
    const ID: &'static str = "love-letter";
    const VERSION: u32 = 1;

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn check_options(options: &Options) -> Result<SeatRange, BadOptions> {
        options.check()
    }

    fn options_for(options: &Options, seats: SeatCount) -> Option<Options> {
        options.nearest_for(seats)
    }

    fn usual_seats() -> SeatCount {
        SeatCount(4)
    }

    fn reseat_options(options: &mut Options, moved: &dyn Fn(Seat) -> Option<Seat>) {
        options.starter = options.starter.and_then(moved);
    }

    fn new(
        options: &Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<Event>,
    ) -> Result<Self, BadOptions> {
        options.check_for(seats)?;
        let everyone: Seats = seats.seats().collect();
        let company = Company {
            seats,
            present: &everyone,
            starters: match &options.starter {
                Some(starter) => std::slice::from_ref(starter),
                None => &everyone,
            },
        };
        Ok(Self {
            options: options.clone(),
            seed,
            scores: seats.seats().map(|_| Score::default()).collect(),
            round: Round::deal(options, &company, seed, 1, events),
            winners: Seats::new(),
        })
    }

    fn legal_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        if self.current() == Some(seat) {
            self.round.list_moves(into);
        }
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        match self.current() {
            None => Err("The game is over."),
            Some(current) if current != seat => Err("It is not your turn."),
            Some(_) => self.round.check(chosen),
        }
        .map_err(|cause| IllegalMove(cause.to_owned()))?;

        if !self.round.choosing {
            self.scores[seat.index()].cards_played += 1;
        }
        if let Some(reason) = self.round.play(chosen, events) {
            self.end_round(reason, events);
        }
        Ok(())
    }

    fn resign(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        if self.is_over() || !self.present().contains(&seat) {
            return;
        }
        self.scores[seat.index()].left = true;
        if let Some(reason) = self.round.leave(seat, events) {
            self.end_round(reason, events);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            kept: None,
            winners: self.winners.to_vec(),
            places: self.round.seats().map(|seat| self.place(seat)).collect(),
            figures: self.scores.iter().map(Score::figures).collect(),
        })
    }

    fn bot_move(level: BotLevel, sight: &Sight<'_, Self>, random: &mut Random) -> Move {
        bot::choose(level, sight, random)
    }

    fn budget() -> u32 {
        crate::search::budget::<bot::expert::Deals>()
    }

    fn ponder(
        sight: &Sight<'_, Self>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Move> {
        bot::expert::ponder(sight, iterations, random)
    }
}

impl LoveLetter {
    fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    pub(super) fn current(&self) -> Option<Seat> {
        (!self.is_over()).then_some(self.round.current)
    }

    fn score(&self, seat: Seat) -> &Score {
        &self.scores[seat.index()]
    }

    fn present(&self) -> Seats {
        let seats = self.round.seats();
        seats.filter(|&seat| !self.score(seat).left).collect()
    }

    fn end_round(&mut self, reason: Reason, events: &mut impl Teller<Event>) {
        let round_winners = self.score_round(reason, events);
        let present = self.present();
        self.winners = present.clone();
        if present.len() > 1 {
            let goal = self.options.hearts;
            self.winners
                .retain(|seat| self.scores[seat.index()].hearts >= goal);
        }
        if !self.is_over() {
            let company = Company {
                seats: SeatCount(self.scores.len() as u8),
                present: &present,
                starters: &round_winners,
            };
            let number = self.round.number + 1;
            self.round = Round::deal(&self.options, &company, self.seed, number, events);
        }
    }

    /// Gives out the hearts, and returns the round's winners.
    fn score_round(&mut self, reason: Reason, events: &mut impl Teller<Event>) -> Seats {
        let (winners, tie_break) = self.round.winners();
        let awards = self.round.awards(&winners, |seat| self.score(seat).hearts);
        for winner in &winners {
            self.scores[winner.index()].rounds_won += 1;
        }
        for award in &awards {
            let score = &mut self.scores[award.seat.index()];
            score.hearts = score.hearts.saturating_add_signed(award.hearts);
        }
        events.tell(Audience::EVERYONE, || {
            Event::RoundEnded(RoundResult {
                winners: winners.to_vec(),
                reason,
                round: self.round.number,
                hands: self.round.shown_hands(),
                tie_break,
                awards: awards.to_vec(),
                hearts: self.scores.iter().map(|score| score.hearts).collect(),
            })
        });
        winners
    }

    /// Winners share first place, the others rank by hearts, and those who left share the last.
    fn place(&self, seat: Seat) -> u8 {
        let standing = |seat| match self.score(seat) {
            score if score.left => None,
            _ if self.winners.contains(&seat) => Some(u8::MAX),
            score => Some(score.hearts),
        };
        let seats = self.round.seats();
        let ahead = seats.filter(|&other| standing(other) > standing(seat));
        1 + ahead.count() as u8
    }
}

impl Score {
    fn figures(&self) -> BTreeMap<String, u32> {
        BTreeMap::from([
            ("rounds_won".to_owned(), self.rounds_won),
            ("cards_played".to_owned(), self.cards_played),
            ("hearts".to_owned(), self.hearts.into()),
        ])
    }
}
