//! The night's score: each player's wins in this room, whatever the game.

use std::cmp::Reverse;

use parlour_games::{Outcome, Seat};

use super::Room;
use crate::protocol::TallyLine;
use crate::{Moment, Person, PlayerId, limits};

impl Room {
    /// Someone who left has played a game and not won it, even if their side did.
    pub(super) fn add_to_tally(&mut self, outcome: &Outcome, now: Moment) {
        if self.has_one_seat() {
            return;
        }
        let (tally, door) = (&mut self.saved.tally, &self.saved.door);
        for (seat, chair) in (0..).map(Seat).zip(&self.saved.chairs) {
            // Someone may leave first, and be removed afterwards.
            let is_banned = chair.left && chair.player().is_some_and(|who| door.bans(who, now));
            if chair.removed || is_banned || chair.is_erased() {
                continue;
            }
            let is_theirs = |line: &TallyLine| {
                line.player.as_ref() == chair.player()
                    && (line.player.is_some() || line.name == chair.name)
            };
            let at = tally.iter().position(is_theirs).unwrap_or_else(|| {
                tally.push(TallyLine {
                    player: chair.player().cloned(),
                    name: chair.name.clone(),
                    face: chair.face,
                    games: 0,
                    wins: 0,
                });
                tally.len() - 1
            });
            tally[at].games += 1;
            tally[at].wins += u32::from(!chair.left && outcome.winners.contains(&seat));
        }
        self.sort_tally();

        let has_gone = |line: &TallyLine, room: &Self| {
            let player = line.player.as_ref();
            player.is_some_and(|player| !room.has_member(player))
        };
        while self.saved.tally.len() > limits::TALLY_LINES
            && let Some(last) = self
                .saved
                .tally
                .iter()
                .rposition(|line| has_gone(line, self))
        {
            self.saved.tally.remove(last);
        }
    }

    /// Puts a player's line under `heir`'s name: their own new one, or that of their new phone.
    pub(super) fn pass_tally(&mut self, player: &PlayerId, heir: &Person) {
        let Some(mut line) = self.strike_from_tally(player) else {
            return;
        };
        if let Some(own) = self.strike_from_tally(&heir.id) {
            (line.games, line.wins) = (line.games + own.games, line.wins + own.wins);
        }
        (line.player, line.name, line.face) = (Some(heir.id.clone()), heir.name.clone(), heir.face);
        self.saved.tally.push(line);
        self.sort_tally();
    }

    pub(super) fn strike_from_tally(&mut self, player: &PlayerId) -> Option<TallyLine> {
        let tally = &mut self.saved.tally;
        let at = tally
            .iter()
            .position(|line| line.player.as_ref() == Some(player))?;
        Some(tally.remove(at))
    }

    fn sort_tally(&mut self) {
        self.saved
            .tally
            .sort_by_key(|line| (Reverse(line.wins), line.games));
    }
}
