//! Who may ask a room for what.

use super::chair::Chair;
use super::{Room, Step};
use crate::protocol::{ClientMessage, ErrorCode, LeftReason, Refusal, ServerMessage};
use crate::{Person, PlayerId, limits};

impl Room {
    /// A refused request changes nothing.
    pub fn handle(
        &mut self,
        person: &Person,
        message: ClientMessage,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let player = &person.id;
        match message {
            ClientMessage::Configure { options, order } => {
                self.require_host_in_lobby(player)?;
                self.configure(options, order, step)?;
            }
            ClientMessage::AddBot { level } => {
                self.require_host_in_lobby(player)?;
                self.add_bot(level.unwrap_or_default(), step)?;
            }
            ClientMessage::RemoveBot { seat } => {
                self.require_host_in_lobby(player)?;
                self.remove_bot(seat, step)?;
            }
            ClientMessage::RemovePlayer { seat } => {
                self.require_host_in_lobby(player)?;
                self.remove_player(seat, step)?;
            }
            ClientMessage::FillWithBots { level } => {
                // Among strangers nobody has to wait for the host to tire of waiting.
                if self.saved.quick.is_none() {
                    self.require_host(player)?;
                }
                self.require_member(player)?;
                self.require_lobby()?;
                if self.saved.quick.is_some() {
                    // Their seats would fall empty in a moment, and the match would never start.
                    self.remove_people(Chair::is_away, step);
                }
                self.fill_with_bots(level.unwrap_or_default(), self.capacity.max, step);
                step.must_show = true;
            }
            ClientMessage::Ready { ready } => {
                self.require_lobby()?;
                self.set_ready(self.require_seat(player)?, ready, step);
            }
            ClientMessage::Start { anyway } => {
                self.require_host_in_lobby(player)?;
                self.start(anyway == Some(true), step)?;
            }
            ClientMessage::Move {
                turn,
                chosen,
                match_id,
            } => self.play(player, match_id, turn, &chosen, step)?,
            ClientMessage::LendSeat { seat } => {
                self.lend(self.require_seat(player)?, seat, step)?
            }
            ClientMessage::ReclaimSeat {} => {
                self.reclaim(self.require_seat(player)?, step);
                step.must_show = true;
            }
            ClientMessage::AskSeat { seat } => self.ask_seat(player, seat, step)?,
            ClientMessage::AnswerAsk {
                player: asker,
                allow,
            } => self.answer_ask(self.require_seat(player)?, &asker, allow, step)?,
            ClientMessage::Chat { text, team, nonce } => {
                self.chat(person, &text, team == Some(true), nonce, step)?
            }
            ClientMessage::Point { at } => self.point(player, &at, step)?,
            ClientMessage::History { before } => {
                let page = self.history(self.seat_of(player), before, limits::HISTORY_PAGE);
                let page = page.ok_or_else(|| {
                    Refusal::new(
                        ErrorCode::BadMessage,
                        "No game has started, so there is no history.",
                    )
                })?;
                step.send(player, ServerMessage::History(page));
            }
            ClientMessage::Leave {} => {
                self.leave(player, step);
                step.send(
                    player,
                    ServerMessage::Left {
                        reason: LeftReason::Asked,
                    },
                );
            }
            ClientMessage::Rematch {} => self.rematch(player, step)?,
            ClientMessage::SetRoom {
                public,
                locked,
                clock,
            } => {
                self.require_hosting(player)?;
                self.set_room(public, locked, clock, step)?;
            }
            ClientMessage::Ban { player: unwanted } => {
                self.require_hosting(player)?;
                self.ban(&unwanted, step)?;
            }
            ClientMessage::Nudge {} => self.nudge(person, step)?,
            ClientMessage::React { reaction } => self.react(person, reaction, step)?,
            other => {
                let message = format!("A room does not take {}.", other.action());
                return Err(Refusal::new(ErrorCode::BadMessage, message));
            }
        }
        Ok(())
    }

    /// A quick match's host is only whoever came first, and a daily room holds one match.
    pub(super) fn is_hosted(&self) -> bool {
        self.saved.quick.is_none() && self.saved.daily.is_none()
    }

    pub(super) fn require_hosting(&self, player: &PlayerId) -> Result<(), Refusal> {
        if !self.is_hosted() {
            let message = "Nobody is host of a quick match or a daily game.";
            return Err(Refusal::new(ErrorCode::NotHost, message));
        }
        self.require_host(player)
    }

    fn require_host_in_lobby(&self, player: &PlayerId) -> Result<(), Refusal> {
        self.require_host(player)?;
        self.require_lobby()
    }

    fn require_host(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.saved.host != *player {
            return Err(Refusal::new(
                ErrorCode::NotHost,
                "Only the host can do that.",
            ));
        }
        Ok(())
    }
}
