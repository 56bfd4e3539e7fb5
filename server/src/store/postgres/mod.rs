//! The cluster's store: one PostgreSQL database that all nodes use at once.

mod accounts;
mod address;
mod batch;
mod cell;
mod commit;
mod dailies;
mod failure;
mod import;
mod ladder;
mod lease;
mod matches;
mod move_links;
mod ownership;
mod personal_data;
mod players;
mod pool;
mod results;
mod room_writes;
mod rooms;
mod row;
mod schema;
mod session;
mod statistics;
mod tls;

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use deadpool_postgres::Pool;
use parlour_games::{MatchLog, Seed};
use parlour_table::protocol::{
    Account, DailyBoard, Devices, PlayerPage, Ranking, Replay, Username,
};
use parlour_table::{
    Day, MatchId, Moment, Person, PlayerId, RoomCode, ShelvedRoom, StoredDaily, StoredRoom, Write,
};

use self::address::Address;
pub use self::import::{ImportError, Imported};
pub use self::lease::{Lease, NodeId, Peer, Whereabouts};
use self::session::Session;
use super::{
    Clash, Credentials, Export, ListedPlayer, NewAccount, Restyle, Store, StoreError, TokenHash,
};

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Unlike [`Store`]'s promise, a write that fails while its COMMIT is on the way may have been made.
#[derive(Clone)]
pub struct PostgresStore {
    address: Arc<Address>,
    shared: Pool,
    for_hall: Pool,
    /// Whose rooms it writes. With none, it writes only orphans.
    node: Option<NodeId>,
}

/// `place` is the host, port and database. None of these holds the password.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(
        "the database's URL cannot be read: {0}. Write it as postgres://USER:PASSWORD@HOST/DATABASE"
    )]
    Url(String),
    #[error("the database's certificate cannot be checked: {0}")]
    Certificates(String),
    #[error("cannot use the database at {place}: {cause}")]
    Unavailable { place: String, cause: String },
    #[error(
        "the database at {place} is not a Parlour database. It was left as it is: choose an empty one"
    )]
    Foreign { place: String },
    #[error(
        "the database at {place} is encoded in {encoding}, which cannot hold every name. Create it with ENCODING 'UTF8'"
    )]
    Encoding { place: String, encoding: String },
    #[error(
        "the database at {place} is in format {found}, which is newer than this server's format \
         {ours}. It was left as it is: update the server"
    )]
    Newer {
        place: String,
        found: usize,
        ours: usize,
    },
}

impl ConnectError {
    fn failed(place: &str, cause: StoreError) -> Self {
        let cause = match cause {
            StoreError::Unavailable(cause) => cause,
            StoreError::Full => "its disk is full".to_owned(),
            other => other.to_string(),
        };
        let place = place.to_owned();
        Self::Unavailable { place, cause }
    }
}

impl PostgresStore {
    /// Takes a `postgres://` URL. An empty database is given Parlour's tables.
    pub async fn open(url: &str) -> Result<Self, ConnectError> {
        let address = Arc::new(Address::parse(url)?);
        let (shared, place) = (pool::pool(&address, pool::SHARED), address.place());
        let db = Session::open(&shared).await;
        schema::adopt(
            db.map_err(|cause| ConnectError::failed(&place, cause))?,
            &place,
        )
        .await?;
        Ok(Self {
            address,
            for_hall: shared.clone(),
            shared,
            node: None,
        })
    }

    /// Open rooms by the length of their code.
    pub async fn codes_in_use(&self) -> Result<BTreeMap<usize, usize>> {
        rooms::by_length(&mut self.session().await?).await
    }

    pub async fn has_room(&self, code: RoomCode) -> Result<bool> {
        rooms::exists(&mut self.session().await?, code).await
    }

    /// The day's seed becomes `fresh` if it has none. `players` is this one, if they have begun.
    pub async fn daily_for(
        &self,
        game: String,
        day: Day,
        player: PlayerId,
        fresh: Seed,
    ) -> Result<StoredDaily> {
        dailies::for_player(&mut self.session().await?, game, day, player, fresh).await
    }

    async fn session(&self) -> Result<Session> {
        Session::open(&self.shared).await
    }

    async fn reading(&self) -> Result<Session> {
        let mut db = self.session().await?;
        db.begin_reading();
        Ok(db)
    }

    async fn writing(&self) -> Result<Session> {
        let mut db = self.session().await?;
        db.begin();
        Ok(db)
    }
}

#[async_trait]
impl Store for PostgresStore {
    async fn server_id(&self) -> Result<String> {
        let mut db = self.session().await?;
        db.get("SELECT id FROM server", Vec::new()).await
    }

    async fn add_player(&self, new: Person, token: TokenHash, at: Moment) -> Result<()> {
        let mut db = self.writing().await?;
        players::add(&mut db, &new, token, at);
        db.commit().await
    }

    async fn player_with(&self, token: TokenHash) -> Result<Option<Person>> {
        players::with_token(&mut self.session().await?, token).await
    }

    async fn note_seen(&self, player: PlayerId, at: Moment) -> Result<()> {
        players::note_seen(&mut self.session().await?, &player, at).await
    }

    async fn guest_unseen_since(&self, then: Moment) -> Result<Option<PlayerId>> {
        players::unseen_since(&mut self.session().await?, then).await
    }

    async fn set_move_link(
        &self,
        player: PlayerId,
        link: TokenHash,
        expires: Moment,
    ) -> Result<()> {
        let mut db = self.writing().await?;
        move_links::set(&mut db, &player, link, expires);
        db.commit().await
    }

    async fn claim_move_link(
        &self,
        link: TokenHash,
        token: TokenHash,
        at: Moment,
    ) -> Result<Option<Person>> {
        let mut db = self.writing().await?;
        let person = move_links::claim(&mut db, link, token, at).await?;
        db.commit().await.map(|()| person)
    }

    async fn restyle(&self, player: PlayerId, change: Restyle) -> Result<Person> {
        let mut db = self.writing().await?;
        let person = players::restyle(&mut db, &player, change).await?;
        db.commit().await.map(|()| person)
    }

    async fn avatar(&self, path: String) -> Result<Option<Vec<u8>>> {
        players::avatar(&mut self.session().await?, &path).await
    }

    async fn commit(&self, writes: Vec<Write>) -> Result<()> {
        let mut db = Session::open(&self.for_hall).await?;
        commit::commit(&mut db, self.node, &writes).await
    }

    async fn open_rooms(&self) -> Result<Vec<RoomCode>> {
        rooms::codes(&mut self.session().await?, self.node).await
    }

    async fn shelved_rooms(&self) -> Result<Vec<ShelvedRoom>> {
        rooms::shelved(&mut self.session().await?, self.node).await
    }

    async fn rooms_mentioning(&self, player: PlayerId) -> Result<Vec<RoomCode>> {
        rooms::mentioning(&mut self.session().await?, &player).await
    }

    async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>> {
        let Some(node) = self.node else {
            return rooms::load(&mut self.reading().await?, code).await;
        };
        ownership::load_own(&mut Session::open(&self.for_hall).await?, node, code).await
    }

    async fn dailies_from(&self, first: Day) -> Result<Vec<StoredDaily>> {
        dailies::from(&mut self.reading().await?, first).await
    }

    async fn daily_board(
        &self,
        game: String,
        day: Day,
        caller: Option<PlayerId>,
    ) -> Result<DailyBoard> {
        dailies::board(&mut self.reading().await?, game, day, caller.as_ref()).await
    }

    async fn day_of_finished(&self, id: MatchId) -> Result<Option<Day>> {
        dailies::day_of_finished(&mut self.session().await?, &id).await
    }

    async fn match_log(&self, id: MatchId) -> Result<MatchLog> {
        Ok(matches::load(&mut self.reading().await?, id).await?.log)
    }

    async fn account(&self, player: PlayerId) -> Result<Account> {
        accounts::describe(&mut self.session().await?, player).await
    }

    async fn add_account(&self, new: NewAccount, at: Moment) -> Result<Result<(), Clash>> {
        let mut db = self.writing().await?;
        match accounts::add(&mut db, &new, at).await? {
            Some(clash) => Ok(Err(clash)),
            None => db.commit().await.map(Ok),
        }
    }

    async fn credentials_named(&self, username: Username) -> Result<Option<Credentials>> {
        accounts::named(&mut self.session().await?, &username).await
    }

    async fn credentials_of(&self, player: PlayerId) -> Result<Option<Credentials>> {
        accounts::of_player(&mut self.session().await?, &player).await
    }

    async fn sign_in(
        &self,
        proven: Credentials,
        token: TokenHash,
        at: Moment,
    ) -> Result<Option<Person>> {
        let mut db = self.writing().await?;
        let person = accounts::sign_in(&mut db, &proven, token, at).await?;
        db.commit().await.map(|()| person)
    }

    async fn change_password(
        &self,
        proven: Credentials,
        password_hash: String,
        own: TokenHash,
    ) -> Result<Option<Vec<TokenHash>>> {
        let mut db = self.writing().await?;
        let ended = accounts::change_password(&mut db, &proven, &password_hash, own).await?;
        db.commit().await.map(|()| ended)
    }

    async fn sign_out(
        &self,
        player: PlayerId,
        own: TokenHash,
        devices: Devices,
    ) -> Result<Vec<TokenHash>> {
        let mut db = self.writing().await?;
        let ended = accounts::sign_out(&mut db, &player, own, devices).await?;
        db.commit().await.map(|()| ended)
    }

    async fn reset_password(
        &self,
        username: Username,
        password_hash: String,
    ) -> Result<Option<(PlayerId, Vec<TokenHash>)>> {
        let mut db = self.writing().await?;
        let ended = accounts::reset_password(&mut db, &username, &password_hash).await?;
        db.commit().await.map(|()| ended)
    }

    async fn listed_player(&self, player: PlayerId) -> Result<Option<ListedPlayer>> {
        players::listed(&mut self.session().await?, &player).await
    }

    async fn list_players(
        &self,
        after: Option<PlayerId>,
        most: usize,
    ) -> Result<Vec<ListedPlayer>> {
        players::list(&mut self.session().await?, after.as_ref(), most).await
    }

    async fn export(&self, player: PlayerId, today: Day) -> Result<Export> {
        personal_data::export(&mut self.reading().await?, &player, today).await
    }

    async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let mut db = self.writing().await?;
        personal_data::delete(&mut db, &player).await?;
        db.commit().await
    }

    async fn player_page(
        &self,
        player: PlayerId,
        caller: Option<PlayerId>,
        today: Day,
    ) -> Result<Option<PlayerPage>> {
        statistics::page(&mut self.reading().await?, &player, caller.as_ref(), today).await
    }

    async fn ranking(&self, game: String, caller: Option<PlayerId>) -> Result<Ranking> {
        statistics::ranking(&mut self.reading().await?, game, caller.as_ref()).await
    }

    async fn replay(&self, id: MatchId, today: Day) -> Result<Option<Replay>> {
        matches::replay(&mut self.reading().await?, id, today).await
    }
}
