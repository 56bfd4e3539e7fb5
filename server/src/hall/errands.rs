//! What only a cluster asks of a hall, which there holds some of the store's rooms.

use parlour_table::{Moment, PlayerId, RoomCode, ShelvedRoom, StoredDaily, Table};

use super::Hall;

pub type Inspection = Box<dyn FnOnce(&mut Table, Moment) + Send + Sync>;

pub enum Errand {
    /// Brings the room into memory, if it is this node's.
    Load(RoomCode),
    Shelve(Vec<ShelvedRoom>),
    SuggestCode(RoomCode),
    LearnDaily(Box<StoredDaily>),
    Place(PlayerId, RoomCode),
    Withdraw(PlayerId, RoomCode),
    /// Runs once all before it is stored and told, and never if that fails.
    Inspect(Inspection),
}

impl Hall {
    pub(super) fn run_errand(&mut self, errand: Errand) {
        match errand {
            // The shelf has seen to it.
            Errand::Load(_) => {}
            Errand::Shelve(rooms) => self.shelve_adopted(rooms),
            Errand::SuggestCode(code) => self.table.suggest_code(code),
            Errand::LearnDaily(daily) => self.table.learn_daily(*daily),
            Errand::Place(player, code) => self.table.place(&player, code),
            Errand::Withdraw(player, code) => {
                (self.table).withdraw(self.clock.now(), &player, code, &mut self.effects);
                self.hold_deliveries();
            }
            Errand::Inspect(inspection) => self.batch.inspections.push(inspection),
        }
    }
}
