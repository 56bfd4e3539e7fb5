//! The floor: parse a small JSON move, send each of the room's four seats its own JSON view.
//! No rules, no storage, no heartbeat. usage: floor PORT single|multi
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Builder;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

#[derive(Deserialize)]
struct Hello {
    room: u32,
    seat: usize,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
struct Move {
    card: u8,
    target: u8,
    guess: u8,
}

#[derive(Clone, Copy, Serialize)]
struct Seat {
    discards: [u8; 2],
    out: bool,
}

#[derive(Serialize)]
struct View {
    seq: u64,
    turn: u64,
    you: usize,
    hand: [u8; 2],
    deck_count: u8,
    last_move: Move,
    seats: [Seat; 4],
}

#[derive(Default)]
struct Room {
    seq: u64,
    last_move: Move,
    outboxes: [Option<UnboundedSender<Message>>; 4],
}

impl Room {
    fn show(&self, you: usize) {
        let Some(outbox) = &self.outboxes[you] else {
            return;
        };
        let view = View {
            seq: self.seq,
            turn: self.seq % 4,
            you,
            hand: [3, 5],
            deck_count: 7,
            last_move: self.last_move,
            seats: [Seat {
                discards: [1, 4],
                out: false,
            }; 4],
        };
        let _ = outbox.send(Message::text(serde_json::to_string(&view).unwrap()));
    }
}

type Rooms = Arc<Mutex<HashMap<u32, Arc<Mutex<Room>>>>>;

async fn serve(stream: TcpStream, rooms: Rooms) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .write_buffer_size(0);
    // Boxed, so that the handshake's state does not stay in every connection's task.
    let handshake = Box::pin(tokio_tungstenite::accept_async_with_config(
        stream,
        Some(config),
    ));
    let mut socket = handshake.await.ok()?;
    let hello: Hello = serde_json::from_slice(&socket.next().await?.ok()?.into_data()).ok()?;
    let room = rooms.lock().unwrap().entry(hello.room).or_default().clone();
    let (outbox, mut queued) = unbounded_channel();
    {
        let mut room = room.lock().unwrap();
        *room.outboxes.get_mut(hello.seat)? = Some(outbox);
        room.show(hello.seat);
    }
    loop {
        tokio::select! {
            message = queued.recv() => socket.send(message?).await.ok()?,
            frame = socket.next() => {
                let played = serde_json::from_slice(&frame?.ok()?.into_data()).ok()?;
                let mut room = room.lock().unwrap();
                room.seq += 1;
                room.last_move = played;
                (0..4).for_each(|seat| room.show(seat));
            }
        }
    }
}

fn main() -> std::io::Result<()> {
    let args: Vec<String> = std::env::args().collect();
    let mut builder = match args[2].as_str() {
        "multi" => Builder::new_multi_thread(),
        _ => Builder::new_current_thread(),
    };
    builder.enable_io().build()?.block_on(async {
        let listener = TcpListener::bind(format!("127.0.0.1:{}", args[1])).await?;
        let rooms = Rooms::default();
        println!("ready");
        loop {
            tokio::spawn(serve(listener.accept().await?.0, rooms.clone()));
        }
    })
}
