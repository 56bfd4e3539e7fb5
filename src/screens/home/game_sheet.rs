//! The ways to start a game.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::{Command, sleep};
use parlour_games::{BotLevel, SeatCount};
use parlour_table::protocol::ClientMessage;

use crate::games::Game;
use crate::guide::LessonButton;
use crate::platform;
use crate::route::{Route, go_to};
use crate::screens::turned_away::entry_problem;
use crate::session::remote::{self, REMOTE};
use crate::session::{device, doors};
use crate::widgets::{Glyph, Icon, Problem, Segments, Sheet, Stepper};

const RECOUNT_AFTER: Duration = Duration::from_secs(2);

pub fn bot_levels() -> Vec<(BotLevel, String)> {
    vec![
        (BotLevel::Easy, t!("bot-easy")),
        (BotLevel::Normal, t!("bot-normal")),
        (BotLevel::Expert, t!("bot-expert")),
    ]
}

#[component]
pub fn GameSheet(game: Game, onclose: EventHandler<MouseEvent>) -> Element {
    let mut players = use_signal(|| game.usual_players);
    let mut level = use_signal(BotLevel::default);
    use_future(move || async move {
        loop {
            if remote::usual().is_some_and(|usual| remote::is_at(&usual)) {
                remote::command(Command::Request(ClientMessage::Waiting {
                    game: game.id.to_owned(),
                }));
            }
            sleep(RECOUNT_AFTER).await;
        }
    });
    let play_bots = move |_| {
        play_here(ClientMessage::PlayBots {
            game: game.id.to_owned(),
            options: None,
            players: Some(players()),
            level: Some(level()),
            abandon: None,
        });
    };
    let pass_and_play = move |_| {
        play_here(ClientMessage::Create {
            game: game.id.to_owned(),
            options: None,
            public: None,
            abandon: None,
        })
    };
    let has_server = remote::usual().is_some();
    let quick_match = move |_| {
        doors::ask_usual_server(ClientMessage::QuickMatch {
            game: game.id.to_owned(),
            players: Some(players()),
            abandon: None,
        })
    };
    rsx! {
        div { class: "contents", "data-game": game.accent,
            Sheet { title: game.word("title"), lead: rsx! { img { class: "thumbnail", src: game.art("cover"), alt: "" } }, onclose,
                p { class: "soft", {game.word("pitch")} }
                LessonButton { game }
                div { class: "panel settings",
                    if game.players.min < game.players.max {
                        Stepper {
                            glyph: Glyph::People,
                            label: t!("players"),
                            value: players().0,
                            range: game.players.min.0..=game.players.max.0,
                            onchange: move |count| players.set(SeatCount(count)),
                        }
                    }
                    button { class: "setting", onclick: move |event| if has_server { quick_match(event) } else { go_to(Route::Settings {}) },
                        Icon { glyph: Glyph::Bolt }
                        span { class: "grow", h3 { {t!("quick-match")} } small { if has_server { {who_waits(players())} } else { {t!("quick-needs-server")} } } }
                        Icon { glyph: Glyph::Next }
                    }
                    button { class: "setting", onclick: play_bots,
                        Icon { glyph: Glyph::Bot }
                        span { class: "grow", h3 { {t!("play-bots")} } small { {t!("play-bots-hint", count: players().0 - 1)} } }
                        Icon { glyph: Glyph::Next }
                    }
                    Segments { label: t!("bot-level"), choices: bot_levels(), chosen: level(), onchange: move |chosen| level.set(chosen) }
                }
                button { class: "panel setting", onclick: pass_and_play,
                    Icon { glyph: Glyph::Phone }
                    span { class: "grow", h3 { {t!("pass-and-play")} } small { {t!("pass-and-play-hint")} } }
                    Icon { glyph: Glyph::Next }
                }
                if game.workshop.is_some() {
                    button { class: "panel setting", onclick: move |_| go_to(game.workshop_route()),
                        Icon { glyph: Glyph::Cards }
                        span { class: "grow", h3 { {game.word("workshop")} } small { {game.word("workshop-hint")} } }
                        Icon { glyph: Glyph::Next }
                    }
                }
                Problem { text: entry_problem() }
                if has_server || !platform::IS_BROWSER {
                    button { class: "btn main", aria_busy: doors::is_entering(), onclick: move |_| doors::create(game.id),
                        Icon { glyph: Glyph::People }
                        {t!("play-friends")}
                    }
                }
            }
        }
    }
}

fn play_here(request: ClientMessage) {
    doors::give_up();
    if let Some(id) = device::start(request) {
        go_to(Route::DeviceScreen { id });
    }
}

/// The queue for this table size, or failing that the fullest other one.
fn who_waits(players: SeatCount) -> String {
    let state = REMOTE.read();
    match state
        .queues
        .iter()
        .max_by_key(|queue| (queue.players == players, queue.waiting))
    {
        Some(queue) => t!("quick-waiting", count: queue.waiting, players: queue.players.0),
        None => t!("quick-nobody"),
    }
}
