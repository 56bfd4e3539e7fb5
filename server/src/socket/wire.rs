//! Frames in and out of one socket, and the limits on its size, silence and speed.

use std::mem;
use std::pin::{Pin, pin};

use futures_util::{SinkExt, StreamExt};
use parlour_table::protocol::ServerMessage;
use socket2::SockRef;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::paced::Paced;
use crate::hall::Outbox;
use crate::limits::{self, Rate, Waits};

// tungstenite allocates this up front; its 128 KiB default is 1.3 GB at 10,000 sockets.
const READ_BUFFER: usize = 1024;
// Enough to send a `room` and an `update` in one system call.
const WRITE_BUFFER: usize = 2 * 1024;

/// Why a socket ends.
pub enum End {
    /// It broke, or its reader fell behind: a close frame would not get through.
    Cut,
    ClosedByPeer,
    Close(CloseCode, &'static str),
}

pub const STOPPING: End = End::Close(CloseCode::Away, "the server is stopping");
pub const DISMISSED: End = End::Close(CloseCode::Normal, "this socket is no longer the player's");
pub const NO_HELLO: End = End::Close(CloseCode::Policy, "no hello");

pub enum Frame {
    Text(Utf8Bytes),
    Binary,
}

pub struct Wire {
    socket: WebSocketStream<Paced<TcpStream>>,
    inbox: Option<mpsc::Receiver<Vec<ServerMessage>>>,
    /// What came from the hall while a write was blocked.
    backlog: Vec<ServerMessage>,
    waits: Waits,
    last_heard: Instant,
    /// Moved when it rings rather than at every frame.
    alarm: Pin<Box<Sleep>>,
}

impl Wire {
    /// `early` is what the client sent before the upgrade was complete.
    pub async fn new(stream: TcpStream, early: Vec<u8>, waits: Waits, bytes: Option<Rate>) -> Self {
        // It fails only if the peer has gone, which the first read finds too.
        let _ = SockRef::from(&stream).set_send_buffer_size(limits::SEND_BUFFER);
        let stream = Paced::new(stream, bytes);
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(WRITE_BUFFER)
            .max_frame_size(Some(limits::FRAME_BYTES))
            .max_message_size(Some(limits::FRAME_BYTES));
        Self {
            socket: WebSocketStream::from_partially_read(stream, early, Role::Server, Some(config))
                .await,
            inbox: None,
            backlog: Vec::new(),
            waits,
            last_heard: Instant::now(),
            alarm: Box::pin(sleep(waits.ping)),
        }
    }

    pub fn open_outbox(&mut self) -> Outbox {
        let (outbox, inbox) = mpsc::channel(limits::QUEUED_BATCHES);
        self.inbox = Some(inbox);
        outbox
    }

    /// Waits for one batch from the hall, and sends it.
    pub async fn relay(&mut self) -> Result<(), End> {
        let messages = next_batch(&mut self.inbox).await.ok_or(DISMISSED)?;
        self.send(messages).await
    }

    /// The client's next request. Meanwhile it relays the hall's messages and minds the silence.
    pub async fn receive(&mut self) -> Result<Frame, End> {
        loop {
            while !self.backlog.is_empty() {
                let backlog = mem::take(&mut self.backlog);
                self.send(backlog).await?;
            }
            tokio::select! {
                // The hall comes first, so that nothing more is read from a replaced socket.
                biased;
                batch = next_batch(&mut self.inbox) => self.send(batch.ok_or(DISMISSED)?).await?,
                read = self.socket.next() => {
                    self.last_heard = Instant::now();
                    match read.ok_or(End::Cut)?.map_err(end_for)? {
                        Message::Text(text) => return Ok(Frame::Text(text)),
                        Message::Binary(_) => return Ok(Frame::Binary),
                        // Flushing the pong keeps them from piling up for a peer that never reads.
                        Message::Ping(_) => self.write(None).await?,
                        Message::Close(_) => return Err(End::ClosedByPeer),
                        Message::Pong(_) | Message::Frame(_) => {}
                    }
                }
                () = &mut self.alarm => self.mind_silence().await?,
            }
        }
    }

    pub async fn send(&mut self, messages: Vec<ServerMessage>) -> Result<(), End> {
        let frames = messages.iter().map(ServerMessage::encode);
        self.write(frames.map(Message::text)).await
    }

    pub async fn end(mut self, end: End) {
        let frame = match end {
            End::Cut => return,
            End::ClosedByPeer => None,
            End::Close(code, reason) => Some(CloseFrame {
                code,
                reason: reason.into(),
            }),
        };
        let farewell = async {
            match frame {
                Some(frame) => self.socket.close(Some(frame)).await.ok()?,
                None => self.socket.flush().await.ok()?,
            }
            // Closing with bytes unread resets the connection, and the peer may lose the reason.
            let stream = self.socket.get_mut();
            stream.shutdown().await.ok()?;
            tokio::io::copy(stream, &mut tokio::io::sink()).await.ok()
        };
        let _ = timeout(limits::LINGER, Box::pin(farewell)).await;
    }

    async fn mind_silence(&mut self) -> Result<(), End> {
        let (now, Waits { ping, silence, .. }) = (Instant::now(), self.waits);
        let quiet = now - self.last_heard;
        if quiet >= silence {
            return Err(End::Close(CloseCode::Policy, "silent for too long"));
        }
        let mut next_ping = self.last_heard + ping;
        if quiet >= ping {
            self.write([Message::Ping(Default::default())]).await?;
            next_ping = now + ping;
        }
        let next = next_ping.min(self.last_heard + silence);
        self.alarm.as_mut().reset(next);
        Ok(())
    }

    /// A reader is behind only while it takes no bytes, so no burst can drop one that keeps up.
    async fn write(&mut self, frames: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let mut writing = pin!(async {
            for frame in frames {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await
        });
        let deadline = Instant::now() + self.waits.silence;
        loop {
            tokio::select! {
                biased;
                written = &mut writing => return written.map_err(|_| End::Cut),
                Some(batch) = next_batch(&mut self.inbox) => {
                    if self.backlog.len() >= limits::QUEUED_FRAMES {
                        return Err(End::Cut);
                    }
                    self.backlog.extend(batch);
                }
                () = sleep_until(deadline) => return Err(End::Cut),
            }
        }
    }
}

async fn next_batch(
    inbox: &mut Option<mpsc::Receiver<Vec<ServerMessage>>>,
) -> Option<Vec<ServerMessage>> {
    match inbox {
        Some(inbox) => inbox.recv().await,
        None => std::future::pending().await,
    }
}

fn end_for(cause: Error) -> End {
    match cause {
        Error::Capacity(_) => End::Close(CloseCode::Size, "the message is too large"),
        Error::Utf8(_) => End::Close(CloseCode::Invalid, "the text is not UTF-8"),
        Error::Protocol(_) => End::Close(CloseCode::Protocol, "the frame is malformed"),
        _ => End::Cut,
    }
}
