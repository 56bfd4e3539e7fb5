//! What one socket may ask, before its `hello` and after.

use std::convert::Infallible;
use std::sync::Arc;

use parlour_table::protocol::{ClientMessage, ErrorCode, Hello, Refusal, ServerMessage};
use serde_json::Value;
use tokio::time::{Instant, timeout_at};

use super::wire::{End, Frame, NO_HELLO, STOPPING, Wire};
use crate::hall::{Arrival, Caller, Command};
use crate::players::{check_protocol, parse_name};
use crate::server::{Services, overdue};
use crate::store::Restyle;
use crate::throttle::{SocketThrottle, Source};

const LONGEST_ACTION: usize = 32;

pub struct Session {
    services: Arc<Services>,
    source: Source,
    /// For this player's invitations.
    address: String,
    throttle: SocketThrottle,
    /// `None` until a `hello` is accepted.
    caller: Option<Caller>,
}

impl Session {
    pub fn new(services: Arc<Services>, source: Source, address: String) -> Self {
        Self {
            throttle: services.throttles.for_socket(),
            services,
            source,
            address,
            caller: None,
        }
    }

    pub async fn run(mut self, mut wire: Wire) {
        let drained = self.services.drained.clone();
        let end = tokio::select! {
            biased;
            Err(end) = self.serve(&mut wire) => end,
            // A socket that is stuck in a write would not notice that the hall has stopped.
            () = overdue(&drained) => End::Cut,
        };
        if let Some(caller) = self.caller.take() {
            self.tell_hall(Command::Disconnect(caller)).await;
        }
        let stopping = self.services.stop.is_cancelled();
        wire.end(if stopping { STOPPING } else { end }).await;
    }

    async fn serve(&mut self, wire: &mut Wire) -> Result<Infallible, End> {
        // Boxed, so that its large state is not carried for the life of the socket.
        Box::pin(self.await_hello(wire)).await?;
        // The welcome goes out before any request behind the `hello` is answered.
        wire.first_word().await;
        loop {
            let frame = wire.receive().await?;
            self.answer(frame, wire).await?;
        }
    }

    async fn await_hello(&mut self, wire: &mut Wire) -> Result<(), End> {
        let deadline = Instant::now() + self.services.waits.hello;
        while self.caller.is_none() {
            let next = timeout_at(deadline, wire.receive());
            let next = self.services.stop.run_until_cancelled(next).await;
            let frame = next.ok_or(STOPPING)?.map_err(|_| NO_HELLO)??;
            // A timeout lets through what is ready, and a flood always is.
            if Instant::now() >= deadline {
                return Err(NO_HELLO);
            }
            self.answer(frame, wire).await?;
        }
        Ok(())
    }

    async fn answer(&mut self, frame: Frame, wire: &mut Wire) -> Result<(), End> {
        let reply = match self.read(&frame) {
            Ok(ClientMessage::Ping {}) => ServerMessage::Pong {},
            Ok(message) => {
                let action = message.action();
                match self.dispatch(message, wire).await {
                    Ok(()) => return Ok(()),
                    Err(refusal) => ServerMessage::Error(refusal.of_action(action)),
                }
            }
            Err(refusal) => ServerMessage::Error(refusal),
        };
        wire.send(reply).await
    }

    fn read(&self, frame: &Frame) -> Result<ClientMessage, Refusal> {
        let allowed = self.throttle.spend();
        let Frame::Text(text) = frame else {
            return allowed.and(Err(bad_message("Messages are JSON text, not binary.")));
        };
        allowed
            .and_then(|()| ClientMessage::decode(text))
            .map_err(|refusal| with_what_can_be_read(refusal, text))
    }

    async fn dispatch(&mut self, message: ClientMessage, wire: &mut Wire) -> Result<(), Refusal> {
        match (self.caller.clone(), message) {
            (None, ClientMessage::Hello(hello)) => Box::pin(self.greet(hello, wire)).await?,
            (None, _) => return Err(bad_message("Say hello first.")),
            (Some(_), ClientMessage::Hello(_)) => {
                return Err(bad_message("This socket has already said hello."));
            }
            (Some(caller), ClientMessage::Profile { name, face }) => {
                let name = name.as_deref().map(parse_name).transpose()?;
                let change = Restyle::Profile { name, face };
                Box::pin(self.services.restyle(caller.player, change)).await?;
            }
            (Some(caller), message) => {
                if message.may_open_room() {
                    self.services.throttles.rooms.spend(self.source)?;
                }
                self.tell_hall(Command::Message(caller, message)).await;
            }
        }
        Ok(())
    }

    async fn greet(&mut self, hello: Hello, wire: &mut Wire) -> Result<(), Refusal> {
        let _in_order = self.services.looks.read().await;
        let (person, token) = self.services.greet(hello, self.source).await?;
        let caller = Caller::new(person.id.clone(), self.source);
        self.caller = Some(caller.clone());
        let arrival = Arrival {
            caller,
            outbox: wire.open_outbox(),
            person,
            token,
            address: std::mem::take(&mut self.address),
            device: self.services.device.clone(),
        };
        self.tell_hall(Command::Connect(Box::new(arrival))).await;
        Ok(())
    }

    async fn tell_hall(&self, command: Command) {
        // A hall that has stopped has dropped our outbox too, and that ends the socket.
        let _ = self.services.hall.send(command).await;
    }
}

/// Names the action of a message that was not decoded, and spots another protocol's `hello`.
fn with_what_can_be_read(refusal: Refusal, text: &str) -> Refusal {
    let frame: Value = serde_json::from_str(text).unwrap_or_default();
    let action = frame["action"].as_str();
    let Some(action) = action.filter(|action| action.len() <= LONGEST_ACTION) else {
        return refusal;
    };
    let mismatch = match (action, frame["data"]["protocol"].as_u64()) {
        ("hello", Some(protocol)) => check_protocol(protocol).err(),
        _ => None,
    };
    mismatch.unwrap_or(refusal).of_action(action)
}

fn bad_message(message: &str) -> Refusal {
    Refusal::new(ErrorCode::BadMessage, message)
}
