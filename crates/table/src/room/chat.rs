use parlour_games::Seat;
use serde::{Deserialize, Serialize};

use super::{Room, Step};
use crate::protocol::{ChatLine, ErrorCode, Refusal, ServerMessage};
use crate::{ChatText, Person, PlayerId, limits};

#[derive(Serialize, Deserialize)]
pub(super) struct KeptLine {
    line: ChatLine,
    /// The only team that may read it.
    team: Option<u8>,
}

impl Room {
    pub(super) fn chat(
        &mut self,
        speaker: &Person,
        typed: &str,
        to_team: bool,
        nonce: Option<String>,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let refuse = |message: String| Refusal::new(ErrorCode::BadMessage, message);
        let text =
            ChatText::parse(typed).map_err(|cause| refuse(format!("A chat line {cause}.")))?;
        if nonce
            .as_ref()
            .is_some_and(|nonce| nonce.len() > limits::NONCE_BYTES)
        {
            return Err(refuse(format!(
                "A nonce can have at most {} bytes.",
                limits::NONCE_BYTES
            )));
        }
        let seat = self.seat_of(&speaker.id);
        let team = to_team.then(|| self.require_team(seat)).transpose()?;

        let is_resend = |kept: &&KeptLine| {
            nonce.is_some() && kept.line.nonce == nonce && kept.line.player == speaker.id
        };
        if let Some(kept) = self.saved.chat.iter().find(is_resend) {
            step.send(&speaker.id, ServerMessage::Chat(kept.line.clone()));
            return Ok(());
        }

        let line = ChatLine {
            seat,
            player: speaker.id.clone(),
            name: speaker.name.clone(),
            text,
            team: to_team,
            nonce,
        };
        let kept = KeptLine { line, team };
        for (player, _) in self
            .listeners()
            .filter(|&(_, seat)| self.may_read(seat, &kept))
        {
            step.send(player, ServerMessage::Chat(kept.line.clone()));
        }
        self.keep(kept);
        step.must_save = true;
        Ok(())
    }

    pub(super) fn chat_log(&self, seat: Option<Seat>) -> Vec<ChatLine> {
        self.saved
            .chat
            .iter()
            .filter(|kept| self.may_read(seat, kept))
            .map(|kept| kept.line.clone())
            .collect()
    }

    pub(super) fn has_spoken(&self, player: &PlayerId) -> bool {
        self.saved
            .chat
            .iter()
            .any(|kept| kept.line.player == *player)
    }

    pub(super) fn forget_chat_of(&mut self, player: &PlayerId) {
        self.saved.chat.retain(|kept| kept.line.player != *player);
    }

    /// Teams change between matches.
    pub(super) fn forget_team_chat(&mut self) {
        self.saved.chat.retain(|kept| kept.team.is_none());
    }

    /// Each audience has its own allowance, so that secret lines never push out public ones.
    fn keep(&mut self, kept: KeptLine) {
        let (chat, team) = (&mut self.saved.chat, kept.team);
        chat.push_back(kept);
        loop {
            let sizes = chat
                .iter()
                .filter(|kept| kept.team == team)
                .map(|kept| kept.line.text.as_str().len());
            if sizes.clone().count() <= limits::KEPT_CHAT_LINES
                && sizes.sum::<usize>() <= limits::KEPT_CHAT_BYTES
            {
                return;
            }
            chat.remove(chat.iter().take_while(|kept| kept.team != team).count());
        }
    }

    fn may_read(&self, seat: Option<Seat>, kept: &KeptLine) -> bool {
        kept.team.is_none() || kept.team == self.team_of(seat)
    }
}
