//! Whether every phone shows what a new server, started on the same disk, would show it.

use parlour_client::{ClientState, Connection, Sitting};
use parlour_games::Seed;
use parlour_table::protocol::{ClientMessage, Phase, RoomView, ServerMessage, Update};
use parlour_table::{Effects, Input, Table};

use crate::audit::same;
use crate::phone::person;
use crate::report::{Breach, ensure};
use crate::world::World;
use crate::{Rule, time};

const RULE: Rule = Rule::ClientsConverge;

impl World {
    /// Call it while nothing is in flight.
    pub fn check_convergence(&self) -> Result<(), Breach> {
        let states: Vec<ClientState> = self
            .phones
            .iter()
            .map(|phone| phone.client.state())
            .collect();
        for (phone, state) in self.phones.iter().zip(&states) {
            let who = person(phone.number).id;
            let is_sound = phone
                .socket
                .is_some_and(|socket| self.network.is_sound(socket));
            let connection = state.connection;
            ensure!(
                is_sound && connection == Connection::Online,
                RULE,
                "{who} is {connection:?}"
            );
            let waiting = (state.entering, state.moving, state.chat_unsent.len());
            ensure!(
                waiting == (false, false, 0),
                RULE,
                "{who} waits to enter, move or say: {waiting:?}"
            );
        }

        let effects = self.restart_with(&states)?;
        for (phone, state) in states.iter().enumerate() {
            let (who, mut room, mut update) = (person(phone).id, None, None);
            for delivery in effects.deliveries.iter().filter(|sent| sent.to == who) {
                match &delivery.message {
                    ServerMessage::Room(told) => room = Some(told),
                    ServerMessage::Update(told) => update = Some(told),
                    ServerMessage::ChatLog { lines } => {
                        let missed = lines.iter().find(|line| !state.chat.contains(line));
                        ensure!(missed.is_none(), RULE, "{who} lacks {missed:?}");
                    }
                    _ => {}
                }
            }
            let (shown, stored) = (state.room.as_deref().map(lasting), room.map(lasting));
            ensure!(
                shown == stored,
                RULE,
                "{who} shows {shown:?}, not {stored:?}"
            );
            self.check_sitting(state, update)
                .map_err(|Breach(rule, detail)| Breach(rule, format!("{who} {detail}")))?;
            for (place, line) in state.chat.iter().enumerate() {
                let is_new = state.chat[..place]
                    .iter()
                    .all(|other| other.text != line.text);
                ensure!(
                    is_new,
                    Rule::NothingCountsTwice,
                    "{who} shows {line:?} twice"
                );
            }
        }
        Ok(())
    }

    fn restart_with(&self, states: &[ClientState]) -> Result<Effects, Breach> {
        let (mut table, mut effects) = (Table::new(Seed::from_number(0)), Effects::default());
        for phone in 0..states.len() {
            table.handle(time::now(), Input::Connected(person(phone)), &mut effects);
        }
        for room in self.disk.platter().durable.rooms() {
            let restored = table.restore(time::now(), room, &mut effects);
            ensure!(restored.is_ok(), Rule::NothingShownIsLost, "{restored:?}");
        }
        for (phone, state) in states.iter().enumerate() {
            let who = person(phone).id;
            if let (Some(room), None) = (&state.room, table.room_of(&who)) {
                let (code, abandon) = (room.code.to_string(), None);
                let watch = Input::Message(who, ClientMessage::Watch { code, abandon });
                table.handle(time::now(), watch, &mut effects);
            }
        }
        Ok(effects)
    }

    fn check_sitting(&self, state: &ClientState, stored: Option<&Update>) -> Result<(), Breach> {
        let is_playing = state
            .room
            .as_ref()
            .is_some_and(|room| room.phase == Phase::Playing);
        let Some(sitting) = &state.sitting else {
            ensure!(!is_playing, RULE, "has no table for a running game");
            return Ok(());
        };
        let (shown, game) = (&sitting.latest().update, self.audit.game_of(&sitting.id));
        ensure!(
            game == sitting.room.game,
            RULE,
            "shows {game} in the room of another game"
        );
        let Some(stored) = stored else {
            ensure!(
                shown.outcome.is_some(),
                RULE,
                "is still at a table that has gone"
            );
            return Ok(());
        };
        let is_same = (
            &shown.match_id,
            shown.turn,
            shown.view.get(),
            &shown.outcome,
        ) == (
            &stored.match_id,
            stored.turn,
            stored.view.get(),
            &stored.outcome,
        );
        ensure!(
            is_same && same(&shown.legal, &stored.legal),
            RULE,
            "shows {shown:?}, not {stored:?}"
        );
        self.check_events(sitting)
    }

    fn check_events(&self, sitting: &Sitting) -> Result<(), Breach> {
        let history = self.audit.history(&sitting.id, sitting.room.you);
        let stored = history
            .iter()
            .skip(sitting.first_event())
            .map(|event| event.get());
        let known = sitting.events_up_to(usize::MAX);
        let is_same = stored.eq(known.iter().map(|event| event.get()));
        ensure!(
            is_same,
            RULE,
            "has the events {known:?}, which do not end {history:?}"
        );
        Ok(())
    }
}

/// The room without what a restart is meant to forget, or a returning watcher to change.
fn lasting(room: &RoomView) -> String {
    let mut room = RoomView {
        knock: None,
        strangers: false,
        ..room.clone()
    };
    room.seats.iter_mut().for_each(|seat| seat.lendable = false);
    ServerMessage::Room(room).encode()
}
