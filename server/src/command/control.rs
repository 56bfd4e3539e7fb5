//! Carries an order to a running server. It listens on a loopback port, and leaves the port and a
//! random key in its data folder. Each side sends one JSON value and closes its half.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use axum::serve::Listener;
use parlour_server::Operator;
use parlour_server::store::TokenHash;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tempfile::NamedTempFile;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::Outcome;
use super::orders::Order;

const NOTE: &str = "control";
const ORDER_BYTES: u64 = 64 * 1024;
const ORDER_ARRIVES: Duration = Duration::from_secs(5);
const ORDERS_AT_ONCE: usize = 8;

#[derive(Serialize, Deserialize)]
struct Note {
    port: u16,
    key: String,
}

/// Takes orders until it is dropped.
pub struct Door {
    path: PathBuf,
    /// Locked, which tells it from the note of a server that died.
    _note: File,
    _answering: AbortOnDropHandle<()>,
}

impl Door {
    pub async fn open(data: &Path, operator: Operator) -> Outcome<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let mut key = [0; 32];
        getrandom::fill(&mut key).map_err(|cause| cause.to_string())?;
        let (port, key) = (listener.local_addr()?.port(), hex::encode(key));
        let wanted = TokenHash::of(&key);

        // On Unix only its owner can read it.
        let note = NamedTempFile::new_in(data)?;
        serde_json::to_writer(&note, &Note { port, key })?;
        note.as_file().lock_shared()?;
        let path = data.join(NOTE);
        Ok(Self {
            _note: note.persist(&path)?,
            path,
            _answering: AbortOnDropHandle::new(tokio::spawn(attend(listener, wanted, operator))),
        })
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

async fn attend(mut listener: TcpListener, key: TokenHash, operator: Operator) {
    let mut answering = JoinSet::new();
    loop {
        if answering.len() >= ORDERS_AT_ONCE {
            answering.join_next().await;
        }
        let (stream, _) = Listener::accept(&mut listener).await;
        answering.spawn(answer(stream, key, operator.clone()));
    }
}

async fn answer(mut stream: TcpStream, wanted: TokenHash, operator: Operator) -> io::Result<()> {
    let (mut sent, mut limited) = (Vec::new(), (&mut stream).take(ORDER_BYTES));
    timeout(ORDER_ARRIVES, limited.read_to_end(&mut sent)).await??;
    let (key, order): (String, Value) = serde_json::from_slice(&sent)?;
    if TokenHash::of(&key) != wanted {
        return Ok(());
    }
    let report = match Order::deserialize(order) {
        Ok(order) => order.carry_out(&operator).await,
        Err(_) => Err("the running server does not know that order. Restart it".into()),
    };
    let report = report.map_err(|cause| cause.to_string());
    stream.write_all(&serde_json::to_vec(&report)?).await
}

/// A node of a cluster keeps nothing else in its data folder.
pub fn has_note(data: &Path) -> bool {
    data.join(NOTE).exists()
}

/// `None` if no server is taking orders.
pub async fn ask(data: &Path, order: &Order) -> Outcome<Option<String>> {
    let path = data.join(NOTE);
    let note = read_live(&path).map_err(|cause| {
        let advice = "Run this as the user who runs the server";
        format!("cannot read {}: {cause}. {advice}", path.display())
    })?;
    let Some(Note { port, key }) = note else {
        return Ok(None);
    };
    let exchange = async {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        let sent = serde_json::to_vec(&(key, order))?;
        stream.write_all(&sent).await?;
        stream.shutdown().await?;
        let mut report = Vec::new();
        stream.read_to_end(&mut report).await?;
        io::Result::Ok(serde_json::from_slice::<Result<String, String>>(&report)?)
    };
    let report = exchange.await.map_err(|cause| {
        let advice = "Try again, on its machine and in its container if it has one";
        format!("the running server gave no answer ({cause}). {advice}")
    })?;
    Ok(Some(report?))
}

/// A dead server's port may be another program's by now.
fn read_live(path: &Path) -> io::Result<Option<Note>> {
    let file = match File::open(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    match file.try_lock() {
        Ok(()) => Ok(None),
        Err(TryLockError::WouldBlock) => Ok(Some(serde_json::from_reader(&file)?)),
        Err(TryLockError::Error(cause)) => Err(cause),
    }
}
