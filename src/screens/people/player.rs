//! A player's statistics: a page of their own, and the part of it that opens over a table.

use dioxus::prelude::*;
use parlour_table::protocol::{GameStats, PlayedGame, PlayerPage, Versus};
use parlour_table::{Moment, PlayerId};

use super::figures;
use super::page::{Answer, Page, answered, use_answer};
use super::portrait::Portrait;
use crate::games::{GAMES, Game};
use crate::route::{Route, go_to};
use crate::widgets::{Glyph, Icon, OwnAvatar};
use crate::words::number;

/// Stands for the reader's own id in [`Route::PlayerScreen`].
pub const OWN_PAGE: &str = "me";

/// Also says whether the page is the reader's own.
fn use_page(id: impl Fn() -> String + 'static) -> Answer<(PlayerPage, bool)> {
    use_answer(move |desk| {
        let id = id();
        async move {
            let player = if id == OWN_PAGE {
                let own = desk.ask_as_player(async |api, token| api.account(token).await);
                own.await?.player
            } else {
                id.into()
            };
            let page = desk.ask(async |api, token| api.player(&player, token).await);
            let page = page.await?;
            let is_own = desk.token.is_some() && page.versus.is_none();
            Ok((page, is_own))
        }
    })
}

#[component]
pub fn PlayerScreen(id: ReadSignal<String>) -> Element {
    let answer = use_page(move || id.cloned());
    rsx! {
        Page { title: t!("statistics"),
            {answered(answer, |(page, is_own)| rsx! {
                div { class: "nameplate",
                    if is_own {
                        OwnAvatar {}
                    } else {
                        Portrait { name: page.name.clone(), face: page.face, avatar: page.avatar.clone() }
                    }
                    h2 { dir: "auto", "{page.name}" }
                }
                {record(&page)}
                if !page.recent.is_empty() {
                    h2 { class: "rule", {t!("statistics-recent")} }
                    ol { class: "panel settings", aria_label: t!("statistics-recent"),
                        for played in page.recent {
                            Played { played }
                        }
                    }
                }
            })}
        }
    }
}

/// A player's statistics, and the reader's record against them.
#[component]
pub fn PlayerRecord(player: ReadSignal<PlayerId>) -> Element {
    let answer = use_page(move || player.read().to_string());
    answered(answer, |(page, _)| record(&page))
}

fn record(page: &PlayerPage) -> Element {
    let stats = |&game: &Game| Some((game, page.stats.get(game.id)?.clone()));
    rsx! {
        if let Some(versus) = page.versus {
            p { class: "prompt", {versus_sentence(versus)} }
        }
        if page.stats.is_empty() {
            p { class: "soft people-note", {t!("statistics-none")} }
        }
        for (game, stats) in GAMES.iter().filter_map(stats) {
            GameRecord { game, stats }
        }
    }
}

fn versus_sentence(versus: Versus) -> String {
    match versus.games {
        0 => t!("versus-none"),
        games => t!("versus-record", games: games, wins: versus.wins, losses: versus.losses),
    }
}

#[component]
fn GameRecord(game: Game, stats: GameStats) -> Element {
    let totals = [
        (t!("statistics-games"), stats.games),
        (t!("statistics-wins"), stats.wins),
        (t!("statistics-losses"), stats.losses),
    ];
    rsx! {
        section { class: "panel game-record", "data-game": game.accent, aria_label: game.word("title"),
            div { class: "row",
                img { class: "thumbnail", src: game.art("cover"), alt: "" }
                div { class: "grow",
                    h3 { {game.word("title")} }
                    if let Some((rating, place)) = stats.rating.zip(stats.place) {
                        small { {t!("statistics-rating", rating: rating, place: place)} }
                    }
                }
            }
            dl { class: "record-totals",
                for (label, value) in totals {
                    div { dt { {label} } dd { {number(value)} } }
                }
            }
            dl { class: "record-figures",
                for (label, value) in figures::of(game, &stats) {
                    div { dt { {label} } dd { {number(value)} } }
                }
            }
        }
    }
}

#[component]
fn Played(played: PlayedGame) -> Element {
    let Some(game) = Game::find(&played.game) else {
        return rsx! {};
    };
    let verdict = match played {
        PlayedGame { won: true, .. } => t!("played-won"),
        PlayedGame { place, seats, .. } if seats > 2 && place > 1 => {
            t!("played-placed", place: place, seats: seats)
        }
        _ => t!("played-lost"),
    };
    let summary = rsx! {
        img { class: "thumbnail", src: game.art("cover"), alt: "" }
        span { class: "grow",
            h3 { {game.word("title")} }
            small { em { {verdict} } " · " {ago(played.ended_at)} }
        }
        if let Some(change) = played.rating_change {
            span { class: "chip", title: t!("played-rating-change"), "{change:+}" }
        }
    };
    rsx! {
        li { "data-game": game.accent,
            if let Some(id) = played.match_id {
                button { class: "setting", onclick: move |_| go_to(Route::ReplayScreen { id: id.to_string() }),
                    {summary}
                    span { role: "img", aria_label: t!("played-replay"), Icon { glyph: Glyph::Play } }
                }
            } else {
                div { class: "setting", {summary} }
            }
        }
    }
}

fn ago(then: Moment) -> String {
    let minutes = (parlour_client::now() - then).as_secs() / 60;
    match (minutes / (24 * 60), minutes / 60) {
        (0, 0) => t!("ago-minutes", count: minutes),
        (0, hours) => t!("ago-hours", count: hours),
        (days, _) => t!("ago-days", count: days),
    }
}
