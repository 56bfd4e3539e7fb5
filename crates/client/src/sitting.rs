use std::collections::VecDeque;
use std::sync::Arc;

use parlour_table::protocol::{HistoryPage, RoomView, Update};
use parlour_table::{MatchId, Moment};
use serde_json::value::RawValue;

/// A screen that is further behind than this skips ahead.
const KEPT_UPDATES: usize = 64;
/// Every state copies the events, so past twice this many the older go. `history` gets them back.
const KEPT_EVENTS: usize = 1024;

/// One match as this player has seen it.
#[derive(Clone, Debug)]
pub struct Sitting {
    pub id: MatchId,
    /// The room with this match's seat numbers.
    pub room: Arc<RoomView>,
    /// On a shared device: the number of the last update that this player was shown, or 0.
    pub seen: Option<usize>,
    /// The first that was seen. A server that changed its deal later must not get to replace it.
    pub seed_hash: Option<String>,
    /// Never empty.
    updates: VecDeque<Arc<Received>>,
    /// An unbroken run of events up to the latest, starting at `first_event`.
    events: Vec<Arc<RawValue>>,
    first_event: usize,
}

#[derive(Debug)]
pub struct Received {
    /// Counts the match's updates from 1.
    pub number: usize,
    /// How many events of the match came before this update's. Those of a `fleeting` update are
    /// never counted.
    pub events_before: usize,
    pub at: Moment,
    pub update: Update,
}

impl Sitting {
    pub fn new(room: Arc<RoomView>, update: Update, now: Moment) -> Self {
        let mut sitting = Self {
            id: update.match_id.clone(),
            room,
            seen: None,
            seed_hash: None,
            updates: VecDeque::new(),
            events: Vec::new(),
            first_event: 0,
        };
        sitting.receive(update, now);
        sitting
    }

    pub fn latest(&self) -> &Arc<Received> {
        self.updates
            .back()
            .expect("a sitting starts with an update")
    }

    /// The oldest update still kept that came after this one.
    pub fn after(&self, number: usize) -> Option<&Arc<Received>> {
        self.updates
            .iter()
            .find(|received| received.number > number)
    }

    /// The known events among the match's first `count`, oldest first.
    pub fn events_up_to(&self, count: usize) -> &[Arc<RawValue>] {
        &self.events[..count
            .saturating_sub(self.first_event)
            .min(self.events.len())]
    }

    /// The `before` that would fetch older events, if there are any.
    pub fn earlier(&self) -> Option<usize> {
        (self.first_event > 0).then_some(self.first_event)
    }

    /// How many events of the match come before those that are known.
    pub fn first_event(&self) -> usize {
        self.first_event
    }

    pub fn receive(&mut self, update: Update, now: Moment) {
        if self.seed_hash.is_none() {
            self.seed_hash.clone_from(&update.seed_hash);
        }
        if let Some(page) = &update.recent {
            let overlaps = (self.first_event..=self.event_count()).contains(&page.first);
            if !overlaps {
                self.first_event = page.first;
            }
            self.events.truncate(page.first - self.first_event);
            self.events
                .extend(page.events.iter().cloned().map(Arc::from));
        }
        let events_before = self.event_count();
        if !update.fleeting {
            self.events
                .extend(update.events.iter().cloned().map(Arc::from));
        }
        if self.events.len() > 2 * KEPT_EVENTS {
            let surplus = self.events.len() - KEPT_EVENTS;
            self.events.drain(..surplus);
            self.first_event = self.first_event.saturating_add(surplus);
        }

        let number = self.updates.back().map_or(1, |last| last.number + 1);
        self.updates.push_back(Arc::new(Received {
            number,
            events_before,
            at: now,
            update,
        }));
        if self.updates.len() > KEPT_UPDATES {
            self.updates.pop_front();
        }
    }

    pub(crate) fn add_earlier(&mut self, page: HistoryPage) {
        let end = page.first.checked_add(page.events.len());
        if page.match_id == self.id && end == Some(self.first_event) {
            self.first_event = page.first;
            self.events
                .splice(..0, page.events.into_iter().map(Arc::from));
        }
    }

    fn event_count(&self) -> usize {
        self.first_event.saturating_add(self.events.len())
    }
}
