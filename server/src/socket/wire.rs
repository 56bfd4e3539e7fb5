//! Frames in and out of one socket, and the limits on its size, silence and speed.

use std::pin::Pin;

use futures_util::{SinkExt, StreamExt};
use parlour_table::protocol::ServerMessage;
use socket2::SockRef;
use tokio::io::{AsyncWriteExt, Join, join};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::time::{Instant, Sleep, sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::Outbox;
use super::outlet::Outlet;
use super::paced::Paced;
use crate::limits::{self, Rate, Waits};

// tungstenite allocates this up front; its 128 KiB default is 1.3 GB at 10,000 sockets.
const READ_BUFFER: usize = 1024;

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
    socket: WebSocketStream<Join<Paced<OwnedReadHalf>, Outlet>>,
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
        let (reading, writing) = stream.into_split();
        let stream = join(Paced::new(reading, bytes), Outlet::new(writing));
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_frame_size(Some(limits::FRAME_BYTES))
            .max_message_size(Some(limits::FRAME_BYTES));
        Self {
            socket: WebSocketStream::from_partially_read(stream, early, Role::Server, Some(config))
                .await,
            waits,
            last_heard: Instant::now(),
            alarm: Box::pin(sleep(waits.ping)),
        }
    }

    pub fn open_outbox(&self) -> Outbox {
        Outbox::Socket(self.outlet().feed())
    }

    /// Returns once the hall has sent something, or has dropped the outbox.
    pub fn first_word(&self) -> impl Future<Output = ()> + use<> {
        self.outlet().first_word()
    }

    /// The client's next request. Meanwhile it finishes the hall's writes and minds the silence.
    pub async fn receive(&mut self) -> Result<Frame, End> {
        loop {
            tokio::select! {
                // The hall comes first, so that nothing more is read from a replaced socket.
                biased;
                () = self.outlet().trouble() => {
                    let is_last = self.outlet().is_dismissed();
                    self.flush().await?;
                    if is_last {
                        return Err(DISMISSED);
                    }
                }
                read = self.socket.next() => {
                    self.last_heard = Instant::now();
                    match read.ok_or(End::Cut)?.map_err(end_for)? {
                        Message::Text(text) => return Ok(Frame::Text(text)),
                        Message::Binary(_) => return Ok(Frame::Binary),
                        // Flushing the pong keeps them from piling up for a peer that never reads.
                        Message::Ping(_) => self.flush().await?,
                        Message::Close(_) => return Err(End::ClosedByPeer),
                        Message::Pong(_) | Message::Frame(_) => {}
                    }
                }
                () = &mut self.alarm => self.mind_silence().await?,
            }
        }
    }

    pub async fn send(&mut self, message: ServerMessage) -> Result<(), End> {
        self.outlet().send(&[message]);
        self.flush().await
    }

    pub async fn end(mut self, end: End) {
        self.outlet().dismiss();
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
            let ping_frame = Message::Ping(Default::default());
            self.socket.feed(ping_frame).await.map_err(|_| End::Cut)?;
            self.flush().await?;
            next_ping = now + ping;
        }
        let next = next_ping.min(self.last_heard + silence);
        self.alarm.as_mut().reset(next);
        Ok(())
    }

    async fn flush(&mut self) -> Result<(), End> {
        match timeout(self.waits.silence, self.socket.flush()).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Cut),
        }
    }

    fn outlet(&self) -> &Outlet {
        self.socket.get_ref().writer()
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
