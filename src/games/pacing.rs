//! Runs a [`Playback`] against the clock and the session.

use std::sync::Arc;
use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{Received, Sitting, sleep};

use super::playback::{Playback, Story};
use crate::replay;
use crate::session::{Room, STATE};

/// A table that opens this soon after its match began shows the deal.
const JUST_BEGUN: Duration = Duration::from_secs(2);
/// While other people wait, a screen this far behind speeds up; and this far behind, jumps.
const HURRY_WHEN_LATE_BY: Duration = Duration::from_secs(12);
const JUMP_WHEN_LATE_BY: Duration = Duration::from_secs(40);

/// Whether the table on screen is showing an event.
pub static IS_TELLING: GlobalSignal<bool> = Signal::global(|| false);

#[derive(Clone)]
pub struct Pacing<S: Story> {
    pub playback: Signal<Playback<S>>,
}

impl<S: Story> Copy for Pacing<S> {}

pub fn use_pacing<S: Story>(sitting: &Sitting) -> Pacing<S> {
    let playback = use_signal(|| opening::<S>(sitting));
    let pacing = Pacing { playback };

    let newest = use_memo(|| {
        STATE
            .read()
            .sitting
            .as_ref()
            .map(|sitting| sitting.latest().number)
    });
    use_effect(move || {
        let is_idle = playback.peek().event.is_none();
        if newest() > Some(playback.peek().playing.number) {
            if replay::is_open() {
                pacing.cut_to_latest();
            } else if is_idle {
                pacing.advance();
            }
        }
    });
    let is_telling = use_memo(move || playback.read().event.is_some());
    use_effect(move || *IS_TELLING.write() = is_telling());
    use_drop(|| *IS_TELLING.write() = false);

    let _showing = use_resource(move || async move {
        let Some(event) = playback.read().event.clone() else {
            return;
        };
        if let Some(cue) = S::cue(&event) {
            cue.play();
        }
        if let Some(wait) = pacing.time_for(&event) {
            sleep(wait).await;
            pacing.advance();
        }
    });
    pacing
}

/// Someone who is handed the device is shown what they missed; anyone else starts from now.
fn opening<S: Story>(sitting: &Sitting) -> Playback<S> {
    let you = sitting.room.you;
    let from = sitting.after(sitting.seen.unwrap_or(0).saturating_sub(1));
    let is_unseen = |first: &Received| match sitting.seen {
        Some(seen) => seen == 0,
        None => parlour_client::now() - first.at < JUST_BEGUN,
    };
    match from {
        Some(first) if first.events_before == 0 && is_unseen(first) => {
            Playback::from_the_deal(Arc::clone(first), you)
        }
        Some(last_seen) if sitting.seen.is_some() => Playback::after(Arc::clone(last_seen), you),
        _ => Playback::after(Arc::clone(sitting.latest()), you),
    }
}

impl<S: Story> Pacing<S> {
    pub fn advance(mut self) {
        let state = STATE.peek();
        let Some(sitting) = &state.sitting else {
            return;
        };
        if self.lateness() > JUMP_WHEN_LATE_BY {
            self.playback.set(Playback::after(
                Arc::clone(sitting.latest()),
                sitting.room.you,
            ));
        } else {
            self.playback
                .write()
                .advance(|number| sitting.after(number).cloned());
        }
    }

    /// A replay keeps up with its buttons: a step drops what was on show, and a jump shows nothing.
    fn cut_to_latest(mut self) {
        let Some(sitting) = STATE.peek().sitting.clone() else {
            return;
        };
        let latest = sitting.latest();
        let from = match latest.update.recent {
            None => sitting.after(latest.number.saturating_sub(2)),
            Some(_) => None,
        };
        let from = Arc::clone(from.unwrap_or(latest));
        self.playback.set(Playback::after(from, sitting.room.you));
        self.advance();
    }

    pub fn skip_to_pause(self) {
        while self
            .playback
            .peek()
            .event
            .as_ref()
            .is_some_and(|event| !S::is_pause(event))
        {
            self.advance();
        }
    }

    /// `None` for a result that nobody else is waiting on: it stays until tapped.
    fn time_for(self, event: &S::Event) -> Option<Duration> {
        let room = Room(STATE.peek().sitting.as_ref()?.room.clone());
        let usual = S::duration(event, room.you);
        match event {
            _ if S::is_pause(event) => is_shared(&room).then_some(usual),
            _ if self.lateness() > HURRY_WHEN_LATE_BY => Some(usual / 2),
            _ => Some(usual),
        }
    }

    /// How long the next update has waited to be shown. Bots do not mind waiting.
    fn lateness(self) -> Duration {
        let state = STATE.peek();
        let sitting = state
            .sitting
            .as_ref()
            .filter(|sitting| is_shared(&Room(sitting.room.clone())));
        let next = sitting.and_then(|sitting| sitting.after(self.playback.peek().playing.number));
        next.map_or(Duration::ZERO, |next| parlour_client::now() - next.at)
    }
}

/// Whether the game goes on without this player's taps.
pub fn is_shared(room: &Room) -> bool {
    room.quick || room.has_other_people() || replay::is_open()
}
