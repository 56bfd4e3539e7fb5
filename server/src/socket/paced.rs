//! A stream that is read no faster than a rate. A refusal costs as much as an answer, and control
//! frames get neither, so only not reading makes a flood cheap.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, ReadBuf};
use tokio::time::{Instant, Sleep, sleep_until};

use crate::limits::Rate;

pub struct Paced<Stream> {
    stream: Stream,
    /// The time that a byte takes to earn, and that a whole burst does.
    costs: Option<(Duration, Duration)>,
    /// When the whole burst will be there to spend again.
    refilled: Instant,
    pause: Option<Pin<Box<Sleep>>>,
}

impl<Stream> Paced<Stream> {
    pub fn new(stream: Stream, bytes: Option<Rate>) -> Self {
        let costs = bytes.map(|rate| {
            let byte = Duration::from_secs(60) / rate.per_minute.get();
            (byte, byte * rate.burst.get())
        });
        Self {
            stream,
            costs,
            refilled: Instant::now(),
            pause: None,
        }
    }

    fn charge(&mut self, bytes: usize) {
        let Some((byte, burst)) = self.costs else {
            return;
        };
        let now = Instant::now();
        self.refilled = self.refilled.max(now) + byte * bytes as u32;
        if self.refilled > now + burst {
            self.pause = Some(Box::pin(sleep_until(self.refilled - burst)));
        }
    }
}

impl<Stream: AsyncRead + Unpin> AsyncRead for Paced<Stream> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(context));
            self.pause = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        self.charge(buffer.filled().len() - before);
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::io::{AsyncReadExt, repeat};

    use super::*;

    #[tokio::test]
    async fn reading_stops_once_the_burst_is_spent_and_goes_on_as_it_refills() {
        let reads_at_once = |rate| {
            let mut flood = Paced::new(repeat(0), rate);
            let mut read = || flood.read(&mut [0; 100]).now_or_never().is_some();
            (0..50).filter(|_| read()).count()
        };
        assert_eq!(reads_at_once(None), 50);
        assert_eq!(reads_at_once(Some(Rate::new(950, 1))), 10);

        let mut flood = Paced::new(repeat(0), Some(Rate::new(1, 600_000)));
        for _ in 0..3 {
            assert_eq!(flood.read(&mut [0; 100]).await.unwrap(), 100);
        }
    }
}
