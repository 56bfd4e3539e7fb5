//! Each viewer's last few events, so that catching up need not replay a long match every time.

use std::collections::{HashMap, VecDeque};

use parlour_games::{Json, Told, Viewer};

use crate::limits::RECENT_EVENTS;

/// Holds only viewers who have had to catch up, so most matches pay nothing for it.
#[derive(Default)]
pub(super) struct Recent(HashMap<Viewer, Tail>);

#[derive(Clone, Default)]
pub(super) struct Tail {
    /// How many of the viewer's events come before these.
    pub first: usize,
    pub events: VecDeque<Json>,
}

impl Recent {
    /// `history` gives all of the viewer's events, and is called only the first time.
    pub fn of(
        &mut self,
        viewer: Viewer,
        history: impl FnOnce() -> Option<Vec<Json>>,
    ) -> Option<Tail> {
        if let Some(known) = self.0.get(&viewer) {
            return Some(known.clone());
        }
        let mut tail = Tail::default();
        history()?.into_iter().for_each(|event| tail.push(event));
        self.0.insert(viewer, tail.clone());
        Some(tail)
    }

    pub fn note(&mut self, events: &[Told<Json>]) {
        for (&viewer, tail) in &mut self.0 {
            let seen = events.iter().filter(|told| told.audience.includes(viewer));
            seen.for_each(|told| tail.push(told.event.clone()));
        }
    }
}

impl Tail {
    fn push(&mut self, event: Json) {
        if self.events.len() == RECENT_EVENTS {
            self.events.pop_front();
            self.first += 1;
        }
        self.events.push_back(event);
    }
}
