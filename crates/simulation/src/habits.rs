//! What a person does next, going only by their own screen and the codes that friends say aloud.

use parlour_client::{ClientState, Command};
use parlour_games::{BotLevel, CATALOGUE, Json, Seat, SeatCount, find_game};
use parlour_table::protocol::{ClientMessage, Phase, Reaction, RoomView};
use parlour_table::{ChatText, RoomCode};
use serde_json::json;
use serde_json::value::to_raw_value;

use crate::dice::{self, chance};
use crate::phone::{MOST_PHONES, person};

const DUNGEON: &str = "ghost-dungeon";
const EASY: Option<BotLevel> = Some(BotLevel::Easy);

pub struct Habits {
    /// The game that new rooms are for.
    game: &'static str,
    /// The percentage of acts that do nothing to get a game played.
    whimsy: usize,
    lines_said: usize,
}

impl Habits {
    pub fn new() -> Self {
        // A dungeon has no rivals to race or keep secrets from, and takes the longest to deal.
        let game = match any_game() {
            DUNGEON if chance(65) => any_game(),
            game => game,
        };
        Self {
            game,
            whimsy: dice::one_of([2, 8, 25]),
            lines_said: 0,
        }
    }

    pub fn act(&mut self, state: &ClientState, codes: &[RoomCode]) -> Option<Command> {
        let Some(room) = &state.room else {
            return (!state.entering).then(|| Command::Request(self.enter(codes)));
        };
        if let Some(request) = cover_for_absent(room).filter(|_| chance(30)) {
            return Some(Command::Request(request));
        }
        if chance(self.whimsy) {
            return self.whim(state, room, codes);
        }
        let is_host = room.you == Some(room.host)
            || room
                .bench_you
                .is_some_and(|place| room.bench_host == Some(place));
        let request = match room.phase {
            Phase::Playing => return tap(state),
            Phase::Lobby if room.quick && chance(30) => ClientMessage::FillWithBots { level: EASY },
            Phase::Lobby if is_host && !room.quick => run_lobby(room)?,
            Phase::Lobby if !room.seats.get(room.you?.index())?.ready => {
                ClientMessage::Ready { ready: true }
            }
            Phase::Lobby => return None,
            Phase::Finished if room.daily.is_some() || !room.has_place() => self.enter(codes),
            Phase::Finished if is_host && chance(30) => switch_game(),
            Phase::Finished => ClientMessage::Rematch {},
        };
        Some(Command::Request(request))
    }

    fn enter(&self, codes: &[RoomCode]) -> ClientMessage {
        let (game, abandon) = (self.game.to_owned(), Some(chance(50)));
        if let Some(code) = dice::pick(codes).filter(|_| chance(90)) {
            let (code, wait) = (code.to_string(), Some(chance(80)));
            return match chance(80) {
                true => ClientMessage::Join {
                    code,
                    abandon,
                    wait,
                },
                false => ClientMessage::Watch { code, abandon },
            };
        }
        let options = short_options(&game);
        match dice::below(10) {
            0..4 if game == DUNGEON => ClientMessage::Daily { game, abandon },
            0..2 => ClientMessage::QuickMatch {
                players: find_game(&game).map(|rules| rules.usual_seats().min(SeatCount(3))),
                game,
                abandon,
            },
            2 => ClientMessage::PlayBots {
                game,
                options,
                players: None,
                level: EASY,
                abandon,
            },
            _ => ClientMessage::Create {
                game,
                options,
                public: Some(chance(20)),
                abandon,
            },
        }
    }

    /// Many of these are refused, as they would be from a screen that is out of date.
    fn whim(
        &mut self,
        state: &ClientState,
        room: &RoomView,
        codes: &[RoomCode],
    ) -> Option<Command> {
        let seat = Seat(dice::below(room.seats.len().max(1)) as u8);
        let someone = person(dice::below(MOST_PHONES)).id;
        Some(Command::Request(match dice::below(24) {
            0..3 => return Some(Command::Say(self.line())),
            3..5 => return Some(Command::SayToTeam(self.line())),
            5..9 => return choose(state, true),
            9 => return Some(Command::Resume),
            10 => return Some(Command::CloseResult),
            11 => ClientMessage::Leave {},
            12 => self.enter(codes),
            13 => ClientMessage::Ban { player: someone },
            14 => switch_game(),
            15 => ClientMessage::SetRoom {
                public: None,
                locked: Some(chance(50)),
                clock: None,
            },
            16 => ClientMessage::SetRoom {
                public: Some(chance(30)),
                locked: None,
                clock: Some(15),
            },
            17 => {
                let order = (0..room.seats.len() as u8).rev().map(Seat).collect();
                ClientMessage::Configure {
                    options: None,
                    order: Some(order),
                }
            }
            18 => ClientMessage::RemovePlayer { seat },
            19 => ClientMessage::ReclaimSeat {},
            20 => ClientMessage::History {
                before: state.sitting.as_ref()?.earlier(),
            },
            21 => ClientMessage::Nudge {},
            22 => ClientMessage::React {
                reaction: Reaction::Dismay,
            },
            _ => ClientMessage::Point { at: raw(&json!(7)) },
        }))
    }

    /// No line is part of another.
    fn line(&mut self) -> ChatText {
        self.lines_said += 1;
        ChatText::parse(&format!("<{}>", self.lines_said)).expect("it is a line")
    }
}

/// One of the moves that the game waits for.
pub fn tap(state: &ClientState) -> Option<Command> {
    choose(state, false)
}

fn choose(state: &ClientState, is_extra: bool) -> Option<Command> {
    let update = &state
        .sitting
        .as_ref()
        .filter(|_| !state.moving)?
        .latest()
        .update;
    let offered = if is_extra {
        &update.extra
    } else {
        &update.legal
    };
    Some(Command::Play {
        turn: update.turn,
        chosen: dice::pick(offered)?.clone(),
    })
}

fn cover_for_absent(room: &RoomView) -> Option<ClientMessage> {
    if let Some(ask) = room.asks.first() {
        let (player, allow) = (ask.player.clone(), chance(80));
        return room.you.map(|_| ClientMessage::AnswerAsk { player, allow });
    }
    (0..)
        .map(Seat)
        .zip(&room.seats)
        .find_map(|(seat, sitter)| match room.you {
            Some(_) => sitter.lendable.then_some(ClientMessage::LendSeat { seat }),
            None => (!sitter.online && !sitter.left).then_some(ClientMessage::AskSeat { seat }),
        })
}

fn run_lobby(room: &RoomView) -> Option<ClientMessage> {
    if room.seats.len() < room.capacity.min.get() {
        chance(15).then_some(ClientMessage::AddBot { level: EASY })
    } else {
        Some(ClientMessage::Start {
            anyway: Some(chance(50)),
        })
    }
}

fn any_game() -> &'static str {
    CATALOGUE[dice::below(CATALOGUE.len())].id()
}

fn switch_game() -> ClientMessage {
    let game = any_game().to_owned();
    ClientMessage::SwitchGame { game }
}

fn short_options(game: &str) -> Option<Json> {
    let options = match game {
        "love-letter" => {
            json!({"hearts": 2, "edition": dice::one_of(["classic", "court", "grand"])})
        }
        "scotland-yard" => json!({"length": "short", "peeking": true}),
        _ => return None,
    };
    Some(raw(&options))
}

fn raw(value: &serde_json::Value) -> Json {
    to_raw_value(value).expect("a value is JSON")
}
