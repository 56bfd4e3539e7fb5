//! The one task that owns the [`Table`]: take a batch of commands, store it, and only then tell.

mod errands;
mod lines;
pub mod notices;
mod pulse;
mod recovery;
mod shelf;
mod thinkers;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{iter, mem};

use parlour_games::{Rules, Seed};
use parlour_table::protocol::{ClientMessage, ErrorCode, PublicRoom, Refusal, ServerMessage};
use parlour_table::{
    Day, Delivery, Effects, Input, Moment, Name, Person, PlayerId, RoomCode, Table,
};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

pub use self::errands::Errand;
use self::errands::Inspection;
use self::lines::Lines;
pub use self::lines::{Caller, Line};
pub use self::pulse::{Pulse, Vitals};
use self::shelf::Shelf;
use self::thinkers::Thinkers;
use crate::server::overdue;
use crate::socket::Outbox;
use crate::store::{Store, TokenHash};
use crate::throttle::{Source, Throttles};
use crate::{Clock, Config, limits, secret};

/// Timers stand still while a laptop sleeps, so the wall clock is read at least this often.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

pub enum Command {
    Connect(Box<Arrival>),
    Message(Caller, ClientMessage),
    Disconnect(Caller),
    /// The change is already stored.
    Restyled(Person),
    /// These tokens of the player's have ended.
    SignedOut(PlayerId, Vec<TokenHash>),
    /// Takes the player out of every room, given the stored ones that mention them. It is answered
    /// only once that is stored, with their line.
    Deleting(PlayerId, Vec<RoomCode>, oneshot::Sender<Option<Line>>),
    /// Whether an open room has this code. It is a guess like any `join`.
    CheckCode(Source, RoomCode, oneshot::Sender<Result<(), Refusal>>),
    IsConnected(PlayerId, oneshot::Sender<bool>),
    CountRooms(oneshot::Sender<usize>),
    /// The public rooms of these games.
    ListRooms(
        &'static [&'static dyn Rules],
        oneshot::Sender<Vec<PublicRoom>>,
    ),
    /// Once this is answered, no match of an earlier day can be ranked.
    Today(oneshot::Sender<Day>),
    Errand(Errand),
}

/// A socket whose `hello` was accepted.
pub struct Arrival {
    pub caller: Caller,
    pub outbox: Outbox,
    pub person: Person,
    pub token: String,
    pub address: String,
    pub device: Option<Name>,
}

pub struct Hall {
    table: Table,
    clock: Clock,
    store: Arc<dyn Store>,
    throttles: Arc<Throttles>,
    pulse: Pulse,
    shelf: Shelf,
    lines: Lines,
    thinkers: Thinkers,
    effects: Effects,
    batch: Batch,
    /// How long to hold off if the store fails next.
    pause: Duration,
    last_commit: Moment,
    /// Under a crowd.
    pub between_commits: Duration,
}

/// What must be undone if the next commit fails.
#[derive(Default)]
struct Batch {
    requests: Vec<(Caller, &'static str)>,
    rooms: BTreeSet<RoomCode>,
    starts_daily: bool,
    /// Told if it succeeds.
    waiters: Vec<(oneshot::Sender<Option<Line>>, Option<Line>)>,
    /// Run if it succeeds.
    inspections: Vec<Inspection>,
}

/// The server is stopping while the store fails. The table may differ from it, so nothing more is told.
struct GaveUp;

impl Hall {
    pub fn new(config: &Config, store: Arc<dyn Store>, throttles: Arc<Throttles>) -> Self {
        Self {
            table: Table::with_games(config.games, Seed(secret::random_bytes())),
            clock: config.clock.clone(),
            store,
            throttles,
            pulse: Pulse::default(),
            shelf: Shelf::default(),
            lines: Lines::default(),
            thinkers: Thinkers::new(),
            effects: Effects::default(),
            batch: Batch::default(),
            pause: limits::STORE_PAUSE.0,
            last_commit: Moment::default(),
            between_commits: limits::BETWEEN_COMMITS,
        }
    }

    /// Once told to stop, it still answers the commands that it has accepted.
    pub async fn run(mut self, mut commands: mpsc::Receiver<Command>, stop: CancellationToken) {
        let mut received = Vec::new();
        while !stop.is_cancelled() {
            let idle = self.time_to_spare();
            tokio::select! {
                biased;
                _ = commands.recv_many(&mut received, limits::COMMANDS_IN_BATCH) => {}
                Some(thought) = self.thinkers.next() => self.feed(Input::Thought(thought)),
                () = tokio::time::sleep(idle) => {}
                () = stop.cancelled() => {}
            }
            self.gather(&mut commands, &mut received).await;
            if self.run_batch(&mut received, &stop).await.is_err() {
                return;
            }
        }
        commands.close();
        while commands
            .recv_many(&mut received, limits::COMMANDS_IN_BATCH)
            .await
            > 0
            && self.run_batch(&mut received, &stop).await.is_ok()
        {}
    }

    /// A commit costs as much as several moves, so a crowd's are spaced out for more to share each.
    async fn gather(
        &mut self,
        commands: &mut mpsc::Receiver<Command>,
        received: &mut Vec<Command>,
    ) {
        let wait = self
            .between_commits
            .saturating_sub(self.clock.now() - self.last_commit);
        let space = limits::COMMANDS_IN_BATCH - received.len();
        if self.lines.count() >= limits::CROWD && space > 0 && !wait.is_zero() {
            tokio::time::sleep(wait).await;
            received.extend(iter::from_fn(|| commands.try_recv().ok()).take(space));
        }
    }

    async fn run_batch(
        &mut self,
        received: &mut Vec<Command>,
        stop: &CancellationToken,
    ) -> Result<(), GaveUp> {
        for command in received.drain(..) {
            unless_overdue(stop, self.unshelve_for(&command)).await?;
            self.obey(command);
        }
        unless_overdue(stop, self.close_expired()).await?;
        while let Some(thought) = self.thinkers.finished() {
            self.feed(Input::Thought(thought));
        }
        self.feed(Input::Wake);
        self.settle(stop).await
    }

    fn time_to_spare(&self) -> Duration {
        // Restoring rooms leaves a batch begun.
        let effects = &self.effects;
        if !effects.writes.is_empty() || !effects.thinking.is_empty() || self.lines.holds_any() {
            return Duration::ZERO;
        }
        let wake = self
            .table
            .next_wake()
            .into_iter()
            .chain(self.shelf.next_expiry())
            .min();
        wake.map_or(LONGEST_SLEEP, |at| LONGEST_SLEEP.min(at - self.clock.now()))
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Connect(arrival) => self.admit(*arrival),
            Command::Message(caller, message) if self.lines.is_current(&caller) => {
                self.request(caller, message);
            }
            Command::Disconnect(caller) if self.lines.is_current(&caller) => {
                self.lines.remove(&caller.player);
                self.feed(Input::Disconnected(caller.player));
            }
            // From a socket that a newer one has replaced.
            Command::Message(..) | Command::Disconnect(_) => {}
            Command::Restyled(person) => {
                self.feed(Input::Restyled(person.clone()));
                self.lines.restyle(person);
            }
            Command::SignedOut(player, ended) => {
                if (self.lines.get(&player)).is_some_and(|line| ended.contains(&line.token))
                    && let Some(line) = self.lines.remove(&player)
                {
                    line.sign_out();
                    self.feed(Input::Disconnected(player));
                }
            }
            Command::Deleting(player, _, waiter) => {
                self.batch.rooms.extend(self.table.room_of(&player));
                let line = self.lines.remove(&player);
                self.batch.waiters.push((waiter, line));
                self.feed(Input::Deleted(player));
            }
            // Whoever asked may have given up waiting.
            Command::CheckCode(source, code, reply) => {
                let _ = reply.send(self.check_code(source, code));
            }
            Command::IsConnected(player, reply) => {
                let _ = reply.send(self.lines.get(&player).is_some());
            }
            Command::CountRooms(reply) => {
                let _ = reply.send(self.table.open_rooms() + self.shelf.count());
            }
            Command::ListRooms(games, reply) => {
                let _ = reply.send(listed_rooms(&self.table, games));
            }
            Command::Today(reply) => {
                let _ = reply.send(self.table.today(self.clock.now()));
            }
            Command::Errand(errand) => self.run_errand(errand),
        }
    }

    fn check_code(&self, source: Source, code: RoomCode) -> Result<(), Refusal> {
        let (wrong_codes, now) = (&self.throttles.wrong_codes, Instant::now());
        wrong_codes.check(source, now)?;
        let found = self.table.check_code(code);
        found.inspect_err(|_| wrong_codes.count(source, now))
    }

    fn admit(&mut self, arrival: Arrival) {
        let welcome = notices::welcome(&arrival, self.table.room_of(&arrival.person.id));
        let (person, token) = (arrival.person, TokenHash::of(&arrival.token));
        self.lines
            .open(&arrival.caller, person.clone(), token, arrival.outbox);
        self.lines.hold(&person.id, welcome);
        self.feed(Input::Connected(person));
    }

    fn request(&mut self, caller: Caller, message: ClientMessage) {
        let (player, action) = (&caller.player, message.action());
        // Checked here, not at the socket, so that each guess is counted before the next is tried.
        let is_guess = matches!(
            message,
            ClientMessage::Join { .. } | ClientMessage::Watch { .. }
        );
        let wrong_codes = &self.throttles.wrong_codes;
        if is_guess && let Err(refusal) = wrong_codes.check(caller.source, Instant::now()) {
            let refusal = ServerMessage::Error(refusal.of_action(action));
            return self.lines.hold(player, refusal);
        }

        self.batch.starts_daily |= matches!(message, ClientMessage::Daily { .. });
        self.batch.rooms.extend(self.table.room_of(player));
        let input = Input::Message(player.clone(), message);
        self.table
            .handle(self.clock.now(), input, &mut self.effects);
        self.batch.rooms.extend(self.table.room_of(player));

        if self.effects.deliveries.iter().any(is_no_such_room) {
            wrong_codes.count(caller.source, Instant::now());
        }
        self.hold_deliveries();
        self.batch.requests.push((caller, action));
    }

    fn feed(&mut self, input: Input) {
        self.table
            .handle(self.clock.now(), input, &mut self.effects);
        self.hold_deliveries();
    }

    /// Done after each input, so that a socket never gets what was meant for the one before it.
    fn hold_deliveries(&mut self) {
        for Delivery { to, message } in self.effects.deliveries.drain(..) {
            self.lines.hold(&to, message);
        }
    }

    async fn settle(&mut self, stop: &CancellationToken) -> Result<(), GaveUp> {
        self.take_pulse();
        for code in self.effects.set_aside.drain(..) {
            tracing::error!(room = %code, "a room hit a fault, and is set aside until a restart");
        }
        let mut batch = mem::take(&mut self.batch);
        let writes = mem::take(&mut self.effects.writes);
        if !writes.is_empty() {
            batch.rooms.extend(writes.iter().map(|write| write.room));
            self.last_commit = self.clock.now();
            if let Err(cause) = self.commit(writes).await {
                return unless_overdue(stop, self.recover(batch, cause)).await;
            }
            self.pause = limits::STORE_PAUSE.0;
        }
        self.lines.release();
        for (waiter, line) in batch.waiters {
            let _ = waiter.send(line);
        }
        for inspect in batch.inspections {
            inspect(&mut self.table, self.clock.now());
        }
        self.thinkers.take(self.effects.thinking.drain(..));
        self.shelve_idle();
        Ok(())
    }
}

/// The first public rooms of each of these games.
pub fn listed_rooms(table: &Table, games: &[&dyn Rules]) -> Vec<PublicRoom> {
    let of_game = |rules: &&dyn Rules| table.public_rooms(rules.id()).take(limits::LISTED_ROOMS);
    games.iter().flat_map(of_game).collect()
}

/// For work that waits as long as the store fails.
async fn unless_overdue(
    stop: &CancellationToken,
    work: impl Future<Output = ()>,
) -> Result<(), GaveUp> {
    tokio::select! {
        biased;
        () = work => Ok(()),
        () = overdue(stop) => Err(GaveUp),
    }
}

fn is_no_such_room(delivery: &Delivery) -> bool {
    matches!(&delivery.message, ServerMessage::Error(refusal) if refusal.code == ErrorCode::NoSuchRoom)
}
