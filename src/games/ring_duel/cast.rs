//! Who is who: events name creatures by id, and the dead are in no view.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use parlour_games::Seat;
use parlour_games::ring_duel::{Card, CreatureId, Event, RingDuel, Side, Target, View};
use serde_json::value::RawValue;

use super::card_text::name;
use crate::games::playback::parse;
use crate::session::Room;

#[derive(Clone, Default, PartialEq)]
pub struct Cast {
    creatures: Rc<HashMap<CreatureId, (Seat, Card)>>,
    /// The match's events that have been read, which are never parsed again.
    read: Range<usize>,
}

impl Cast {
    /// Adds the creatures in `view` and in `events`, which start at the match's event `first`.
    pub fn learn(&mut self, view: &View, first: usize, events: &[Arc<RawValue>]) {
        for seat in [Seat(0), Seat(1)] {
            for creature in &view.player(seat).creatures {
                self.note(creature.id, seat, creature.card);
            }
        }
        let read = std::mem::replace(&mut self.read, first..first + events.len());
        for (_, raw) in (first..)
            .zip(events)
            .filter(|(index, _)| !read.contains(index))
        {
            if let Event::Summoned {
                seat,
                creature,
                card,
            }
            | Event::Destroyed {
                seat,
                creature,
                card,
            }
            | Event::Returned {
                seat,
                creature,
                card,
                ..
            } = parse::<RingDuel>(raw)
            {
                self.note(creature, seat, card);
            }
        }
    }

    pub fn name(&self, target: Target, room: &Room) -> String {
        match target {
            Target::Creature(id) => (self.creatures.get(&id))
                .map_or_else(|| t!("duel-some-creature"), |&(_, card)| name(card)),
            Target::Player(seat) => room.object(seat),
            Target::Frodo => t!("duel-frodo"),
            Target::Ring => t!("duel-the-ring"),
        }
    }

    pub fn owner(&self, target: Target, view: &View) -> Option<Seat> {
        Some(match target {
            Target::Creature(id) => self.creatures.get(&id)?.0,
            Target::Player(seat) => seat,
            Target::Frodo => view.seat_of(Side::Fellowship),
            Target::Ring => view.seat_of(Side::Sauron),
        })
    }

    fn note(&mut self, id: CreatureId, seat: Seat, card: Card) {
        if !self.creatures.contains_key(&id) {
            Rc::make_mut(&mut self.creatures).insert(id, (seat, card));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use serde_json::value::to_raw_value;

    use super::*;

    fn summoned(id: u16) -> Arc<RawValue> {
        let event = json!({"type": "summoned", "seat": 1, "creature": id, "card": "orc"});
        to_raw_value(&event).unwrap().into()
    }

    #[test]
    fn later_and_earlier_events_are_read_and_none_is_read_twice() {
        let (mut cast, view) = (Cast::default(), View::default());
        cast.learn(&view, 5, &[summoned(1)]);
        // Were event 5 read again, it would bring in creature 9.
        cast.learn(&view, 4, &[summoned(2), summoned(9), summoned(3)]);
        let is_known = |id| {
            cast.owner(Target::Creature(CreatureId(id)), &view)
                .is_some()
        };
        assert_eq!([1, 2, 3, 9].map(is_known), [true, true, true, false]);
    }
}
