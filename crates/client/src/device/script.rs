//! A match whose deal and whose bots' moves are settled beforehand, for teaching a game.

use parlour_games::{BotLevel, Json, MatchInput, Seat, SeatCount, Seed};
use parlour_table::protocol::ClientMessage;
use parlour_table::{Effects, MatchId, Moment, Table};

use super::DeviceGame;
use crate::Identity;

/// The owner sits in seat 0, and bots in the rest.
#[derive(Clone, Debug)]
pub struct Script {
    pub game: String,
    pub options: Json,
    pub seats: SeatCount,
    /// The match's own, so the deal depends on the game's rules alone.
    pub seed: Seed,
    /// Moves made before the owner sits down.
    pub opening: Vec<(Seat, Json)>,
    /// What each bot plays from then on, in order. One with none left thinks for itself.
    pub replies: Vec<(Seat, Json)>,
}

pub(super) struct Staging {
    pub id: MatchId,
    replies: Vec<(Seat, Json)>,
}

impl Staging {
    pub fn take_reply(&mut self, seat: Seat) -> Option<Json> {
        let index = self.replies.iter().position(|&(bot, _)| bot == seat)?;
        Some(self.replies.remove(index).1)
    }
}

impl DeviceGame {
    /// `None` if the game refuses the script's options or opening. `seed` is for any rematch,
    /// which is an ordinary game.
    pub fn scripted(owner: &Identity, script: Script, seed: Seed, now: Moment) -> Option<Self> {
        let request = ClientMessage::PlayBots {
            game: script.game,
            options: Some(script.options),
            players: Some(script.seats),
            level: Some(BotLevel::Easy),
            abandon: None,
        };
        // A table takes no seed for a match, but it restores any that is in a stored room.
        let mut room = Self::new(owner, request, script.seed, now).stored?;
        let current = room.current_match.as_mut()?;
        let opening = script.opening.into_iter().map(|(seat, chosen)| MatchInput {
            seat,
            chosen: Some(chosen),
            by_bot: false,
        });
        current.log.setup.seed = script.seed;
        current.log.inputs = opening.collect();
        let staging = Staging {
            id: current.id.clone(),
            replies: script.replies,
        };

        let mut table = Table::new(seed);
        let mut effects = Effects::default();
        table.restore(now, room.clone(), &mut effects).ok()?;
        let mut game = Self::around(table, Some(room), owner, now);
        game.thinking.extend(effects.thinking);
        game.staging = Some(staging);
        Some(game)
    }
}
