//! A watcher asks for a disconnected player's seat, as when that player is on a new phone.

use parlour_games::Seat;

use super::chair::{Chair, Sitter, namesake_among};
use super::{Room, Step};
use crate::protocol::{ErrorCode, Refusal, SeatAsk, ServerMessage};
use crate::{Change, Person, PlayerId, limits};

pub(super) struct Ask {
    pub asker: PlayerId,
    /// A person and not a seat number, so that the ask follows them when seats are renumbered.
    holder: PlayerId,
}

impl Room {
    pub(super) fn ask_seat(
        &mut self,
        asker: &PlayerId,
        seat: Seat,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let refuse = |code, message: &str| Err(Refusal::new(code, message));
        let chairs = &self.saved.chairs;
        if self.is_among_strangers() {
            let message = "Seats can be asked for only in a private room.";
            return refuse(ErrorCode::BadMessage, message);
        }
        if self.saved.daily.is_some() {
            let message = "A daily game stays with the player who began it.";
            return refuse(ErrorCode::BadMessage, message);
        }
        // That includes one they left: a match's record has each player in one seat.
        if chairs.iter().any(|chair| chair.player() == Some(asker)) {
            let message = "You have already had a seat in this game.";
            return refuse(ErrorCode::AlreadySeated, message);
        }
        let chair = chairs.get(seat.index()).filter(|chair| chair.is_away());
        let Some(holder) = chair.and_then(Chair::person).cloned() else {
            let message = format!("Seat {} is not a disconnected player's.", seat.0);
            return refuse(ErrorCode::BadMessage, &message);
        };

        if let Some(earlier) = self.asks.iter_mut().find(|ask| ask.asker == *asker) {
            earlier.holder = holder;
        } else if self.asks.len() < limits::SEAT_ASKS {
            let asker = asker.clone();
            self.asks.push(Ask { asker, holder });
        } else {
            let message = "Too many people are asking for a seat. Try again in a moment.";
            return refuse(ErrorCode::RoomFull, message);
        }
        step.must_show = true;
        Ok(())
    }

    pub(super) fn answer_ask(
        &mut self,
        answerer: Seat,
        asker: &PlayerId,
        allow: bool,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        if self.approver() != Some(answerer) {
            let message = "Only the host can answer, or while they are away the first player here.";
            return Err(Refusal::new(ErrorCode::NotHost, message));
        }
        let ask = self.asks.iter().find(|ask| ask.asker == *asker);
        let Some((person, seat)) = ask.and_then(|ask| self.parties_to(ask)) else {
            let message = "That person is not asking for a seat now.";
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        };

        if allow {
            self.pass_seat(seat, &person, step);
        } else {
            let message = format!(
                "{} did not give you {}'s seat.",
                self.saved.chairs[answerer.index()].name,
                self.saved.chairs[seat.index()].name
            );
            let refusal = Refusal::new(ErrorCode::Declined, message).of_action("ask_seat");
            step.send(asker, ServerMessage::Error(refusal));
        }
        self.asks.retain(|ask| ask.asker != *asker);
        step.must_show = true;
        Ok(())
    }

    /// Who answers asks. It cannot always be the host, whose phone may be the one that died.
    pub(super) fn approver(&self) -> Option<Seat> {
        let present = self.chairs().filter(|(_, chair)| chair.is_present());
        present
            .min_by_key(|(_, chair)| chair.person() != Some(&self.saved.host))
            .map(|(seat, _)| seat)
    }

    /// All of them for the approver, and their own for an asker.
    pub(super) fn asks_shown_to(&self, viewer: &PlayerId, you: Option<Seat>) -> Vec<SeatAsk> {
        self.asks
            .iter()
            .filter(|ask| ask.asker == *viewer || (you.is_some() && you == self.approver()))
            .filter_map(|ask| self.parties_to(ask))
            .map(|(asker, seat)| SeatAsk {
                player: asker.id,
                name: asker.name,
                seat,
            })
            .collect()
    }

    pub(super) fn drop_lapsed_asks(&mut self, step: &mut Step<'_>) {
        let mut asks = std::mem::take(&mut self.asks);
        let before = asks.len();
        asks.retain(|ask| self.parties_to(ask).is_some());
        step.must_show |= asks.len() != before;
        self.asks = asks;
    }

    /// The asker and the seat, while the one is watching and the other's holder is away.
    fn parties_to(&self, ask: &Ask) -> Option<(Person, Seat)> {
        let benched = self.saved.bench.iter().filter(|chair| chair.is_present());
        let mut onlookers = benched
            .filter_map(Chair::as_person)
            .chain(self.watchers.iter().cloned());
        let asker =
            onlookers.find(|person| person.id == ask.asker && !self.is_among_strangers())?;
        let seat = self.seat_of(&ask.holder)?;
        let is_away = self.saved.chairs[seat.index()].is_away();
        is_away.then_some((asker, seat))
    }

    fn pass_seat(&mut self, seat: Seat, heir: &Person, step: &mut Step<'_>) {
        self.let_in(heir, step);
        self.saved
            .bench
            .retain(|chair| chair.person() != Some(&heir.id));
        let Some(holder) = self.saved.chairs[seat.index()].person().cloned() else {
            return;
        };
        self.pass_tally(&holder, heir);
        let namesake = namesake_among(&heir.name, self.others_than(&holder));

        let chair = &mut self.saved.chairs[seat.index()];
        if holder == self.saved.host {
            self.saved.host = heir.id.clone();
        }
        step.departed.push(holder);
        let from = std::mem::replace(&mut chair.name, heir.name.clone());
        chair.sitter = Sitter::Person(heir.id.clone());
        (chair.namesake, chair.avatar, chair.face) = (namesake, heir.avatar.clone(), heir.face);
        (chair.live.online, chair.lent) = (true, false);
        // The wait for the last holder is not held against the new one.
        if let Some(since) = &mut chair.live.awaited_since {
            *since = self.clock.read(step.now);
        }

        if let Some(current) = &self.current {
            step.changes.push(Change::SeatPassed {
                id: current.id.clone(),
                seat,
                player: heir.id.clone(),
            });
        }
        step.room_changed();
        for (player, _) in self.listeners() {
            let (from, to) = (from.clone(), heir.name.clone());
            step.send(player, ServerMessage::SeatPassed { seat, from, to });
        }
        self.catch_up(&heir.id, step);
    }
}
