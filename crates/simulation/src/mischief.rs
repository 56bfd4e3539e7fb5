//! What goes wrong. Each run leaves some kinds out, so that the rest get deeper.

use std::time::Duration;

use crate::dice::{self, chance, millis};
use crate::network::End;
use crate::phone::Phone;
use crate::time;
use crate::world::World;

#[derive(Clone, Copy, Debug)]
pub enum Mischief {
    Cut,
    Hang,
    Stall,
    LoseSignal,
    ReloadApp,
    Crash,
    FailDisk,
    /// Every machine sleeps, for up to long enough that rooms expire.
    Sleep,
}

impl Mischief {
    pub fn some_kinds() -> Vec<Self> {
        use Mischief::{Crash, Cut, FailDisk, Hang, LoseSignal, ReloadApp, Sleep, Stall};
        let usual = [Cut, Hang, Stall, LoseSignal, ReloadApp, Crash, FailDisk];
        let usual = usual.into_iter().filter(|_| chance(60));
        usual.chain(chance(15).then_some(Sleep)).collect()
    }
}

impl World {
    pub fn suffer(&mut self, mischief: Mischief) {
        let (victim, now) = (dice::below(self.phones.len()), time::now());
        self.note(format_args!("{mischief:?}, at phone {victim} if at any"));
        self.counts.mishaps += 1;
        match (mischief, self.phones[victim].socket) {
            (Mischief::Cut, Some(socket)) => self.network.cut(socket),
            (Mischief::Hang, Some(socket)) => {
                let ends: [&[End]; 3] = [&[End::Host], &[End::Phone], &[End::Host, End::Phone]];
                self.network.hang(socket, dice::one_of(ends));
            }
            (Mischief::Stall, Some(socket)) => {
                let to = dice::one_of([End::Host, End::Phone]);
                self.network.stall(socket, to, millis(500..12_000));
            }
            (Mischief::Cut | Mischief::Hang | Mischief::Stall, None) => {}
            (Mischief::LoseSignal, socket) => {
                self.phones[victim].no_signal_until = now + millis(1_000..70_000);
                socket
                    .into_iter()
                    .for_each(|socket| self.network.cut(socket));
            }
            (Mischief::ReloadApp, _) => {
                for socket in self.network.sockets_of(victim) {
                    self.network.cut(socket);
                }
                self.phones[victim] = Phone::new(victim);
            }
            (Mischief::Crash, _) if chance(50) => self.crashes_in_commit = true,
            (Mischief::Crash, _) => self.crash(),
            (Mischief::FailDisk, _) => {
                let mut platter = self.disk.platter();
                platter.writes_fail_until = now + millis(1..3_000);
                if chance(30) {
                    platter.reads_fail_until = now + millis(1..5_000);
                }
            }
            (Mischief::Sleep, _) => {
                let minutes = dice::one_of([15, 25 * 60, 15 * 24 * 60]);
                time::set(now + Duration::from_secs(60 * minutes));
            }
        }
    }

    /// A killed process has its sockets closed for it; a machine that loses power does not.
    pub fn crash(&mut self) {
        let Some(host) = self.host.take() else { return };
        self.note(format_args!("the server crashes"));
        let has_power = chance(70);
        for socket in host.sockets() {
            match has_power {
                true => self.network.cut(socket),
                false => self.network.hang(socket, &[End::Host, End::Phone]),
            }
        }
        self.counts.crashes += 1;
        self.counts.crashes_in_commit += u64::from(self.disk.platter().lose_power());
        self.restart_at = time::now() + millis(1..5_000);
    }
}
