//! All that outlives the process goes through [`Store`].

mod ending;
mod ladder;
mod pages;
mod people;
#[cfg(feature = "cluster")]
mod postgres;
mod sqlite;
mod stored;

use async_trait::async_trait;
use parlour_games::MatchLog;
use parlour_table::protocol::{
    Account, DailyBoard, Devices, ErrorCode, PlayerPage, Ranking, Refusal, Replay, Username,
};
use parlour_table::{
    Day, Face, MatchId, Moment, Name, Person, PlayerId, RoomCode, ShelvedRoom, StoredDaily,
    StoredRoom, Write,
};

pub use self::people::{Clash, Credentials, DailyTry, Export, ListedPlayer, NewAccount};
#[cfg(feature = "cluster")]
pub use self::postgres::{
    ConnectError, ImportError, Imported, Lease, NodeId, Peer, PostgresStore, Whereabouts,
};
pub use self::sqlite::{Backup, BackupError, OpenError, SqliteStore};
pub use crate::secret::TokenHash;

/// A method that returns `Ok` has made its change durable; one that fails has changed nothing.
#[async_trait]
pub trait Store: Send + Sync {
    /// Random, and the same for as long as the store lasts.
    async fn server_id(&self) -> Result<String, StoreError>;

    async fn add_player(&self, new: Person, token: TokenHash, at: Moment)
    -> Result<(), StoreError>;

    async fn player_with(&self, token: TokenHash) -> Result<Option<Person>, StoreError>;

    /// Puts off a guest's expiry.
    async fn note_seen(&self, player: PlayerId, at: Moment) -> Result<(), StoreError>;

    /// A player with no account who has surely not been seen since `then`.
    async fn guest_unseen_since(&self, then: Moment) -> Result<Option<PlayerId>, StoreError>;

    /// Replaces the player's earlier link, if there is one.
    async fn set_move_link(
        &self,
        player: PlayerId,
        link: TokenHash,
        expires: Moment,
    ) -> Result<(), StoreError>;

    /// Spends the link and gives its player `token`, as one step. `None` if no such link is live.
    async fn claim_move_link(
        &self,
        link: TokenHash,
        token: TokenHash,
        at: Moment,
    ) -> Result<Option<Person>, StoreError>;

    /// Returns the player as they now are.
    async fn restyle(&self, player: PlayerId, change: Restyle) -> Result<Person, StoreError>;

    /// The JPEG that is served at this path.
    async fn avatar(&self, path: String) -> Result<Option<Vec<u8>>, StoreError>;

    /// Stores all of the writes or none. Each must be the next in its room's sequence. A match
    /// that ends is counted in its players' statistics and ratings in the same step.
    async fn commit(&self, writes: Vec<Write>) -> Result<(), StoreError>;

    async fn open_rooms(&self) -> Result<Vec<RoomCode>, StoreError>;

    /// The open rooms whose state can be read, the least recently written first.
    async fn shelved_rooms(&self) -> Result<Vec<ShelvedRoom>, StoreError>;

    /// The open rooms whose state holds the player's id anywhere.
    async fn rooms_mentioning(&self, player: PlayerId) -> Result<Vec<RoomCode>, StoreError>;

    async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError>;

    /// Every game's days from `first` on.
    async fn dailies_from(&self, first: Day) -> Result<Vec<StoredDaily>, StoreError>;

    /// It has the seed and the matches' ids even while the day runs.
    async fn daily_board(
        &self,
        game: String,
        day: Day,
        caller: Option<PlayerId>,
    ) -> Result<DailyBoard, StoreError>;

    /// `None` unless this is a daily match with an outcome.
    async fn day_of_finished(&self, id: MatchId) -> Result<Option<Day>, StoreError>;

    async fn match_log(&self, id: MatchId) -> Result<MatchLog, StoreError>;

    async fn account(&self, player: PlayerId) -> Result<Account, StoreError>;

    async fn add_account(
        &self,
        new: NewAccount,
        at: Moment,
    ) -> Result<Result<(), Clash>, StoreError>;

    async fn credentials_named(
        &self,
        username: Username,
    ) -> Result<Option<Credentials>, StoreError>;

    /// `None` for a guest.
    async fn credentials_of(&self, player: PlayerId) -> Result<Option<Credentials>, StoreError>;

    /// Gives the player `token`. `None` if their password has changed since it was proven.
    async fn sign_in(
        &self,
        proven: Credentials,
        token: TokenHash,
        at: Moment,
    ) -> Result<Option<Person>, StoreError>;

    /// Also ends every token but `own`, and returns those. `None` as for [`Store::sign_in`].
    async fn change_password(
        &self,
        proven: Credentials,
        password_hash: String,
        own: TokenHash,
    ) -> Result<Option<Vec<TokenHash>>, StoreError>;

    /// Returns the tokens that it ended. The player's move link ends too.
    async fn sign_out(
        &self,
        player: PlayerId,
        own: TokenHash,
        devices: Devices,
    ) -> Result<Vec<TokenHash>, StoreError>;

    /// Also ends the player's move link and all their tokens, and returns the player and those
    /// tokens. `None` if there is no such account.
    async fn reset_password(
        &self,
        username: Username,
        password_hash: String,
    ) -> Result<Option<(PlayerId, Vec<TokenHash>)>, StoreError>;

    async fn listed_player(&self, player: PlayerId) -> Result<Option<ListedPlayer>, StoreError>;

    /// The next players in the order of their ids.
    async fn list_players(
        &self,
        after: Option<PlayerId>,
        most: usize,
    ) -> Result<Vec<ListedPlayer>, StoreError>;

    async fn export(&self, player: PlayerId, today: Day) -> Result<Export, StoreError>;

    /// The player must have left their room.
    async fn delete_player(&self, player: PlayerId) -> Result<(), StoreError>;

    async fn player_page(
        &self,
        player: PlayerId,
        caller: Option<PlayerId>,
        today: Day,
    ) -> Result<Option<PlayerPage>, StoreError>;

    async fn ranking(&self, game: String, caller: Option<PlayerId>) -> Result<Ranking, StoreError>;

    /// `None` unless the match has an outcome and, if it is a daily match, a day before `today`.
    async fn replay(&self, id: MatchId, today: Day) -> Result<Option<Replay>, StoreError>;
}

pub enum Restyle {
    /// `None` keeps what is there.
    Profile {
        name: Option<Name>,
        face: Option<Face>,
    },
    /// Deletes the earlier photo, if there is one.
    Avatar(Option<Avatar>),
}

pub struct Avatar {
    pub path: String,
    pub jpeg: Vec<u8>,
}

/// Its text goes to the log, so it never quotes what is stored.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("write {sequence} of room {room} is not the next one")]
    OutOfSequence { room: RoomCode, sequence: u64 },
    /// Trying again will not help.
    #[error("the stored data is damaged: {0}")]
    Damaged(String),
    #[error("the store failed: {0}")]
    Unavailable(String),
    #[error("the data folder's disk is full")]
    Full,
}

impl StoreError {
    /// Logs the cause. Only a full disk is named to the player, who may be the one to clear it.
    pub(crate) fn into_refusal(self) -> Refusal {
        tracing::error!(cause = %self, "a request was refused");
        let message = match self {
            Self::Full => {
                "The server's disk is full, so nothing changed. Try again once it has room."
            }
            _ => "The server's storage failed, so nothing changed. Try again.",
        };
        Refusal::new(ErrorCode::StorageFailed, message)
    }

    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Unavailable(_) | Self::Full)
    }
}
