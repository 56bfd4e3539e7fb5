//! Which hall is to answer a request to enter a room, and what that hall must be told first.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parlour_games::{Rules, SeatCount, Seed};
use parlour_table::protocol::{ClientMessage, Queue, Refusal, ServerMessage};
use parlour_table::{Day, RoomCode, StoredDaily};
use tokio::time::sleep;

use super::letter::{Answer, Question};
use super::lock;
use super::term::Term;
use crate::hall::{Caller, Command, Errand};
use crate::secret;
use crate::store::{NodeId, StoreError};
use crate::throttle::Source;

/// How long one node opens all the new quick matches, so that two who seek at once still meet.
const HOSTING_TURN_MILLISECONDS: u64 = 10_000;
const LOOK_AGAIN: Duration = Duration::from_millis(200);

pub enum Destination {
    Hall(NodeId, Papers),
    Answered(Box<ServerMessage>),
}

/// See [`Request`](super::letter::Request).
#[derive(Default)]
pub struct Papers {
    pub room: Option<RoomCode>,
    pub free_code: Option<RoomCode>,
    pub daily: Option<Box<StoredDaily>>,
}

impl Papers {
    pub fn are_needed(message: &ClientMessage) -> bool {
        use ClientMessage::{Join, Waiting, Watch};
        message.may_open_room() || matches!(message, Join { .. } | Watch { .. } | Waiting { .. })
    }
}

impl Term {
    /// A request that no hall could grant stays with `present`, which says why. It waits for as
    /// long as the room's owner is out of reach.
    pub async fn direct(
        &self,
        caller: &Caller,
        present: NodeId,
        message: &ClientMessage,
    ) -> Result<Destination, Refusal> {
        let (mut node, mut papers) = (present, Papers::default());
        if message.may_open_room() {
            papers.free_code = Some(self.free_code().await.map_err(StoreError::into_refusal)?);
        }
        match message {
            ClientMessage::Join { code, .. } | ClientMessage::Watch { code, .. } => {
                let code = code.parse()?;
                papers.room = Some(code);
                node = self.guess(caller.source, code).await?;
                while !self.peers.is_reachable(node, Instant::now()) {
                    self.wait_for_change_in(node).await;
                    node = self.guess(caller.source, code).await?;
                }
            }
            ClientMessage::QuickMatch { game, players, .. } if self.rules(game).is_some() => {
                let own = Question::IsWaiting(caller.player.clone(), game.clone(), *players);
                let (own, queues) = tokio::join!(self.ask(present, own), self.queues(game));
                if !matches!(own, Some(Answer::IsWaiting(true))) {
                    node = longest_queue(&queues, *players, present).unwrap_or_else(|| self.host());
                }
            }
            ClientMessage::Waiting { game } if self.rules(game).is_some() => {
                let queues = self.queues(game).await.into_iter().map(|(_, queue)| queue);
                return Ok(Destination::Answered(Box::new(ServerMessage::Waiting {
                    game: game.clone(),
                    queues: Queue::merge(queues),
                })));
            }
            ClientMessage::Daily { game, .. } if self.has_daily(game) => {
                let (today, fresh) = (Day::of(self.node.config.clock.now()), fresh_seed());
                let store = &self.node.store;
                let daily = store.daily_for(game.clone(), today, caller.player.clone(), fresh);
                papers.daily = Some(Box::new(daily.await.map_err(StoreError::into_refusal)?));
            }
            _ => {}
        }
        Ok(Destination::Hall(node, papers))
    }

    /// The room's owner. A wrong code counts against the guesser.
    pub async fn guess(&self, source: Source, code: RoomCode) -> Result<NodeId, Refusal> {
        let wrong_codes = &self.node.services.throttles.wrong_codes;
        wrong_codes.check(source, Instant::now())?;
        let owner = self.lease.owner_of(code).await;
        // Again after the wait, or guesses sent together would all pass the limit.
        wrong_codes.check(source, Instant::now())?;
        let Some(owner) = owner.map_err(StoreError::into_refusal)? else {
            wrong_codes.count(source, Instant::now());
            return Err(Refusal::no_such_room(code));
        };
        // It may just have been claimed, and the hall must know of it even if nobody enters.
        if owner == self.id {
            let _ = self.hall.send(Command::Errand(Errand::Load(code))).await;
        }
        Ok(owner)
    }

    /// Returns once a node that is out of reach is heard, or has lost its lease. Thousands may be
    /// waiting, so it asks PostgreSQL nothing.
    pub async fn wait_for_change_in(&self, node: NodeId) {
        loop {
            sleep(LOOK_AGAIN).await;
            if self.peers.is_reachable(node, Instant::now()) || !self.peers.is_leased(node) {
                return;
            }
        }
    }

    /// Two nodes may yet draw one code just as a node comes or goes. The store refuses the later.
    async fn free_code(&self) -> Result<RoomCode, StoreError> {
        let nodes = self.peers.known();
        let place = nodes.range(..self.id).count();
        loop {
            let code = lock(&self.codes).draw(place, nodes.len(), Instant::now());
            if !self.node.store.has_room(code).await? {
                return Ok(code);
            }
        }
    }

    fn host(&self) -> NodeId {
        let nodes = self.peers.reachable();
        let turn = self.node.config.clock.now().0 / HOSTING_TURN_MILLISECONDS;
        nodes[turn as usize % nodes.len()]
    }

    fn rules(&self, game: &str) -> Option<&'static dyn Rules> {
        let mut games = self.node.config.games.iter().copied();
        games.find(|rules| rules.id() == game)
    }

    fn has_daily(&self, game: &str) -> bool {
        self.rules(game).and_then(Rules::daily_options).is_some()
    }
}

pub fn fresh_seed() -> Seed {
    Seed(secret::random_bytes())
}

fn longest_queue(
    queues: &[(NodeId, Queue)],
    size: Option<SeatCount>,
    present: NodeId,
) -> Option<NodeId> {
    let fits = |queue: &Queue| size.is_none_or(|size| size == queue.players);
    let mut longest: BTreeMap<NodeId, usize> = BTreeMap::new();
    for (node, queue) in queues.iter().filter(|(_, queue)| fits(queue)) {
        let most = longest.entry(*node).or_default();
        *most = queue.waiting.max(*most);
    }
    let best = (longest.into_iter()).max_by_key(|&(node, waiting)| (waiting, node == present));
    best.map(|(node, _)| node)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seeker_goes_to_the_longest_queue_of_their_size_and_stays_put_on_a_tie() {
        let queues = [(1, 4, 1), (2, 4, 1), (3, 3, 2)].map(|(node, players, waiting)| {
            let players = SeatCount(players);
            (NodeId(node), Queue { players, waiting })
        });
        let chosen = |size: Option<u8>| longest_queue(&queues, size.map(SeatCount), NodeId(1));
        assert_eq!(
            [None, Some(4), Some(2)].map(chosen),
            [Some(NodeId(3)), Some(NodeId(1)), None]
        );
    }
}
