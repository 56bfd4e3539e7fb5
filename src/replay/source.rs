//! Where a replay comes from.

use std::sync::Arc;

use dioxus::prelude::*;
use parlour_client::replay::Recording;
use parlour_client::{Api, ApiError, ServerAddress, Venue};
use parlour_games::{MatchLog, ReplayError, Seat, find_game};
use parlour_table::protocol::{ErrorCode, ReplayPlayer, SeatView};
use parlour_table::{MatchId, Name};

use super::Loaded;
use crate::games::Game;
use crate::refusals;
use crate::session::STATE;
use crate::session::device::{self, SaveId};
use crate::session::remote::{self, REMOTE, VENUE};

const ON_DEVICE: &str = "game-";
const ID_LENGTH: usize = 32;

#[derive(Clone, PartialEq)]
pub enum Source {
    Server(ServerAddress, MatchId),
    Device(SaveId),
}

impl Source {
    /// A chat app may have put a link in capitals, or a full stop after it.
    pub fn named(id: &str) -> Result<Self, String> {
        if let Some(save) = id.strip_prefix(ON_DEVICE).and_then(|id| id.parse().ok()) {
            return Ok(Self::Device(save));
        }
        let id = match_id(id).ok_or_else(|| t!("replay-bad-link"))?;
        let venue: Option<Venue> = VENUE.peek().clone().or_else(remote::usual);
        let server = (REMOTE.peek().address.clone()).or(venue.map(|venue| venue.address));
        Ok(Self::Server(
            server.ok_or_else(|| t!("replay-missing"))?,
            id,
        ))
    }

    /// The `id` for [`Self::named`], once that match has a replay.
    pub fn id_of_match_on_screen() -> Option<String> {
        let state = STATE.read();
        match (&state.device, &state.sitting) {
            (Some(on_device), _) => {
                let save = on_device.log.as_ref().and(device::open_id())?;
                Some(format!("{ON_DEVICE}{save}"))
            }
            (None, Some(sitting)) => sitting.latest().update.seed.map(|_| sitting.id.to_string()),
            (None, None) => None,
        }
    }

    pub async fn load(self) -> Result<Loaded, String> {
        let (id, log, seats, own_seat) = match &self {
            Self::Server(server, id) => {
                let replay =
                    (Api::new(server.clone()).replay(id).await).map_err(|cause| match cause {
                        ApiError::Refused(refusal) if refusal.code == ErrorCode::NotFound => {
                            t!("replay-missing")
                        }
                        cause => refusals::of_request(&cause, server),
                    })?;
                let seats: Vec<SeatView> = replay.players.into_iter().map(seated).collect();
                let own_seat = own_seat(&seats);
                (replay.id, Arc::new(replay.log), seats, own_seat)
            }
            Self::Device(save) => {
                let state = device::load(*save)?.state();
                let log = state.device.and_then(|on_device| on_device.log);
                let (log, room) = log.zip(state.room).ok_or_else(|| t!("replay-missing"))?;
                let id = MatchId(format!("{ON_DEVICE}{save}"));
                (id, log, room.seats.clone(), room.you)
            }
        };
        let (game, recording) = checked(id, log, seats)?;
        Ok(Loaded {
            source: self,
            game,
            recording,
            own_seat,
        })
    }
}

fn match_id(typed: &str) -> Option<MatchId> {
    let digits = typed.trim().chars().take_while(char::is_ascii_hexdigit);
    let id: String = digits.map(|digit| digit.to_ascii_lowercase()).collect();
    (id.len() == ID_LENGTH).then_some(MatchId(id))
}

fn own_seat(seats: &[SeatView]) -> Option<Seat> {
    let me = REMOTE.peek().me.as_ref()?.player.clone();
    let index = (seats.iter()).position(|seat| seat.player.as_ref() == Some(&me))?;
    Some(Seat(index as u8))
}

/// A link does not say who knew whom, so only the match just played is taken to be friends'.
fn was_among_friends(id: &MatchId) -> bool {
    let state = REMOTE.peek();
    (state.sitting.as_ref())
        .is_some_and(|sitting| sitting.id == *id && !sitting.room.is_among_strangers())
}

fn seated(player: ReplayPlayer) -> SeatView {
    let former = Name::parse(&t!("replay-former-player")).ok();
    SeatView {
        name: former
            .filter(|_| player.is_deleted())
            .unwrap_or(player.name),
        player: player.player,
        namesake: None,
        avatar: player.avatar,
        face: player.face,
        ready: false,
        bot: player.bot,
        level: None,
        online: true,
        lendable: false,
        lent: false,
        left: false,
    }
}

fn checked(
    id: MatchId,
    log: Arc<MatchLog>,
    seats: Vec<SeatView>,
) -> Result<(Game, Recording), String> {
    let known = Game::find(&log.setup.game).zip(find_game(&log.setup.game));
    let (game, rules) = known.ok_or_else(|| t!("unknown-game"))?;
    // An older server does not say who played.
    if seats.len() != usize::from(log.setup.seats.0) {
        return Err(t!("replay-missing"));
    }
    match rules.resume(&log, None) {
        Ok(_) => Ok((
            game,
            Recording {
                is_among_strangers: !was_among_friends(&id),
                id,
                rules,
                log,
                seats,
            },
        )),
        Err(ReplayError::Version { .. }) => Err(t!("replay-other-version")),
        Err(_) => Err(t!("replay-damaged")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_opens_as_a_chat_app_leaves_it() {
        let id = "0123456789abcdef0123456789abcdef";
        for typed in [
            id,
            &id.to_uppercase(),
            &format!("{id})."),
            &format!(" {id} "),
        ] {
            assert_eq!(match_id(typed), Some(MatchId(id.to_owned())), "{typed}");
        }
        assert_eq!(match_id(&id[1..]), None);
        assert_eq!(match_id("../server"), None);
    }
}
