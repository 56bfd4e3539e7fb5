//! The sending half of a socket. The hall writes to it directly, and the socket's task is woken
//! only for what the system would not take: a task for each update cost more than the move itself.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::{io, mem};

use serde::Serialize;
use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::limits;

/// What a thread keeps of the buffers that it encodes in.
const SCRATCH_BYTES: usize = 16 * 1024;

/// The task's end. Each write is taken whole, so that the hall's frames never land inside another.
pub struct Outlet(Arc<Mutex<Queue>>);

/// The hall's end. Dropping it closes the socket, once all is sent.
pub struct Feed(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    /// `None` once it has broken, fallen behind or been dropped.
    stream: Option<OwnedWriteHalf>,
    /// The rest of a write that the system took only part of.
    going: Vec<u8>,
    /// What has come since.
    backlog: Vec<u8>,
    backlog_frames: usize,
    task: Option<Waker>,
    has_heard_hall: bool,
    /// Nothing more is taken from the hall.
    is_dismissed: bool,
}

impl Outlet {
    pub fn new(stream: OwnedWriteHalf) -> Self {
        Self(Arc::new(Mutex::new(Queue {
            stream: Some(stream),
            ..Queue::default()
        })))
    }

    pub fn feed(&self) -> Feed {
        Feed(Arc::clone(&self.0))
    }

    pub fn send(&self, messages: &[impl Serialize]) {
        lock(&self.0).send(messages);
    }

    pub fn dismiss(&self) {
        lock(&self.0).is_dismissed = true;
    }

    pub fn is_dismissed(&self) -> bool {
        lock(&self.0).is_dismissed
    }

    /// Returns once there is something to flush, or a reason to end.
    pub fn trouble(&self) -> impl Future<Output = ()> + use<> {
        self.until(Queue::is_troubled)
    }

    pub fn first_word(&self) -> impl Future<Output = ()> + use<> {
        self.until(|queue| queue.has_heard_hall || queue.is_dismissed)
    }

    fn until(&self, is_due: fn(&Queue) -> bool) -> impl Future<Output = ()> + use<> {
        let queue = Arc::clone(&self.0);
        poll_fn(move |context| {
            let mut queue = lock(&queue);
            if is_due(&queue) {
                return Poll::Ready(());
            }
            queue.remember(context);
            Poll::Pending
        })
    }
}

impl Drop for Outlet {
    fn drop(&mut self) {
        lock(&self.0).cut();
    }
}

impl AsyncWrite for Outlet {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        lock(&self.0).push(bytes, 1);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut queue = lock(&self.0);
        loop {
            queue.drain();
            if queue.going.is_empty() {
                return Poll::Ready(queue.stream().map(drop));
            }
            queue.remember(context);
            ready!(queue.stream()?.as_ref().poll_write_ready(context))?;
        }
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(lock(&self.0).stream()?).poll_shutdown(context)
    }
}

impl Feed {
    /// Never waits. A socket that has ended takes nothing, and its task tells the hall so.
    pub fn send(&self, messages: &[impl Serialize]) {
        let mut queue = lock(&self.0);
        if queue.is_dismissed {
            return;
        }
        queue.send(messages);
        if !mem::replace(&mut queue.has_heard_hall, true) || queue.is_troubled() {
            queue.wake();
        }
    }
}

impl Drop for Feed {
    fn drop(&mut self) {
        let mut queue = lock(&self.0);
        queue.is_dismissed = true;
        queue.wake();
    }
}

impl Queue {
    fn send(&mut self, messages: &[impl Serialize]) {
        thread_local!(static SCRATCH: RefCell<[Vec<u8>; 2]> = RefCell::default());
        let header = FrameHeader {
            opcode: OpCode::Data(Data::Text),
            ..FrameHeader::default()
        };
        SCRATCH.with_borrow_mut(|[text, frames]| {
            for message in messages {
                serde_json::to_writer(&mut *text, message).expect("protocol messages serialise");
                let length = text.len() as u64;
                header.format(length, frames).expect("a Vec takes it");
                frames.append(text);
            }
            self.push(frames, messages.len());
            frames.clear();
            frames.shrink_to(SCRATCH_BYTES);
        });
    }

    /// A reader is behind only while it takes no bytes, so no burst can drop one that keeps up.
    fn push(&mut self, bytes: &[u8], frames: usize) {
        self.drain();
        if self.going.is_empty() {
            let taken = self.write(bytes);
            self.going = bytes[taken..].to_vec();
        } else if self.backlog_frames < limits::QUEUED_FRAMES {
            self.backlog.extend(bytes);
            self.backlog_frames += frames;
        } else {
            self.cut();
        }
    }

    fn drain(&mut self) {
        while !self.going.is_empty() {
            let mut going = mem::take(&mut self.going);
            let taken = self.write(&going);
            if taken < going.len() {
                going.drain(..taken);
                self.going = going;
                return;
            }
            (self.going, self.backlog_frames) = (mem::take(&mut self.backlog), 0);
        }
    }

    /// Returns how many bytes need not be kept: all of them, if the socket has ended.
    fn write(&mut self, bytes: &[u8]) -> usize {
        match self.stream().and_then(|stream| stream.try_write(bytes)) {
            Ok(taken) => taken,
            Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => 0,
            Err(_) => {
                self.cut();
                bytes.len()
            }
        }
    }

    fn cut(&mut self) {
        (self.stream, self.going, self.backlog) = (None, Vec::new(), Vec::new());
    }

    fn stream(&mut self) -> io::Result<&mut OwnedWriteHalf> {
        let stream = self.stream.as_mut();
        stream.ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    fn is_troubled(&self) -> bool {
        !self.going.is_empty() || self.stream.is_none() || self.is_dismissed
    }

    fn remember(&mut self, context: &Context<'_>) {
        let waker = context.waker();
        (self.task.get_or_insert_with(|| waker.clone())).clone_from(waker);
    }

    fn wake(&mut self) {
        if let Some(task) = self.task.take() {
            task.wake();
        }
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt};
    use parlour_table::protocol::{ErrorCode, Refusal, ServerMessage};
    use socket2::SockRef;
    use tokio::io::AsyncWriteExt;
    use tokio::net::{TcpListener, TcpStream};
    use tokio_tungstenite::WebSocketStream;
    use tokio_tungstenite::tungstenite::protocol::Role;

    use super::*;

    /// Far more than the system's buffers take.
    const HUGE: usize = 1 << 20;

    async fn connected() -> (Outlet, WebSocketStream<TcpStream>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let peer = TcpStream::connect(listener.local_addr().unwrap()).await;
        let (peer, (stream, _)) = (peer.unwrap(), listener.accept().await.unwrap());
        SockRef::from(&stream)
            .set_send_buffer_size(1 << 16)
            .unwrap();
        SockRef::from(&peer).set_recv_buffer_size(1 << 16).unwrap();
        stream.writable().await.unwrap();
        let peer = WebSocketStream::from_raw_socket(peer, Role::Client, None).await;
        (Outlet::new(stream.into_split().1), peer)
    }

    fn of_length(length: usize) -> [ServerMessage; 1] {
        let refusal = Refusal::new(ErrorCode::BadMessage, "x".repeat(length));
        [ServerMessage::Error(refusal)]
    }

    #[tokio::test]
    async fn frames_of_every_size_from_both_ends_arrive_whole_and_in_order() {
        let (mut outlet, mut peer) = connected().await;
        let feed = outlet.feed();
        let lengths = [0, 200, HUGE, 1, 70_000, 2];
        for pair in lengths.chunks(2) {
            feed.send(&of_length(pair[0]));
            outlet.send(&of_length(pair[1]));
        }
        let reading = async {
            for length in lengths {
                let text = peer.next().await.unwrap().unwrap().into_text().unwrap();
                assert!(text == of_length(length)[0].encode(), "{length}");
            }
        };
        tokio::join!(outlet.flush(), reading).0.unwrap();
    }

    #[tokio::test]
    async fn the_task_is_needed_only_when_the_system_takes_no_more() {
        let (outlet, _peer) = connected().await;
        let feed = outlet.feed();
        feed.send(&of_length(1));
        assert_eq!(outlet.trouble().now_or_never(), None);
        feed.send(&of_length(HUGE));
        assert_eq!(outlet.trouble().now_or_never(), Some(()));
    }

    #[tokio::test]
    async fn sixty_four_frames_may_wait_behind_a_stuck_write_and_no_more() {
        let (mut outlet, _peer) = connected().await;
        let feed = outlet.feed();
        feed.send(&of_length(HUGE));
        (0..64).for_each(|_| feed.send(&of_length(1)));
        assert!(outlet.flush().now_or_never().is_none());
        feed.send(&of_length(1));
        assert!(outlet.flush().now_or_never().unwrap().is_err());
    }

    #[tokio::test]
    async fn nothing_of_the_halls_follows_a_dismissal() {
        let (outlet, mut peer) = connected().await;
        let feed = outlet.feed();
        outlet.dismiss();
        feed.send(&of_length(1));
        drop(outlet);
        assert!(peer.next().await.unwrap().is_err());
    }
}
