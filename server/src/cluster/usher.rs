//! One socket's task. It keeps a line to the hall that holds the player's room, or with no room, to
//! any hall. Whatever goes wrong, it closes the socket: the app comes back and catches up.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use parlour_table::RoomCode;
use parlour_table::protocol::{ClientMessage, ErrorCode, Refusal, ServerMessage};
use tokio::sync::mpsc;
use tokio::time::{sleep_until, timeout};

use super::entrance::{Destination, Papers};
use super::letter::{Answer, Frame, Letter, LineId, Question, Request, raw};
use super::switchboard::{Mailbox, News};
use super::term::Term;
use crate::hall::{Arrival, notices};
use crate::secret;
use crate::store::{NodeId, Store, TokenHash};

/// The socket is to close.
struct Over;

#[derive(Clone, Copy)]
struct Line {
    node: NodeId,
    id: LineId,
}

/// What the hall on a second line said to a request to enter.
enum Verdict {
    Admitted,
    Refused,
}

pub struct Usher {
    term: Arc<Term>,
    arrival: Arrival,
    mailbox: Mailbox,
    news: mpsc::Receiver<News>,
    stamp: Option<i64>,
    is_welcomed: bool,
    /// When to read the token again.
    check_at: Option<Instant>,
    line: Option<Line>,
    /// To the hall where the player last tried to enter. It outlasts a refusal, so that they
    /// still hear when a seat comes free.
    second: Option<Line>,
}

impl Usher {
    pub fn new(
        term: Arc<Term>,
        arrival: Arrival,
        (mailbox, news): (Mailbox, mpsc::Receiver<News>),
    ) -> Self {
        let player = arrival.person.id.clone();
        term.switchboard.add_socket(player, mailbox.clone());
        Self {
            term,
            arrival,
            mailbox,
            news,
            stamp: None,
            is_welcomed: false,
            check_at: None,
            line: None,
            second: None,
        }
    }

    pub async fn run(mut self, requests: mpsc::Receiver<ClientMessage>) {
        let cut = self.mailbox.cut.clone();
        cut.run_until_cancelled(self.serve(requests)).await;
        let player = &self.arrival.person.id;
        self.term.switchboard.remove_socket(player, &self.mailbox);
        for line in [self.line, self.second].into_iter().flatten() {
            self.close(line).await;
        }
    }

    async fn serve(
        &mut self,
        mut requests: mpsc::Receiver<ClientMessage>,
    ) -> Result<Infallible, Over> {
        // Boxed, so that their large states are not carried for the life of the socket.
        let patience = 2 * self.term.node.lease;
        let arriving = timeout(patience, Box::pin(self.arrive()));
        arriving.await.map_err(|_| Over)??;
        loop {
            tokio::select! {
                biased;
                Some(news) = self.news.recv() => self.hear_unasked(news).await?,
                () = until(self.check_at) => Box::pin(self.settle_doubt()).await?,
                request = requests.recv() => match request.ok_or(Over)? {
                    message if Papers::are_needed(&message) => {
                        let entering = timeout(patience, Box::pin(self.enter(message)));
                        entering.await.map_err(|_| Over)??;
                    }
                    message => self.send(self.line.ok_or(Over)?, &message, Papers::default()).await,
                },
            }
        }
    }

    async fn arrive(&mut self) -> Result<(), Over> {
        // A sign-out on another node may have come between the `hello` and the switchboard.
        self.check_token().await?;
        self.find_room().await?;
        while !self.is_welcomed {
            let news = self.news.recv().await.ok_or(Over)?;
            self.hear_unasked(news).await?;
        }
        Ok(())
    }

    async fn find_room(&mut self) -> Result<(), Over> {
        let (term, player) = (Arc::clone(&self.term), self.arrival.person.id.clone());
        loop {
            let found = term.lease.whereabouts(player.clone()).await;
            let found = found.map_err(|_| Over)?;
            if self.stamp.is_none() {
                self.stamp = Some(found.stamp);
                let arrived = || Letter::Arrived(player.clone(), found.stamp);
                term.tell_all(arrived).await;
            }
            while let Ok(news) = self.news.try_recv() {
                self.hear_unasked(news).await?;
            }
            let (room, owner) = found.rooms.first().copied().unzip();
            let node = owner.unwrap_or(term.id);
            if term.peers.is_reachable(node, Instant::now()) {
                // A crash between entering one room and leaving another has left them in both.
                for &(code, owner) in found.rooms.iter().skip(1) {
                    let letter = Letter::Withdraw(player.clone(), code);
                    term.post.send(owner, letter).await;
                }
                self.line = Some(self.open(node, room).await);
                return Ok(());
            }
            term.wait_for_change_in(node).await;
        }
    }

    /// An entry that was refused may yet have been stored, if the commit's answer was lost.
    async fn hear_unasked(&mut self, news: News) -> Result<(), Over> {
        match self.hear(news).await? {
            Some(Verdict::Admitted) => Err(Over),
            _ => Ok(()),
        }
    }

    async fn hear(&mut self, news: News) -> Result<Option<Verdict>, Over> {
        let is = |line: Option<Line>, id| line.is_some_and(|line| line.id == id);
        match news {
            News::Frames(id, frames) if is(self.line, id) => self.show(frames),
            News::Frames(id, frames) if is(self.second, id) => {
                let verdict = frames.iter().rev().find_map(|frame| match frame {
                    Frame::Room(_) => Some(Verdict::Admitted),
                    Frame::Refusal(_) => Some(Verdict::Refused),
                    _ => None,
                });
                self.show(frames);
                return Ok(verdict);
            }
            News::Closed(id) if is(self.line, id) || is(self.second, id) => return Err(Over),
            News::Frames(..) | News::Closed(_) => {}
            News::Arrived(stamp) if self.stamp.is_some_and(|own| own < stamp) => {
                self.say(notices::replaced());
                return Err(Over);
            }
            News::Arrived(_) => {}
            News::Restyled => {
                Box::pin(self.check_token()).await?;
                if self.is_welcomed {
                    self.say(notices::profile(&self.arrival.person));
                }
            }
            News::SignedOut => Box::pin(self.check_token()).await?,
            // Every socket is doubted at once, so their queries are spread over a few seconds.
            News::Doubt => {
                let [share] = secret::random_bytes();
                let wait = self.term.node.beat() * 5 * share.into() / 256;
                self.check_at.get_or_insert(Instant::now() + wait);
            }
        }
        Ok(None)
    }

    async fn settle_doubt(&mut self) -> Result<(), Over> {
        self.check_at = None;
        let before = self.arrival.person.clone();
        self.check_token().await?;
        let person = &self.arrival.person;
        if *person != before {
            self.term
                .tell_all(|| Letter::Restyled(person.clone()))
                .await;
        }
        Ok(())
    }

    /// Also takes on the player's present looks.
    async fn check_token(&mut self) -> Result<(), Over> {
        let token = TokenHash::of(&self.arrival.token);
        let found = self.term.node.store.player_with(token).await;
        let Some(person) = found.map_err(|_| Over)? else {
            self.say(notices::signed_out());
            return Err(Over);
        };
        self.arrival.person = person;
        Ok(())
    }

    fn show(&mut self, frames: Vec<Frame>) {
        let mut texts = Vec::with_capacity(frames.len());
        for frame in frames {
            match frame {
                Frame::Welcome(_) if self.is_welcomed => {}
                Frame::Welcome(room) => {
                    self.is_welcomed = true;
                    texts.push(raw(&notices::welcome(&self.arrival, room)));
                }
                Frame::Room(text) | Frame::Refusal(text) | Frame::Other(text) => texts.push(text),
            }
        }
        if !texts.is_empty() {
            self.arrival.outbox.pass_on(&texts);
        }
    }

    async fn enter(&mut self, message: ClientMessage) -> Result<(), Over> {
        let (line, action) = (self.line.ok_or(Over)?, message.action());
        let caller = &self.arrival.caller;
        let entered = match self.term.direct(caller, line.node, &message).await {
            Ok(Destination::Hall(node, papers)) if node == line.node => {
                self.send(line, &message, papers).await;
                Ok(())
            }
            Ok(Destination::Hall(node, papers)) => self.cross(line, node, message, papers).await?,
            Ok(Destination::Answered(answer)) => {
                self.say(*answer);
                Ok(())
            }
            // An app gives up a room that it may not watch again, but comes back after a break.
            Err(refusal) if action == "watch" && refusal.code == ErrorCode::StorageFailed => {
                return Err(Over);
            }
            Err(refusal) => Err(refusal),
        };
        if let Err(refusal) = entered {
            self.say(ServerMessage::Error(refusal.of_action(action)));
        }
        Ok(())
    }

    /// The player leaves their room only once the new one has stored them, so a refusal costs nothing.
    async fn cross(
        &mut self,
        from: Line,
        to: NodeId,
        mut message: ClientMessage,
        papers: Papers,
    ) -> Result<Result<(), Refusal>, Over> {
        let (term, player) = (Arc::clone(&self.term), self.arrival.person.id.clone());
        let place = term.ask(from.node, Question::Place(player)).await;
        let Some(Answer::Place { room, held }) = place else {
            return Err(Over);
        };
        // All that the old hall said before its answer is shown before anything from the new.
        while let Ok(news) = self.news.try_recv() {
            self.hear_unasked(news).await?;
        }
        let abandons = message.abandon_mut().is_some_and(|it| *it == Some(true));
        if let Some(refusal) = held.filter(|_| !abandons) {
            return Ok(Err(refusal));
        }

        if let Some(earlier) = self.second.take() {
            self.close(earlier).await;
        }
        let second = self.open(to, None).await;
        self.second = Some(second);
        self.send(second, &message, papers).await;
        if let Verdict::Admitted = self.verdict().await? {
            self.line = self.second.take();
            self.close(from).await;
            if let Some(code) = room {
                self.withdraw(from.node, code).await?;
            }
        }
        Ok(Ok(()))
    }

    /// If this fails, the next socket finds the player in both rooms, and tries again.
    async fn withdraw(&self, node: NodeId, code: RoomCode) -> Result<(), Over> {
        let player = || self.arrival.person.id.clone();
        let letter = Letter::Withdraw(player(), code);
        self.term.post.send(node, letter).await;
        match self.term.ask(node, Question::Place(player())).await {
            Some(Answer::Place { room: None, .. }) => Ok(()),
            _ => Err(Over),
        }
    }

    async fn verdict(&mut self) -> Result<Verdict, Over> {
        loop {
            let news = self.news.recv().await.ok_or(Over)?;
            if let Some(verdict) = self.hear(news).await? {
                return Ok(verdict);
            }
        }
    }

    async fn open(&self, node: NodeId, room: Option<RoomCode>) -> Line {
        let id = self.term.switchboard.add_line(node, self.mailbox.clone());
        let letter = Letter::Open {
            line: id,
            person: self.arrival.person.clone(),
            room,
        };
        self.term.post.send(node, letter).await;
        Line { node, id }
    }

    async fn send(&self, line: Line, message: &ClientMessage, papers: Papers) {
        let request = Request {
            line: line.id,
            message: raw(message),
            room: papers.room,
            free_code: papers.free_code,
            daily: papers.daily,
        };
        let letter = Letter::Request(request);
        self.term.post.send(line.node, letter).await;
    }

    async fn close(&self, line: Line) {
        self.term.switchboard.remove_line(line.node, line.id);
        self.term.post.send(line.node, Letter::Close(line.id)).await;
    }

    fn say(&self, message: ServerMessage) {
        self.arrival.outbox.send(&[message]);
    }
}

async fn until(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment.into()).await,
        None => std::future::pending().await,
    }
}
