//! Whether a player who came now could play.

use std::sync::atomic::Ordering;

use tokio::time::timeout;

use crate::hall::Command;
use crate::limits::UNREADY_AFTER_FAILURE;
use crate::server::Services;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NotReady {
    #[error("the server is stopping")]
    Stopping,
    #[error("the server's storage is failing")]
    StoreFailing,
    #[error("the server is too busy to answer")]
    Stalled,
    #[error("the server has lost touch with its cluster")]
    CutOff,
}

impl Services {
    pub async fn readiness(&self) -> Result<(), NotReady> {
        if self.stop.is_cancelled() {
            return Err(NotReady::Stopping);
        }
        if self.is_cut_off.load(Ordering::Relaxed) {
            return Err(NotReady::CutOff);
        }
        // It lapses, since a server that is sent no players has no write to prove itself by.
        let failed_at = self.pulse.read().failed_at;
        if failed_at.is_some_and(|at| self.clock.now() < at + UNREADY_AFTER_FAILURE) {
            return Err(NotReady::StoreFailing);
        }
        let probe = async {
            let id = self.store.server_id().await;
            id.map_err(|_| NotReady::StoreFailing)?;
            let answer = self.ask_hall(Command::CountRooms).await;
            answer.map(drop).ok_or(NotReady::Stopping)
        };
        let probed = timeout(self.waits.probe, probe).await;
        probed.unwrap_or(Err(NotReady::Stalled))
    }
}
