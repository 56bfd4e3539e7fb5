//! One run: a storm, the calm in which everyone must agree, and the end of every game.

use std::cell::RefCell;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once};
use std::time::Duration;

use parlour_client::{ClientState, Command, Connection};
use parlour_table::protocol::{ClientMessage, Phase};
use parlour_table::{Moment, RoomCode};

use crate::audit::Audit;
use crate::dice::{self, chance, millis};
use crate::disk::Disk;
use crate::habits::{self, Habits};
use crate::host::Host;
use crate::mischief::Mischief;
use crate::network::{End, Network, Packet, SocketId};
use crate::phone::{MOST_PHONES, Phone, person};
use crate::report::{Breach, ensure};
use crate::{Counts, Failure, Planted, Rule, time};

/// A minute before a UTC midnight, so that a daily match can run into it.
const START: Moment = Moment(1_800_057_540_000);
const ACTS_IN_STORM: [usize; 4] = [10, 15, 25, 45];
/// A look at a phone may find nothing to do.
const LOOKS_FOR_AN_ACT: usize = 10;
/// Longer than any wait of the client's, the server's or a room's.
const PATIENCE: Duration = Duration::from_secs(150);
/// One run in this many plays its games to their end. The others resign them after one more move.
const PLAYS_OUT: usize = 40;
const LONGEST_GAME: usize = 20_000;

thread_local! {
    /// The table and its bots catch their own panics, and each is a failure here.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    pub seed: u64,
    pub planted: Option<Planted>,
    /// Prints every packet, act and mishap to standard error.
    pub trace: bool,
}

impl Run {
    pub fn play(self) -> Result<Counts, Failure> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |cause| {
                PANIC.set(Some(cause.to_string()));
                usual(cause);
            }));
        });
        PANIC.set(None);
        dice::load(self.seed);
        time::set(START);

        let played = panic::catch_unwind(AssertUnwindSafe(|| World::new(self).play()));
        let played = match (PANIC.take(), played) {
            (None, Ok(played)) => played,
            (cause, _) => Err(Breach(Rule::NothingPanics, cause.unwrap_or_default())),
        };
        let seed = self.seed;
        played.map_err(|Breach(rule, detail)| Failure { seed, rule, detail })
    }
}

pub struct World {
    pub phones: Vec<Phone>,
    pub network: Network,
    /// `None` from a crash until `restart_at`.
    pub host: Option<Host>,
    pub restart_at: Moment,
    /// The server is to crash at some point of a coming commit.
    pub crashes_in_commit: bool,
    pub disk: Arc<Disk>,
    pub audit: Audit,
    pub counts: Counts,
    /// The percentage of new sockets that stall, and of requests that are each lost, doubled and
    /// refused as too many.
    noise: usize,
    run: Run,
    digest: DefaultHasher,
}

impl World {
    fn new(run: Run) -> Self {
        Self {
            phones: (0..2 + dice::below(MOST_PHONES - 1))
                .map(Phone::new)
                .collect(),
            network: Network::new(),
            host: None,
            restart_at: START,
            crashes_in_commit: false,
            disk: Arc::new(Disk::new(run.planted)),
            audit: Audit::default(),
            counts: Counts::default(),
            noise: dice::one_of([0, 3, 12]),
            run,
            digest: DefaultHasher::new(),
        }
    }

    fn play(mut self) -> Result<Counts, Breach> {
        self.storm()?;
        (self.noise, self.crashes_in_commit) = (0, false);
        self.note(format_args!("the storm is over"));
        for phone in &mut self.phones {
            phone.no_signal_until = START;
        }
        self.converge()?;
        self.play_on()?;
        self.go_home()?;

        let platter = self.disk.platter();
        for (id, stored) in &platter.durable.matches {
            let Some(outcome) = platter.durable.endings.get(id) else {
                return Err(Breach(Rule::GamesEnd, format!("{id} has no ending")));
            };
            let by_move = stored
                .log
                .inputs
                .last()
                .is_some_and(|last| last.chosen.is_some());
            let of_game = self.counts.of_game(&stored.log.setup.game);
            of_game.matches += 1;
            of_game.played_out += u64::from(outcome.is_some() && by_move);
        }
        Ok(Counts {
            failed_commits: platter.failed_commits,
            digest: self.digest.finish(),
            ..self.counts
        })
    }

    fn storm(&mut self) -> Result<(), Breach> {
        let (mut habits, kinds) = (Habits::new(), Mischief::some_kinds());
        let (pace, misfortune) = (dice::one_of([60, 300, 1_500]), dice::one_of([4, 10, 20]));
        let mut acts = dice::one_of(ACTS_IN_STORM);
        for _ in 0..acts * LOOKS_FOR_AN_ACT {
            self.wait(millis(0..pace))?;
            let phone = dice::below(self.phones.len());
            let state = self.phones[phone].client.state();
            // Mostly, people wait while the app says that it is reconnecting.
            if state.connection != Connection::Online && chance(80) {
                self.wait(millis(0..500))?;
                continue;
            }
            let codes = match state.room.is_none() || chance(30) {
                true => self.codes(),
                false => Vec::new(),
            };
            let Some(command) = habits.act(&state, &codes) else {
                continue;
            };
            self.act(phone, &state, command);
            if let Some(&mischief) = dice::pick(&kinds).filter(|_| chance(misfortune)) {
                self.wait(millis(0..pace))?;
                self.suffer(mischief);
            }
            acts -= 1;
            if acts == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Bots and turn clocks may still be moving, so it is enough to agree at some quiet moment.
    fn converge(&mut self) -> Result<(), Breach> {
        let (deadline, mut pause) = (time::now() + PATIENCE, 200);
        let mut complaint = Breach(Rule::ClientsConverge, "it was never quiet".to_owned());
        while time::now() < deadline {
            self.wait(millis(1..pause))?;
            if self.network.next_arrival().is_none() && !self.disk.platter().is_busy() {
                match self.check_convergence() {
                    Ok(()) => return Ok(()),
                    Err(breach) => (complaint, pause) = (breach, 3_000.min(2 * pause)),
                }
            }
        }
        Err(complaint)
    }

    /// Every running game must take more moves. A dungeon need not end, so it is never played out.
    fn play_on(&mut self) -> Result<(), Breach> {
        let plays_out = dice::below(PLAYS_OUT) == 0;
        for room in self.codes() {
            let mut moved = (time::now(), self.moves_in(room));
            let (mut moves, mut phone) = (0, 0);
            loop {
                let states = self.phones.iter().map(|phone| phone.client.room());
                let mut inside = states.flatten().filter(|shown| shown.code == room);
                let Some(shown) = inside.find(|shown| shown.phase == Phase::Playing) else {
                    break;
                };
                if moves >= 1 && !(plays_out && shown.capacity.max.get() > 1) {
                    break;
                }
                let waited = time::now() - moved.0;
                ensure!(
                    waited < PATIENCE,
                    Rule::GamesEnd,
                    "the game in {room} is stuck"
                );
                ensure!(
                    moves < LONGEST_GAME,
                    Rule::GamesEnd,
                    "the game in {room} goes on for ever"
                );

                phone = (phone + 1) % self.phones.len();
                let state = self.phones[phone].client.state();
                let is_inside = state.room.as_ref().is_some_and(|shown| shown.code == room);
                if let Some(tap) = habits::tap(&state).filter(|_| is_inside) {
                    self.act(phone, &state, tap);
                }
                self.wait(millis(1..200))?;
                if self.moves_in(room) != moved.1 {
                    (moved, moves) = ((time::now(), self.moves_in(room)), moves + 1);
                }
            }
        }
        if plays_out { self.converge() } else { Ok(()) }
    }

    fn go_home(&mut self) -> Result<(), Breach> {
        for phone in &mut self.phones {
            phone.command(Command::StopEntering, &mut self.network);
            phone.command(Command::Request(ClientMessage::Leave {}), &mut self.network);
        }
        let deadline = time::now() + PATIENCE;
        while let Some(code) = self.open_room() {
            ensure!(
                time::now() < deadline,
                Rule::GamesEnd,
                "everyone left, and {code} stays open"
            );
            self.wait(Duration::from_millis(500))?;
        }
        Ok(())
    }

    fn open_room(&self) -> Option<RoomCode> {
        self.disk
            .platter()
            .durable
            .rooms()
            .first()
            .map(|room| room.code)
    }

    /// Each room that a phone shows, once.
    fn codes(&self) -> Vec<RoomCode> {
        let rooms = self.phones.iter().filter_map(|phone| phone.client.room());
        let mut codes: Vec<RoomCode> = rooms.map(|room| room.code).collect();
        codes.sort();
        codes.dedup();
        codes
    }

    fn moves_in(&self, room: RoomCode) -> Option<usize> {
        self.disk.platter().durable.inputs_in(room)
    }

    fn act(&mut self, phone: usize, state: &ClientState, command: Command) {
        let who = person(phone).id;
        self.note(format_args!("{who} does {command:?}"));
        match (&command, &state.sitting) {
            (Command::Play { turn, chosen }, Some(sitting)) => {
                self.audit
                    .note_tap(who, sitting.id.clone(), *turn, chosen.clone());
            }
            (Command::Say(text) | Command::SayToTeam(text), _) => {
                self.audit.note_line(text.as_str())
            }
            _ => {}
        }
        self.phones[phone].command(command, &mut self.network);
    }

    fn wait(&mut self, time: Duration) -> Result<(), Breach> {
        let end = time::now() + time;
        while let Some(next) = self.next_event().filter(|&next| next <= end) {
            time::set(next.max(time::now()));
            self.step()?;
        }
        time::set(end);
        Ok(())
    }

    fn next_event(&self) -> Option<Moment> {
        let of_host = (self.host.as_ref()).map_or(Some(self.restart_at), Host::next_wake);
        let of_phones = self.phones.iter().map(|phone| phone.client.next_wake());
        of_phones
            .chain([of_host, self.network.next_arrival()])
            .flatten()
            .min()
    }

    fn step(&mut self) -> Result<(), Breach> {
        if self.host.is_none() && time::now() >= self.restart_at {
            self.note(format_args!("the server starts"));
            self.host = Some(Host::start(Arc::clone(&self.disk), self.run.planted));
        }
        while let Some((socket, to, packet)) = self.network.arrive() {
            self.deliver(socket, to, packet);
        }
        for phone in &mut self.phones {
            phone.wake(&mut self.network);
        }
        let Some(host) = &mut self.host else {
            return Ok(());
        };
        let told = host.work(&mut self.network);

        let mut platter = self.disk.platter();
        for change in platter.journal.drain(..) {
            self.audit.note_stored(change, &mut self.counts)?;
        }
        for (to, message) in &told {
            self.audit.check(to, message, &platter)?;
        }
        if !platter.is_unanswered {
            self.audit.forget_earlier_positions();
        }
        let is_in_commit = platter.is_busy();
        drop(platter);
        if is_in_commit && self.crashes_in_commit && chance(40) {
            self.crashes_in_commit = false;
            self.crash();
        }
        Ok(())
    }

    fn deliver(&mut self, socket: SocketId, to: End, packet: Packet) {
        let phone = self.network.phone_on(socket);
        self.note(format_args!(
            "phone {phone}, socket {socket}, to {to:?}: {}",
            packet.text()
        ));
        (time::now().0, socket, packet.text().len()).hash(&mut self.digest);
        self.counts.frames += u64::from(matches!(packet, Packet::Frame(_)));
        if to == End::Phone {
            return self.phones[phone].receive(socket, packet, &mut self.network);
        }
        let Some(host) = &mut self.host else {
            if matches!(packet, Packet::Open) {
                self.network.cut(socket);
            }
            return;
        };
        // TCP loses or doubles no single frame, but the protocol promises that these would survive it.
        let copies = match &packet {
            Packet::Frame(frame) if frame.starts_with(r#"{"action":"move""#) => {
                1 + usize::from(chance(self.noise)) - usize::from(chance(self.noise))
            }
            Packet::Frame(frame) if frame.starts_with(r#"{"action":"chat""#) => {
                1 + usize::from(chance(self.noise))
            }
            Packet::Open if chance(self.noise) => {
                self.network.stall(socket, End::Host, millis(500..12_000));
                1
            }
            _ => 1,
        };
        host.throttled = self.noise;
        for packet in std::iter::repeat_n(packet, copies) {
            host.receive(socket, packet, &mut self.network);
        }
    }

    pub fn note(&self, what: fmt::Arguments<'_>) {
        if self.run.trace {
            eprintln!("{:>9.3} {what}", (time::now() - START).as_secs_f64());
        }
    }
}
