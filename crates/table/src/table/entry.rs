//! The ways into a room. Each checks all that could refuse it before leaving the player's last room.

use parlour_games::{BotLevel, Json, Rules, SeatCount, SeatRange, Seed};

use super::Table;
use crate::protocol::{ClientMessage, ErrorCode, Phase, Queue, Refusal, ServerMessage};
use crate::room::{Room, RoomPlan, Step, check_not_daily, match_setup};
use crate::{Effects, Moment, Person, PlayerId, RoomCode};

/// One player's request to enter a room.
struct Entry<'a> {
    table: &'a mut Table,
    person: &'a Person,
    abandon: bool,
    now: Moment,
    effects: &'a mut Effects,
}

impl Table {
    /// Answers a message that needs no room, or hands back one that does.
    pub(super) fn try_entry(
        &mut self,
        person: &Person,
        mut message: ClientMessage,
        now: Moment,
        effects: &mut Effects,
    ) -> Result<Option<ClientMessage>, Refusal> {
        let abandon = message
            .abandon_mut()
            .is_some_and(|abandon| *abandon == Some(true));
        let entry = Entry {
            table: self,
            person,
            abandon,
            now,
            effects,
        };
        match message {
            ClientMessage::Create {
                game,
                options,
                public,
                ..
            } => entry.create(&game, options, public == Some(true)),
            ClientMessage::Join { code, wait, .. } => entry.join(code.parse()?, wait == Some(true)),
            ClientMessage::Watch { code, .. } => entry.watch(code.parse()?),
            ClientMessage::QuickMatch { game, players, .. } => entry.quick_match(&game, players),
            ClientMessage::PlayBots {
                game,
                options,
                players,
                level,
                ..
            } => entry.play_bots(&game, options, players, level.unwrap_or_default()),
            ClientMessage::Daily { game, .. } => entry.daily(&game),
            ClientMessage::Waiting { game } => entry.count_waiting(game),
            other => return Ok(Some(other)),
        }
        .map(|()| None)
    }

    /// Refuses a player who would have to resign to enter another room.
    pub fn check_free_to_go(&self, player: &PlayerId) -> Result<(), Refusal> {
        let in_mid_game =
            |room: &Room| room.phase() == Phase::Playing && room.seat_of(player).is_some();
        match self.room_of(player) {
            Some(code) if self.rooms.get(code).is_some_and(in_mid_game) => Err(Refusal::new(
                ErrorCode::AlreadySeated,
                format!("You are in the middle of a game in room {code}."),
            )),
            _ => Ok(()),
        }
    }

    /// The quick match of this game and size, not yet begun, in which the player has a seat.
    pub fn own_quick_lobby(
        &self,
        player: &PlayerId,
        game: &str,
        players: Option<SeatCount>,
    ) -> Option<RoomCode> {
        let code = self.room_of(player)?;
        let room = self.rooms.get(code)?;
        let lobby = room.quick_lobby()?;
        (lobby.game == game && lobby.fits(players) && room.seat_of(player).is_some())
            .then_some(code)
    }

    /// Who waits for a quick match of this game, the smallest table first.
    pub fn queues(&self, game: &str) -> Vec<Queue> {
        let lobbies = self.rooms.quick_lobbies(game).map(|(_, lobby)| lobby);
        let open = lobbies.filter(|lobby| lobby.has_space && lobby.waiting > 0);
        Queue::merge(open.map(|lobby| Queue {
            players: lobby.players,
            waiting: lobby.waiting,
        }))
    }

    pub(super) fn rules(&self, game: &str) -> Result<&'static dyn Rules, Refusal> {
        self.catalogue
            .iter()
            .copied()
            .find(|rules| rules.id() == game)
            .ok_or_else(|| {
                let known: Vec<&str> = self.catalogue.iter().map(|rules| rules.id()).collect();
                let message = format!(
                    "This server has no such game. It has: {}.",
                    known.join(", ")
                );
                Refusal::new(ErrorCode::BadOptions, message)
            })
    }

    pub(super) fn room(&self, code: RoomCode) -> Result<&Room, Refusal> {
        self.rooms
            .get(code)
            .ok_or_else(|| Refusal::no_such_room(code))
    }
}

impl Entry<'_> {
    fn create(mut self, game: &str, options: Option<Json>, public: bool) -> Result<(), Refusal> {
        let plan = plan(self.table.rules(game)?, options, None)?;
        self.open(RoomPlan { public, ..plan }, |_, _| Ok(()))
    }

    fn join(mut self, code: RoomCode, waits: bool) -> Result<(), Refusal> {
        self.close_if_expired(code);
        let room = self.table.room(code)?;
        if room.has_member(&self.person.id) {
            return self.enter(code, Room::arrive);
        }
        room.check_door(&self.person.id, self.now)?;
        // No seat can ever open there, so its code is an invitation to watch.
        if room.has_one_seat() {
            return self.watch(code);
        }
        if let Err(refusal) = room.check_seat_free() {
            if waits {
                room.check_space_on_bench()?;
                return self.enter(code, Room::wait_for_seat);
            }
            if refusal.code == ErrorCode::RoomFull {
                self.table
                    .in_room(code, self.now, self.effects, |room, step| {
                        room.knock(self.person, step)
                    });
            }
            return Err(refusal);
        }
        room.check_space_for_member()?;
        self.enter(code, Room::sit)
    }

    /// After a machine's sleep, a request can come before the wake that was due.
    fn close_if_expired(&mut self, code: RoomCode) {
        let room = self.table.rooms.get(code);
        if room.is_some_and(|room| self.now >= room.expires()) {
            self.table.in_room(code, self.now, self.effects, |_, _| ());
        }
    }

    fn watch(mut self, code: RoomCode) -> Result<(), Refusal> {
        self.close_if_expired(code);
        let room = self.table.room(code)?;
        room.check_door(&self.person.id, self.now)?;
        room.check_space_to_watch(&self.person.id)?;
        self.enter(code, Room::watch)
    }

    fn quick_match(mut self, game: &str, players: Option<SeatCount>) -> Result<(), Refusal> {
        let rules = self.table.rules(game)?;
        let own = self.table.own_quick_lobby(&self.person.id, game, players);
        let lobbies = self.table.rooms.quick_lobbies(game);
        let open = lobbies.filter(|(_, lobby)| lobby.has_space && lobby.fits(players));
        let fullest = open
            .max_by_key(|(_, lobby)| lobby.waiting)
            .map(|(code, _)| code);
        match own.or(fullest) {
            Some(code) => self.enter(code, Room::sit_for_quick_match),
            None => {
                let quick = Some(players.unwrap_or_else(|| rules.usual_seats()));
                self.open(
                    RoomPlan {
                        quick,
                        ..plan(rules, Some(rules.quick_options()), quick)?
                    },
                    |_, _| Ok(()),
                )
            }
        }
    }

    fn play_bots(
        mut self,
        game: &str,
        options: Option<Json>,
        players: Option<SeatCount>,
        level: BotLevel,
    ) -> Result<(), Refusal> {
        let rules = self.table.rules(game)?;
        let (_, capacity) = rules.check_options(options.as_deref())?;
        let seats = players.unwrap_or_else(|| rules.usual_seats().min(capacity.max));
        let plan = plan(rules, options, Some(seats))?;
        // Options can be wrong for this many seats alone, and by then the last room would be left.
        let trial = match_setup(rules, &plan.options, seats, Seed::from_number(0));
        rules.start(&trial, &mut Vec::new())?;
        self.open(plan, |room, step| {
            room.fill_with_bots(level, seats, step);
            room.begin_match(step)
        })
    }

    fn daily(mut self, game: &str) -> Result<(), Refusal> {
        let refuse = |message| Refusal::new(ErrorCode::BadOptions, message);
        let (person, today) = (self.person, self.table.today(self.now));
        let rules = self.table.rules(game)?;
        let options = rules.daily_options();
        let options = options.ok_or_else(|| refuse("This game has no daily match."))?;
        let dailies = self.table.dailies.as_mut();
        let dailies = dailies.ok_or_else(|| refuse("The daily game is played on a server."))?;
        let deal = dailies.deal(game, today, &person.id, &mut self.table.random);
        let trial = match_setup(rules, &options, SeatCount(1), deal.seed);
        rules.start(&trial, &mut Vec::new())?;

        let plan = RoomPlan {
            rules,
            options,
            capacity: SeatRange::new(1, 1),
            public: false,
            quick: None,
        };
        self.open(plan, |room, step| room.begin_daily(&person.id, &deal, step))?;
        // A room that panicked as it opened has stored and shown nothing.
        let has_opened = self.table.room_of(&person.id).is_some();
        if let Some(dailies) = self.table.dailies.as_mut().filter(|_| has_opened) {
            dailies.note_begun(game, today, &person.id);
        }
        Ok(())
    }

    fn count_waiting(self, game: String) -> Result<(), Refusal> {
        self.table.rules(&game)?;
        let queues = self.table.queues(&game);
        self.effects
            .send(&self.person.id, ServerMessage::Waiting { game, queues });
        Ok(())
    }

    fn open(
        &mut self,
        plan: RoomPlan,
        then: impl FnOnce(&mut Room, &mut Step<'_>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.leave_last_room()?;
        let (table, person, now) = (&mut *self.table, self.person, self.now);
        let code = table.rooms.reserve_new(&mut table.random);
        table
            .rooms
            .put(code, Room::new(code, plan, &person.id, now), now);
        table.places.insert(person.id.clone(), code);
        let opened = table.in_room(code, now, self.effects, |room, step| {
            room.sit(person, step);
            then(room, step)
        });
        opened.unwrap_or(Ok(()))
    }

    fn enter(
        mut self,
        code: RoomCode,
        how: fn(&mut Room, &Person, &mut Step<'_>),
    ) -> Result<(), Refusal> {
        if self.table.room_of(&self.person.id) != Some(code) {
            self.leave_last_room()?;
            self.table.places.insert(self.person.id.clone(), code);
        }
        self.table
            .in_room(code, self.now, self.effects, |room, step| {
                how(room, self.person, step)
            });
        Ok(())
    }

    fn leave_last_room(&mut self) -> Result<(), Refusal> {
        let player = &self.person.id;
        let Some(code) = self.table.room_of(player) else {
            return Ok(());
        };
        if !self.abandon {
            self.table.check_free_to_go(player)?;
        }
        self.table
            .in_room(code, self.now, self.effects, |room, step| {
                room.leave(player, step)
            });
        Ok(())
    }
}

/// A private room with these options, widened to fit `seats` if that is given.
fn plan(
    rules: &'static dyn Rules,
    options: Option<Json>,
    seats: Option<SeatCount>,
) -> Result<RoomPlan, Refusal> {
    let (mut options, mut capacity) = rules.check_options(options.as_deref())?;
    if let Some(seats) = seats.filter(|&seats| !capacity.contains(seats)) {
        let refusal = || {
            Refusal::new(
                ErrorCode::BadOptions,
                format!("This game cannot be played by {}.", seats.0),
            )
        };
        let wider = rules.options_for(&options, seats).ok_or_else(refusal)?;
        (options, capacity) = rules.check_options(Some(&wider))?;
    }
    check_not_daily(rules, &options)?;
    Ok(RoomPlan {
        rules,
        options,
        capacity,
        public: false,
        quick: None,
    })
}
