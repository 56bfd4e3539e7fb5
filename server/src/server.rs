use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use parlour_games::Rules;
use parlour_table::Name;
use tokio::net::TcpListener;
use tokio::sync::{RwLock, Semaphore, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::address::{Addresses, Proxies, Route, local_address};
use crate::connections::Connections;
use crate::expiry::expire_guests;
use crate::hall::{Command, Hall, Pulse};
use crate::limits::{self, Waits};
use crate::passwords::Passwords;
use crate::store::{OpenError, SqliteStore, Store, StoreError};
use crate::throttle::Throttles;
use crate::{Clock, Config, Operator, WebApp, http};

/// A running server. Dropping it stops it too, without waiting.
pub struct Server(pub(crate) Arc<Services>);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(
        "cannot listen on {0}: the port is already in use. Stop what uses it, or choose another"
    )]
    PortInUse(SocketAddr),
    #[error("cannot listen on {address}: {cause}")]
    Listen {
        address: SocketAddr,
        cause: io::Error,
    },
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What every socket and request shares.
pub(crate) struct Services {
    pub id: String,
    /// Whose device this is, when an app hosts.
    pub device: Option<Name>,
    pub store: Arc<dyn Store>,
    pub hall: mpsc::Sender<Command>,
    pub pulse: Pulse,
    /// Only a node of a cluster ever is.
    pub is_cut_off: AtomicBool,
    /// Held from reading or changing a player's looks or tokens until the hall is told, to keep the order.
    pub looks: RwLock<()>,
    pub addresses: Addresses,
    pub proxies: Proxies,
    pub connections: Connections,
    pub throttles: Arc<Throttles>,
    pub decoders: Arc<Semaphore>,
    pub passwords: Passwords,
    pub waits: Waits,
    pub web_app: WebApp,
    pub games: &'static [&'static dyn Rules],
    pub clock: Clock,
    pub tasks: TaskTracker,
    pub stop: CancellationToken,
    /// Follows `stop`, once the hall has given its last answers.
    pub drained: CancellationToken,
}

impl Services {
    /// `None` if the hall has stopped.
    pub async fn ask_hall<T>(&self, ask: impl FnOnce(oneshot::Sender<T>) -> Command) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.hall.send(ask(reply)).await.ok()?;
        answer.await.ok()
    }
}

impl Server {
    /// Returns once the port is open and the stored rooms can be returned to.
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let store = SqliteStore::open(&config.data).await?;
        Self::start_with_store(config, Arc::new(store)).await
    }

    /// Uses `store` in place of the data folder.
    pub async fn start_with_store(
        config: Config,
        store: Arc<dyn Store>,
    ) -> Result<Self, StartError> {
        let (listener, listen) = listen(config.listen).await?;
        let server = Self::start_unreachable(Config { listen, ..config }, store).await?;
        server.open_to_players(listener);
        Ok(server)
    }

    /// Opens no port, so that only its [`Operator`] can use it.
    pub async fn start_unreachable(
        config: Config,
        store: Arc<dyn Store>,
    ) -> Result<Self, StartError> {
        let (server, commands) = Self::assemble(config.clone(), Arc::clone(&store)).await?;
        let mut hall = Hall::new(&config, store, Arc::clone(&server.0.throttles));
        hall.restore_all().await?;
        hall.report_to(server.0.pulse.clone());
        server.depend_on(hall.run(commands, server.0.stop.clone()));
        Ok(server)
    }

    /// Also returns what its sockets and routes will ask of a hall.
    pub(crate) async fn assemble(
        config: Config,
        store: Arc<dyn Store>,
    ) -> Result<(Self, mpsc::Receiver<Command>), StoreError> {
        let throttles = Arc::new(Throttles::new(config.rates));
        let (sender, commands) = mpsc::channel(limits::QUEUED_COMMANDS);
        let services = Arc::new(Services {
            id: store.server_id().await?,
            store,
            hall: sender,
            pulse: Pulse::default(),
            is_cut_off: AtomicBool::new(false),
            looks: RwLock::default(),
            addresses: Addresses::new(config.listen, &config),
            proxies: Proxies(config.trusted_proxies),
            connections: Connections::new(
                config.max_connections,
                config.rates.map(|rates| rates.connections),
            ),
            device: config.nearby,
            throttles: Arc::clone(&throttles),
            decoders: Arc::new(Semaphore::new(limits::UPLOADS_DECODING)),
            passwords: Passwords::new(),
            waits: config.waits,
            web_app: config.web_app,
            games: config.games,
            clock: config.clock,
            tasks: TaskTracker::new(),
            stop: CancellationToken::new(),
            drained: CancellationToken::new(),
        });
        let Services { tasks, stop, .. } = &*services;
        tasks.spawn(stop.clone().run_until_cancelled_owned(prune(throttles)));
        Ok((Self(services), commands))
    }

    /// Without its table the server must not go on looking healthy.
    pub(crate) fn depend_on(&self, hall: impl Future<Output = ()> + Send + 'static) {
        let stop_with_hall = [&self.0.stop, &self.0.drained].map(|it| it.clone().drop_guard());
        self.0.tasks.spawn(async move {
            hall.await;
            drop(stop_with_hall);
        });
    }

    pub(crate) fn open_to_players(&self, listener: TcpListener) {
        let Services { tasks, stop, .. } = &*self.0;
        let expiring = expire_guests(Arc::clone(&self.0));
        tasks.spawn(stop.clone().run_until_cancelled_owned(expiring));
        tasks.spawn(http::serve(listener, Arc::clone(&self.0)));
    }

    pub fn operator(&self) -> Operator {
        Operator(Arc::clone(&self.0))
    }

    /// Random, and the same for as long as the data folder lasts.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// How many rooms are open, in any phase, whether or not anyone is connected. 0 after a fault.
    pub async fn open_rooms(&self) -> usize {
        self.0.ask_hall(Command::CountRooms).await.unwrap_or(0)
    }

    /// The address it is bound to, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.0.addresses.listener
    }

    /// Where a browser on this computer opens it, such as `http://127.0.0.1:8080`.
    pub fn local_address(&self) -> String {
        local_address(self.address())
    }

    /// Where others on the local network open it now, if they can.
    pub fn network_address(&self) -> Option<String> {
        self.0.addresses.on_network()
    }

    /// What a player on this computer is given for their invitations.
    pub fn invitation_address(&self) -> String {
        self.0.addresses.for_invitation(&Route::default())
    }

    /// Returns only if a fault stops the server.
    pub async fn failed(&self) {
        self.0.stop.cancelled().await;
    }

    /// Answers the requests that it has read, closes every socket, and frees the port and the data folder.
    pub async fn shutdown(self) {
        self.0.stop.cancel();
        self.0.tasks.close();
        self.0.tasks.wait().await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.stop.cancel();
    }
}

/// Returns a little while after `token` is cancelled.
pub(crate) async fn overdue(token: &CancellationToken) {
    token.cancelled().await;
    tokio::time::sleep(limits::LINGER).await;
}

pub(crate) async fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), StartError> {
    let failed = |cause: io::Error| match cause.kind() {
        io::ErrorKind::AddrInUse => StartError::PortInUse(address),
        _ => StartError::Listen { address, cause },
    };
    // On Unix tokio sets SO_REUSEADDR, so a killed server's old connections do not hold the port.
    let listener = TcpListener::bind(address).await.map_err(failed)?;
    let bound = listener.local_addr().map_err(failed)?;
    Ok((listener, bound))
}

async fn prune(throttles: Arc<Throttles>) {
    loop {
        tokio::time::sleep(limits::PRUNE_EVERY).await;
        throttles.prune();
    }
}
