//! Deletes the guests who have stopped coming, as if they had asked.

use std::sync::Arc;

use tokio::time::sleep;

use crate::hall::Command;
use crate::limits::{self, BETWEEN_EXPIRIES, GUEST_LASTS};
use crate::server::Services;
use crate::store::StoreError;

/// It waits first, so that on a server that has long been off, players can come back in time.
pub async fn expire_guests(services: Arc<Services>) {
    loop {
        sleep(services.waits.expiry).await;
        // A failure is logged, and the next round tries again.
        while services.between_hellos(expire_one).await == Ok(true) {
            sleep(BETWEEN_EXPIRIES).await;
        }
    }
}

/// Returns whether there may be more.
async fn expire_one(services: Arc<Services>) -> Result<bool, StoreError> {
    let (store, now) = (&services.store, services.clock.now());
    let Some(guest) = store
        .guest_unseen_since(limits::before(now, GUEST_LASTS))
        .await?
    else {
        return Ok(false);
    };
    match services
        .ask_hall(|reply| Command::IsConnected(guest.clone(), reply))
        .await
    {
        Some(true) => store.note_seen(guest, now).await?,
        Some(false) => services.erase(guest).await?,
        None => return Ok(false),
    }
    Ok(true)
}
