//! People arriving, dropping, coming back and leaving.

use parlour_games::SeatCount;

use super::chair::{Chair, namesake_among};
use super::{Room, Step};
use crate::protocol::{ErrorCode, Phase, Refusal};
use crate::{Person, PlayerId, limits};

impl Room {
    pub fn has_one_seat(&self) -> bool {
        self.capacity.max == SeatCount(1)
    }

    pub fn check_seat_free(&self) -> Result<(), Refusal> {
        let code = self.code;
        if self.phase() == Phase::Finished {
            let message = format!("The game in room {code} is over. You can join its rematch.");
            Err(Refusal::new(ErrorCode::AlreadyStarted, message))
        } else if self.phase() == Phase::Playing {
            let message = format!("The game in room {code} has started. You can watch it.");
            Err(Refusal::new(ErrorCode::AlreadyStarted, message))
        } else if self.is_full() {
            Err(Refusal::new(
                ErrorCode::RoomFull,
                format!("Room {code} is full. You can watch."),
            ))
        } else {
            Ok(())
        }
    }

    pub fn check_space_to_watch(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.watchers.len() < limits::WATCHERS || self.people().any(|other| other == player) {
            return Ok(());
        }
        let message = format!(
            "Room {} already has {} watchers.",
            self.code,
            limits::WATCHERS
        );
        Err(Refusal::new(ErrorCode::RoomFull, message))
    }

    /// Call [`Room::check_seat_free`] first.
    pub fn sit(&mut self, person: &Person, step: &mut Step<'_>) {
        self.let_in(person, step);
        let ready = self.saved.quick.is_some();
        self.add_chair(
            Chair {
                ready,
                ..Chair::for_person(person)
            },
            step,
        );
        self.catch_up(&person.id, step);
    }

    pub fn watch(&mut self, person: &Person, step: &mut Step<'_>) {
        if !self.people().any(|other| *other == person.id) {
            self.note_stranger(&person.id, step);
            self.watchers.push(person.clone());
        }
        self.arrive(person, step);
    }

    /// Someone in this room has connected, or asked to enter it again.
    pub fn arrive(&mut self, person: &Person, step: &mut Step<'_>) {
        if let Some(chair) = self.chair_of_mut(&person.id) {
            chair.live.online = true;
        }
        self.restyle(person, step);
        step.must_show = true;
        self.catch_up(&person.id, step);
    }

    pub fn drop_out(&mut self, player: &PlayerId, step: &mut Step<'_>) {
        let room_time = self.clock.read(step.now);
        match self.chair_of_mut(player) {
            Some(chair) => {
                (chair.live.online, chair.live.away_since) = (false, room_time);
                step.must_show = true;
            }
            None => self.leave(player, step),
        }
    }

    /// Takes on a person's current name and pictures.
    pub fn restyle(&mut self, person: &Person, step: &mut Step<'_>) {
        if let Some(watcher) = self
            .watchers
            .iter_mut()
            .find(|watcher| watcher.id == person.id)
        {
            *watcher = person.clone();
            step.must_show |= self.asks.iter().any(|ask| ask.asker == person.id);
        }
        let namesake = namesake_among(&person.name, self.others_than(&person.id));
        let Some(chair) = self.chair_of_mut(&person.id) else {
            return;
        };
        if (&chair.name, &chair.avatar, chair.face) == (&person.name, &person.avatar, person.face) {
            return;
        }
        if chair.name != person.name {
            (chair.name, chair.namesake) = (person.name.clone(), namesake);
        }
        (chair.avatar, chair.face) = (person.avatar.clone(), person.face);
        self.pass_tally(&person.id, person);
        step.room_changed();
    }

    /// In mid-game this resigns.
    pub fn leave(&mut self, player: &PlayerId, step: &mut Step<'_>) {
        step.departed.push(player.clone());
        step.must_show = true;
        self.watchers.retain(|watcher| watcher.id != *player);
        if let Some(seat) = self.seat_of(player) {
            let chair = &mut self.saved.chairs[seat.index()];
            (chair.left, chair.lent, chair.ready) = (true, false, false);
            match self.phase() {
                Phase::Lobby => self.remove_left_chairs(),
                Phase::Playing => self.resign(seat, step),
                Phase::Finished => {}
            }
        } else if let Some(place) = self.bench_place(player) {
            self.saved.bench.remove(place);
        } else {
            return;
        }
        if self.saved.host == *player {
            self.pass_host();
        }
        step.room_changed();
    }

    /// Makes the first person present the host, or failing that the first of all. Seats come
    /// before the bench.
    pub(super) fn pass_host(&mut self) {
        let people = self.all_chairs().filter(|chair| chair.person().is_some());
        let heir = people.min_by_key(|chair| chair.is_away());
        if let Some(heir) = heir.and_then(Chair::person).cloned() {
            self.saved.host = heir;
        }
    }

    pub(super) fn add_chair(&mut self, mut chair: Chair, step: &mut Step<'_>) {
        chair.namesake = namesake_among(&chair.name, self.all_chairs());
        self.saved.chairs.push(chair);
        step.room_changed();
    }

    /// The person is about to be given a chair, and so stops watching and knocking.
    pub(super) fn let_in(&mut self, person: &Person, step: &mut Step<'_>) {
        self.watchers.retain(|watcher| watcher.id != person.id);
        self.knocks.retain(|knock| knock.id != person.id);
        self.note_stranger(&person.id, step);
        self.pass_tally(&person.id, person);
    }

    pub(super) fn others_than(&self, player: &PlayerId) -> impl Iterator<Item = &Chair> {
        self.all_chairs()
            .filter(move |chair| chair.player() != Some(player))
    }
}
