//! Before a match: options, turn order, bots, ready ticks, and those who found the room full.

use parlour_games::{BotLevel, Json, Outcome, Seat, SeatCount};

use super::chair::Chair;
use super::{Room, Step, check_not_daily};
use crate::protocol::{ErrorCode, Phase, Refusal, ServerMessage};
use crate::{Person, PlayerId, limits};

/// A quick match that is still gathering its players.
pub(crate) struct QuickLobby {
    pub game: &'static str,
    pub players: SeatCount,
    /// People who are connected.
    pub waiting: usize,
    /// Whether a newcomer could sit, in place of someone who dropped if need be.
    pub has_space: bool,
}

impl QuickLobby {
    /// `None` is any size.
    pub fn fits(&self, players: Option<SeatCount>) -> bool {
        players.is_none_or(|size| size == self.players)
    }
}

impl Room {
    pub fn quick_lobby(&self) -> Option<QuickLobby> {
        let chairs = &self.saved.chairs;
        Some(QuickLobby {
            game: self.rules.id(),
            players: self.saved.quick.filter(|_| self.phase() == Phase::Lobby)?,
            waiting: chairs.iter().filter(|chair| chair.is_present()).count(),
            has_space: !self.is_full() || chairs.iter().any(Chair::is_away),
        })
    }

    pub fn sit_for_quick_match(&mut self, person: &Person, step: &mut Step<'_>) {
        if let Some(seat) = self.seat_of(&person.id) {
            self.set_ready(seat, true, step);
            return self.arrive(person, step);
        }
        if self.is_full() {
            self.remove_people(Chair::is_away, step);
        }
        self.sit(person, step);
        if self.seat_of(&self.saved.host).is_none() {
            self.pass_host();
        }
    }

    /// Remembers someone turned away, so that the host can make room for them.
    pub fn knock(&mut self, person: &Person, step: &mut Step<'_>) {
        let can_make_room = self.saved.quick.is_none() && self.phase() == Phase::Lobby;
        if !can_make_room || self.knocks.iter().any(|knock| knock.id == person.id) {
            return;
        }
        if self.knocks.len() == limits::KNOCKS {
            self.knocks.remove(0);
        }
        self.knocks.push(person.clone());
        if let Some((host, seat)) = self
            .listeners()
            .find(|&(player, _)| *player == self.saved.host)
        {
            step.send(host, ServerMessage::Room(self.view(host, seat)));
        }
    }

    pub fn fill_with_bots(&mut self, level: BotLevel, seats: SeatCount, step: &mut Step<'_>) {
        while self.seat_count() < seats {
            self.add_chair(Chair::for_bot(level, &self.saved.chairs), step);
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.seat_count() >= self.capacity.max
    }

    pub(super) fn configure(
        &mut self,
        options: Option<Json>,
        order: Option<Vec<Seat>>,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let refuse = |message: String| Err(Refusal::new(ErrorCode::BadOptions, message));
        let count = self.seat_count();
        if self.saved.quick.is_some() {
            return refuse("A quick match keeps its options.".to_owned());
        }
        let checked = options
            .map(|options| self.rules.check_options(Some(&options)))
            .transpose()?;
        if let Some((options, _)) = &checked {
            check_not_daily(self.rules, options)?;
        }
        if let Some((_, capacity)) = checked
            .as_ref()
            .filter(|(_, capacity)| capacity.max < count)
        {
            return refuse(format!(
                "Those options seat {}, and this room has {} players.",
                capacity.max.0, count.0
            ));
        }
        if let Some(order) = order {
            if order.len() != count.get() || !count.seats().all(|seat| order.contains(&seat)) {
                return refuse(format!(
                    "The order must name each of the {} seats once.",
                    count.0
                ));
            }
            self.arrange(&order);
        }
        if let Some((options, capacity)) = checked {
            (self.saved.options, self.capacity) = (options, capacity);
        }
        self.clear_ready_ticks();
        step.room_changed();
        Ok(())
    }

    pub(super) fn add_bot(&mut self, level: BotLevel, step: &mut Step<'_>) -> Result<(), Refusal> {
        if self.is_full() {
            return Err(Refusal::new(ErrorCode::RoomFull, "Every seat is taken."));
        }
        self.add_chair(Chair::for_bot(level, &self.saved.chairs), step);
        Ok(())
    }

    pub(super) fn remove_bot(&mut self, seat: Seat, step: &mut Step<'_>) -> Result<(), Refusal> {
        let bot = self
            .saved
            .chairs
            .get_mut(seat.index())
            .filter(|chair| chair.level().is_some());
        bot.ok_or_else(|| {
            Refusal::new(
                ErrorCode::BadMessage,
                format!("Seat {} holds no bot.", seat.0),
            )
        })?
        .left = true;
        self.remove_left_chairs();
        step.room_changed();
        Ok(())
    }

    /// Frees a seat that a closed tab or a flat battery would hold all evening.
    pub(super) fn remove_player(&mut self, seat: Seat, step: &mut Step<'_>) -> Result<(), Refusal> {
        let chair = self.saved.chairs.get(seat.index());
        let absent = chair
            .filter(|chair| chair.is_away())
            .and_then(Chair::person);
        let absent = absent.cloned().ok_or_else(|| {
            let message = format!("Seat {} holds nobody who is away.", seat.0);
            Refusal::new(ErrorCode::BadMessage, message)
        })?;
        self.leave(&absent, step);
        Ok(())
    }

    pub(super) fn set_ready(&mut self, seat: Seat, ready: bool, step: &mut Step<'_>) {
        self.saved.chairs[seat.index()].ready = ready;
        step.room_changed();
    }

    pub(super) fn start(&mut self, anyway: bool, step: &mut Step<'_>) -> Result<(), Refusal> {
        if self.seat_count() < self.capacity.min {
            let message = format!(
                "This game needs {} players. Invite a friend or add a bot.",
                self.capacity.min.0
            );
            return Err(Refusal::new(ErrorCode::TooFewPlayers, message));
        }
        let unready: Vec<&str> = self
            .unready_guests()
            .map(|chair| chair.name.as_str())
            .collect();
        if !anyway && !unready.is_empty() {
            return Err(Refusal::new(
                ErrorCode::NotReady,
                format!("Not ready yet: {}.", unready.join(", ")),
            ));
        }
        self.begin_match(step)
    }

    pub(super) fn unready_guests(&self) -> impl Iterator<Item = &Chair> {
        let chairs = self.saved.chairs.iter();
        chairs.filter(|chair| !chair.ready && chair.person() != Some(&self.saved.host))
    }

    pub(super) fn rematch(
        &mut self,
        player: &PlayerId,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        self.require_member(player)?;
        if self.saved.daily.is_some() {
            let message = "A daily game has no rematch. Start the daily game again instead.";
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        if let Some(last) = self.put_match_away() {
            self.take_turns_at_seats(&last);
        }
        self.require_lobby()?;
        if let Some(seat) = self.seat_of(player) {
            self.set_ready(seat, true, step);
        }
        step.room_changed();
        Ok(())
    }

    /// Reopens the lobby if the match is over, and returns how it ended. The seats are still its own.
    pub(super) fn put_match_away(&mut self) -> Option<Outcome> {
        let finished = self.current.take_if(|current| current.outcome.is_some())?;
        for (chair, turns) in self.saved.chairs.iter_mut().zip(finished.turns) {
            chair.earlier_turns += turns;
            (chair.lent, chair.live.lendable) = (false, false);
        }
        let (outcome, chairs) = (finished.outcome?, &self.saved.chairs);
        self.rules
            .rematch_options(&mut self.saved.options, &outcome, &|seat| {
                chairs.get(seat.index()).is_some_and(|chair| !chair.left)
            });
        self.forget_team_chat();
        Some(outcome)
    }

    /// Starts a quick match that has filled. A free seat goes to the bench, and failing that to
    /// those who found the room full.
    pub(super) fn serve_lobby(&mut self, step: &mut Step<'_>) {
        if self.phase() != Phase::Lobby {
            self.knocks.clear();
            return;
        }
        if self.seat_from_bench() {
            step.room_changed();
        }
        if !self.is_full() {
            for knock in self.knocks.drain(..) {
                step.send(&knock.id, ServerMessage::SeatFree { code: self.code });
            }
        } else if self.saved.quick.is_some()
            && self
                .saved
                .chairs
                .iter()
                .all(|chair| chair.ready && !chair.is_away())
        {
            self.begin_match(step)
                .expect("a quick match's options were made for its size");
        }
    }

    pub(super) fn require_lobby(&self) -> Result<(), Refusal> {
        let message = match self.phase() {
            Phase::Lobby => return Ok(()),
            Phase::Playing => "The game has already started.",
            Phase::Finished if self.saved.daily.is_some() => "The game is over.",
            Phase::Finished => "The game is over. Ask for a rematch first.",
        };
        Err(Refusal::new(ErrorCode::AlreadyStarted, message))
    }

    pub(super) fn remove_people(&mut self, unwanted: impl Fn(&Chair) -> bool, step: &mut Step<'_>) {
        let chairs = self.saved.chairs.iter().filter(|chair| unwanted(chair));
        for player in chairs
            .filter_map(Chair::person)
            .cloned()
            .collect::<Vec<_>>()
        {
            self.leave(&player, step);
        }
    }

    pub(super) fn remove_left_chairs(&mut self) {
        let staying: Vec<Seat> = self
            .chairs()
            .filter(|(_, chair)| !chair.left)
            .map(|(seat, _)| seat)
            .collect();
        self.arrange(&staying);
    }

    /// Keeps the seats in `order`, renumbered from 0, and returns the rest by their old numbers.
    pub(super) fn arrange(&mut self, order: &[Seat]) -> Vec<Option<Chair>> {
        let mut old: Vec<Option<Chair>> = self.saved.chairs.drain(..).map(Some).collect();
        self.saved.chairs = order
            .iter()
            .filter_map(|seat| old[seat.index()].take())
            .collect();
        let moved = |seat: Seat| {
            order
                .iter()
                .position(|&kept| kept == seat)
                .map(|index| Seat(index as u8))
        };
        self.rules.reseat_options(&mut self.saved.options, &moved);
        old
    }

    pub(super) fn clear_ready_ticks(&mut self) {
        for chair in self.saved.chairs.iter_mut().chain(&mut self.saved.bench) {
            chair.ready = chair.level().is_some();
        }
    }
}
