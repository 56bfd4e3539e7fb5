//! Brings the table back to what the store holds: at start-up, and after a commit fails.

use std::collections::BTreeSet;

use parlour_table::protocol::{ClientMessage, ErrorCode, LeftReason, ServerMessage};
use parlour_table::{Input, PlayerId, RestoreError, RoomCode, StoredRoom};

use super::{Batch, Hall};
use crate::limits;
use crate::store::StoreError;

impl Hall {
    pub async fn restore_all(&mut self) -> Result<(), StoreError> {
        self.shelve_stored().await?;
        self.restore_dailies().await
    }

    async fn restore_dailies(&mut self) -> Result<(), StoreError> {
        let today = self.table.today(self.clock.now());
        let stored = self.store.dailies_from(today).await?;
        self.table.restore_dailies(stored);
        Ok(())
    }

    /// Nothing else is served meanwhile: a player whose room is out could take a second seat.
    pub(super) async fn recover(&mut self, batch: Batch, cause: StoreError) {
        let withdrawn = self.lines.withdraw();
        let refusal = cause.into_refusal();
        for (caller, action) in batch.requests {
            if self.lines.is_current(&caller) {
                let refusal = ServerMessage::Error(refusal.clone().of_action(action));
                self.lines.hold(&caller.player, refusal);
            }
        }
        self.lines.release();

        // Restored rooms may write at once, as when a bot is to move, and would fail in a loop.
        self.hold_off().await;
        let mut adrift = BTreeSet::new();
        for &code in &batch.rooms {
            adrift.extend(self.table.forget(code));
        }
        for &code in &batch.rooms {
            self.reload(code).await;
        }
        if batch.starts_daily {
            self.reload_dailies().await;
        }

        for (player, mut messages) in withdrawn {
            messages.retain(outlives_batch);
            if let Some(ServerMessage::Welcome(welcome)) = messages.first_mut() {
                welcome.room = self.table.room_of(&player);
            }
            self.lines.send_now(&player, messages);
            adrift.insert(player);
        }
        for player in adrift {
            self.catch_up(player, &batch.rooms);
        }
        // Now, since the next batch may fail too, as it will if a bot tries its move again.
        if self.effects.writes.is_empty() {
            self.lines.release();
        }
        // Some may be for rooms that were not reloaded; the table ignores a stale answer.
        self.thinkers.take(self.effects.thinking.drain(..));
    }

    async fn hold_off(&mut self) {
        tokio::time::sleep(self.pause).await;
        self.pause = limits::STORE_PAUSE.1.min(2 * self.pause);
    }

    pub(super) async fn reload(&mut self, code: RoomCode) {
        loop {
            match self.store.room(code).await {
                Err(cause) if cause.may_pass() => {
                    tracing::error!(room = %code, %cause, "a room cannot be reloaded yet");
                    self.hold_off().await;
                }
                loaded => return self.restore(code, loaded),
            }
        }
    }

    /// Gives back the ranked match of a player whose start was not stored.
    async fn reload_dailies(&mut self) {
        while let Err(cause) = self.restore_dailies().await {
            tracing::error!(%cause, "the daily games cannot be reloaded");
            if !cause.may_pass() {
                return;
            }
            self.hold_off().await;
        }
    }

    fn restore(&mut self, code: RoomCode, loaded: Result<Option<StoredRoom>, StoreError>) {
        let restored = match loaded {
            Ok(None) => Ok(()),
            Ok(Some(stored)) => self
                .table
                .restore(self.clock.now(), stored, &mut self.effects)
                .map_err(without_quotations),
            Err(cause) => Err(cause.to_string()),
        };
        self.hold_deliveries();
        if let Err(cause) = restored {
            tracing::error!(room = %code, %cause, "a room cannot be loaded, and was set aside");
            self.table.reserve(code);
        }
    }

    fn catch_up(&mut self, player: PlayerId, reloaded: &BTreeSet<RoomCode>) {
        let Some(line) = self.lines.get(&player) else {
            return;
        };
        match (self.table.room_of(&player), line.shown_room) {
            (Some(code), _) if reloaded.contains(&code) => {}
            (Some(_), _) => self.feed(Input::Connected(line.person.clone())),
            (None, Some(code)) => self.watch_again(player, code),
            (None, None) => {}
        }
    }

    /// Watchers are not stored, so a reloaded room has lost them.
    fn watch_again(&mut self, player: PlayerId, code: RoomCode) {
        let watch = ClientMessage::Watch {
            code: code.to_string(),
            abandon: None,
        };
        let input = Input::Message(player.clone(), watch);
        self.table
            .handle(self.clock.now(), input, &mut self.effects);
        if self.table.room_of(&player).is_none() {
            self.effects.deliveries.retain(|sent| sent.to != player);
            let reason = LeftReason::Closed;
            self.lines.hold(&player, ServerMessage::Left { reason });
        }
        self.hold_deliveries();
    }
}

/// Whether the message came from the shell, and so says nothing of any room's unstored state.
fn outlives_batch(message: &ServerMessage) -> bool {
    match message {
        ServerMessage::Welcome(_) | ServerMessage::Profile { .. } => true,
        ServerMessage::Error(refusal) => refusal.code == ErrorCode::RateLimited,
        _ => false,
    }
}

/// serde quotes the value that it could not read, and that may be a line of chat.
fn without_quotations(cause: RestoreError) -> String {
    match cause {
        RestoreError::Unreadable(cause) => {
            format!("its state is malformed at column {}", cause.column())
        }
        other => other.to_string(),
    }
}
