//! More people than seats: who waits, who plays next, and changing the game that they play.

use parlour_games::{Outcome, Rules, Seat, SeatCount};

use super::chair::{Chair, namesake_among};
use super::{Room, Step};
use crate::protocol::{ErrorCode, Phase, Refusal};
use crate::{Person, PlayerId, limits};

impl Room {
    pub fn check_space_on_bench(&self) -> Result<(), Refusal> {
        if self.saved.quick.is_some() {
            return self.check_seat_free();
        }
        self.check_space_for_member()
    }

    /// Seats and bench count together, since a change of game moves people between them.
    pub fn check_space_for_member(&self) -> Result<(), Refusal> {
        if self.all_chairs().filter_map(Chair::person).count() < limits::MEMBERS {
            return Ok(());
        }
        let message = format!("Room {} has {} people already.", self.code, limits::MEMBERS);
        Err(Refusal::new(ErrorCode::RoomFull, message))
    }

    /// Call [`Room::check_space_on_bench`] first.
    pub fn wait_for_seat(&mut self, person: &Person, step: &mut Step<'_>) {
        self.let_in(person, step);
        let mut chair = Chair::for_person(person);
        chair.namesake = namesake_among(&chair.name, self.others_than(&person.id));
        let bench = &mut self.saved.bench;
        // Ahead of those who have only just played.
        let place = bench.partition_point(|waiting| waiting.in_a_row == 0);
        bench.insert(place, chair);
        step.room_changed();
        self.catch_up(&person.id, step);
    }

    pub fn switch_game(
        &mut self,
        player: &PlayerId,
        rules: &'static dyn Rules,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        self.require_hosting(player)?;
        if self.phase() == Phase::Playing {
            return self.require_lobby();
        }
        let (usual, capacity) = rules.check_options(None)?;
        if capacity.max == SeatCount(1) {
            let message = "A game for one cannot be played by a room.";
            return Err(Refusal::new(ErrorCode::BadOptions, message).because("game-for-one"));
        }
        let people = self.all_chairs().filter_map(Chair::person).count() as u8;
        let mut larger = (capacity.max.0 + 1..=people).rev().map(SeatCount);
        let widest = larger.find_map(|seats| rules.options_for(&usual, seats));
        let (options, capacity) = rules.check_options(Some(&widest.unwrap_or(usual)))?;

        let last = self.put_match_away();
        let is_new = rules.id() != self.rules.id();
        if is_new {
            (self.rules, self.capacity) = (rules, capacity);
            (self.saved.game, self.saved.options) = (rules.id().to_owned(), options);
        }
        if is_new || last.is_some() {
            self.take_turns_at_seats(&last.unwrap_or_default());
        }
        step.room_changed();
        Ok(())
    }

    /// Gives the seats to those who have played the fewest matches in a row. Of equals, those who
    /// did better in the `last` match stay. Bots get only what is left over.
    pub(super) fn take_turns_at_seats(&mut self, last: &Outcome) {
        let seated = self.chairs().filter(|(_, chair)| !chair.left);
        let seated = seated.map(|(seat, chair)| (Some(seat), chair));
        let waiting = self.saved.bench.iter().filter(|chair| chair.is_present());
        let mut claims: Vec<_> = seated.chain(waiting.map(|chair| (None, chair))).collect();
        claims.sort_by_key(|&(seat, chair)| {
            let place = seat.and_then(|seat| last.places.get(seat.index()));
            let is_bot = chair.level().is_some();
            (
                is_bot,
                chair.is_away(),
                chair.in_a_row,
                seat.is_none(),
                place,
            )
        });
        let mut claims = claims.into_iter().map(|(seat, _)| seat);
        let mut staying: Vec<Seat> = claims
            .by_ref()
            .take(self.capacity.max.get())
            .flatten()
            .collect();
        let standing: Vec<Seat> = claims.flatten().collect();
        staying.sort();

        let mut unseated = self.arrange(&staying);
        let stood = standing
            .iter()
            .filter_map(|seat| unseated[seat.index()].take());
        let bench = &mut self.saved.bench;
        bench.extend(stood.filter(|chair| chair.person().is_some()));
        self.seat_from_bench();
        self.clear_ready_ticks();
    }

    /// Fills free seats with those who wait. Someone away keeps their place in the queue.
    pub(super) fn seat_from_bench(&mut self) -> bool {
        self.saved.bench.sort_by_key(|chair| chair.in_a_row);
        let before = self.seat_count();
        while !self.is_full()
            && let Some(next) = self.saved.bench.iter().position(Chair::is_present)
        {
            self.saved.chairs.push(self.saved.bench.remove(next));
        }
        self.seat_count() != before
    }

    pub(super) fn note_who_plays(&mut self) {
        for chair in &mut self.saved.chairs {
            chair.in_a_row += 1;
        }
        for chair in &mut self.saved.bench {
            chair.in_a_row = 0;
        }
    }

    pub(super) fn bench_place(&self, player: &PlayerId) -> Option<usize> {
        let mut bench = self.saved.bench.iter();
        bench.position(|chair| chair.person() == Some(player))
    }
}
