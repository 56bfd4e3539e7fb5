//! The embedded store: one SQLite file in a data folder.

mod accounts;
mod backup;
mod dailies;
mod folder;
mod guests;
mod ladder;
mod matches;
mod move_links;
mod personal_data;
mod players;
mod ratings;
mod replays;
mod results;
mod rooms;
mod schema;
mod statistics;
#[cfg(feature = "cluster")]
mod still;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use async_trait::async_trait;
use parlour_games::MatchLog;
use parlour_table::protocol::{
    Account, DailyBoard, Devices, PlayerPage, Ranking, Replay, Username,
};
use parlour_table::{
    Day, MatchId, Moment, Person, PlayerId, RoomCode, ShelvedRoom, StoredDaily, StoredRoom, Write,
};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use tokio::sync::Mutex;

pub use self::backup::{Backup, BackupError};
use self::folder::FolderLock;
#[cfg(feature = "cluster")]
pub(super) use self::still::Still;
use super::{
    Clash, Credentials, Export, ListedPlayer, NewAccount, Restyle, Store, StoreError, TokenHash,
};

const DATABASE: &str = "parlour.sqlite3";

pub struct SqliteStore(Arc<Mutex<Database>>);

struct Database {
    connection: Connection,
    // Declared last, so that it is released after the connection has closed.
    _lock: FolderLock,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot write to the data folder {folder}: {cause}")]
    Unwritable { folder: PathBuf, cause: io::Error },
    #[error("another server is using the data folder {0}")]
    InUse(PathBuf),
    #[error(
        "the database {file} is damaged ({cause}). It was left as it is: restore a backup, \
         or move it away to start afresh"
    )]
    Damaged { file: PathBuf, cause: String },
    #[error("{0} is not a Parlour database. It was left as it is")]
    Foreign(PathBuf),
    #[error(
        "the database {file} is in format {found}, which is newer than this server's format \
         {ours}. It was left as it is: update the server"
    )]
    Newer {
        file: PathBuf,
        found: i64,
        ours: i64,
    },
    #[error("cannot open the database {file}: {cause}")]
    Unavailable { file: PathBuf, cause: String },
}

impl SqliteStore {
    /// Creates the folder and the database if need be, and holds the folder until dropped.
    pub async fn open(folder: &Path) -> Result<Self, OpenError> {
        let (folder, file) = (folder.to_owned(), folder.join(DATABASE));
        let opening = tokio::task::spawn_blocking(move || {
            let _lock = FolderLock::take(&folder)?;
            let connection = schema::open(&folder.join(DATABASE))?;
            Ok(Self(Arc::new(Mutex::new(Database { connection, _lock }))))
        });
        opening.await.map_err(|cause| OpenError::Unavailable {
            file,
            cause: cause.to_string(),
        })?
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        // Waiting for the lock here keeps the store to one blocking thread, in arrival order.
        let mut database = Arc::clone(&self.0).lock_owned().await;
        tokio::task::spawn_blocking(move || work(&mut database.connection))
            .await
            .map_err(|cause| StoreError::Unavailable(cause.to_string()))?
    }

    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.read(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
        .await
    }
}

#[async_trait]
impl Store for SqliteStore {
    async fn server_id(&self) -> Result<String, StoreError> {
        self.read(|db| Ok(db.query_row("SELECT id FROM server", [], |row| row.get(0))?))
            .await
    }

    async fn add_player(
        &self,
        new: Person,
        token: TokenHash,
        at: Moment,
    ) -> Result<(), StoreError> {
        self.write(move |db| Ok(players::add(db, &new, token, at)?))
            .await
    }

    async fn player_with(&self, token: TokenHash) -> Result<Option<Person>, StoreError> {
        self.read(move |db| Ok(players::with_token(db, token)?))
            .await
    }

    async fn note_seen(&self, player: PlayerId, at: Moment) -> Result<(), StoreError> {
        self.write(move |db| Ok(guests::note_seen(db, &player, at)?))
            .await
    }

    async fn guest_unseen_since(&self, then: Moment) -> Result<Option<PlayerId>, StoreError> {
        self.read(move |db| Ok(guests::unseen_since(db, then)?))
            .await
    }

    async fn set_move_link(
        &self,
        player: PlayerId,
        link: TokenHash,
        expires: Moment,
    ) -> Result<(), StoreError> {
        self.write(move |db| Ok(move_links::set(db, &player, link, expires)?))
            .await
    }

    async fn claim_move_link(
        &self,
        link: TokenHash,
        token: TokenHash,
        at: Moment,
    ) -> Result<Option<Person>, StoreError> {
        self.write(move |db| Ok(move_links::claim(db, link, token, at)?))
            .await
    }

    async fn restyle(&self, player: PlayerId, change: Restyle) -> Result<Person, StoreError> {
        self.write(move |db| Ok(players::restyle(db, &player, change)?))
            .await
    }

    async fn avatar(&self, path: String) -> Result<Option<Vec<u8>>, StoreError> {
        self.read(move |db| Ok(players::avatar(db, &path)?)).await
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<(), StoreError> {
        self.write(move |db| writes.iter().try_for_each(|write| rooms::apply(db, write)))
            .await
    }

    async fn open_rooms(&self) -> Result<Vec<RoomCode>, StoreError> {
        self.read(|db| rooms::codes(db)).await
    }

    async fn shelved_rooms(&self) -> Result<Vec<ShelvedRoom>, StoreError> {
        self.read(|db| Ok(rooms::shelved(db)?)).await
    }

    async fn rooms_mentioning(&self, player: PlayerId) -> Result<Vec<RoomCode>, StoreError> {
        self.read(move |db| Ok(rooms::mentioning(db, &player)?))
            .await
    }

    async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        self.read(move |db| rooms::load(db, code)).await
    }

    async fn dailies_from(&self, first: Day) -> Result<Vec<StoredDaily>, StoreError> {
        self.read(move |db| dailies::from(db, first)).await
    }

    async fn daily_board(
        &self,
        game: String,
        day: Day,
        caller: Option<PlayerId>,
    ) -> Result<DailyBoard, StoreError> {
        self.read(move |db| dailies::board(db, game, day, caller.as_ref()))
            .await
    }

    async fn day_of_finished(&self, id: MatchId) -> Result<Option<Day>, StoreError> {
        self.read(move |db| dailies::day_of_finished(db, &id)).await
    }

    async fn match_log(&self, id: MatchId) -> Result<MatchLog, StoreError> {
        self.read(move |db| Ok(matches::load(db, id)?.log)).await
    }

    async fn account(&self, player: PlayerId) -> Result<Account, StoreError> {
        self.read(move |db| Ok(accounts::describe(db, player)?))
            .await
    }

    async fn add_account(
        &self,
        new: NewAccount,
        at: Moment,
    ) -> Result<Result<(), Clash>, StoreError> {
        self.write(move |db| Ok(accounts::add(db, &new, at)?)).await
    }

    async fn credentials_named(
        &self,
        username: Username,
    ) -> Result<Option<Credentials>, StoreError> {
        self.read(move |db| Ok(accounts::named(db, &username)?))
            .await
    }

    async fn credentials_of(&self, player: PlayerId) -> Result<Option<Credentials>, StoreError> {
        self.read(move |db| Ok(accounts::of_player(db, &player)?))
            .await
    }

    async fn sign_in(
        &self,
        proven: Credentials,
        token: TokenHash,
        at: Moment,
    ) -> Result<Option<Person>, StoreError> {
        self.write(move |db| Ok(accounts::sign_in(db, &proven, token, at)?))
            .await
    }

    async fn change_password(
        &self,
        proven: Credentials,
        password_hash: String,
        own: TokenHash,
    ) -> Result<Option<Vec<TokenHash>>, StoreError> {
        self.write(move |db| Ok(accounts::change_password(db, &proven, &password_hash, own)?))
            .await
    }

    async fn sign_out(
        &self,
        player: PlayerId,
        own: TokenHash,
        devices: Devices,
    ) -> Result<Vec<TokenHash>, StoreError> {
        self.write(move |db| Ok(accounts::sign_out(db, &player, own, devices)?))
            .await
    }

    async fn reset_password(
        &self,
        username: Username,
        password_hash: String,
    ) -> Result<Option<(PlayerId, Vec<TokenHash>)>, StoreError> {
        self.write(move |db| Ok(accounts::reset_password(db, &username, &password_hash)?))
            .await
    }

    async fn listed_player(&self, player: PlayerId) -> Result<Option<ListedPlayer>, StoreError> {
        self.read(move |db| Ok(players::listed(db, &player)?)).await
    }

    async fn list_players(
        &self,
        after: Option<PlayerId>,
        most: usize,
    ) -> Result<Vec<ListedPlayer>, StoreError> {
        self.read(move |db| Ok(players::list(db, after.as_ref(), most)?))
            .await
    }

    async fn export(&self, player: PlayerId, today: Day) -> Result<Export, StoreError> {
        self.read(move |db| Ok(personal_data::export(db, &player, today)?))
            .await
    }

    async fn delete_player(&self, player: PlayerId) -> Result<(), StoreError> {
        self.write(move |db| Ok(personal_data::delete(db, &player)?))
            .await?;
        // The log still holds the pages as they were. If this fails, later writes go over them.
        let emptied = self.read(|db| Ok(personal_data::empty_log(db)?));
        if let Err(cause) = emptied.await {
            tracing::error!(%cause, "the log was not emptied after a deletion");
        }
        Ok(())
    }

    async fn player_page(
        &self,
        player: PlayerId,
        caller: Option<PlayerId>,
        today: Day,
    ) -> Result<Option<PlayerPage>, StoreError> {
        self.read(move |db| Ok(statistics::page(db, &player, caller.as_ref(), today)?))
            .await
    }

    async fn ranking(&self, game: String, caller: Option<PlayerId>) -> Result<Ranking, StoreError> {
        self.read(move |db| Ok(ratings::ranking(db, game, caller.as_ref())?))
            .await
    }

    async fn replay(&self, id: MatchId, today: Day) -> Result<Option<Replay>, StoreError> {
        self.read(move |db| replays::load(db, id, today)).await
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(cause: rusqlite::Error) -> Self {
        match cause.sqlite_error_code() {
            // With no code, SQLite answered and the row was missing or of the wrong shape.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(cause.to_string())
            }
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(_) => Self::Unavailable(cause.to_string()),
        }
    }
}
