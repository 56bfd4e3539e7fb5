//! Each game's best players. A game for one ranks today's daily match instead.

use dioxus::prelude::*;
use parlour_table::protocol::{DailyEntry, RankingEntry};
use parlour_table::{Face, Name, PlayerId};

use super::page::{Page, answered, use_answer};
use super::portrait::Portrait;
use crate::games::{GAMES, Game};
use crate::route::{Route, go_to};
use crate::session::account::{Desk, Trouble};
use crate::widgets::{Glyph, Icon, OwnAvatar};
use crate::words::number;

#[derive(Clone)]
struct Board {
    players: u32,
    top: Vec<Placed>,
    you: Option<Placed>,
}

#[derive(Clone, PartialEq)]
struct Placed {
    place: u32,
    player: PlayerId,
    name: Name,
    face: Face,
    avatar: Option<String>,
    points: u32,
    /// Wins and games, where there is a rating.
    record: Option<(u32, u32)>,
}

impl From<RankingEntry> for Placed {
    fn from(entry: RankingEntry) -> Self {
        Self {
            place: entry.place,
            player: entry.player,
            name: entry.name,
            face: entry.face,
            avatar: entry.avatar,
            points: entry.rating,
            record: Some((entry.wins, entry.games)),
        }
    }
}

impl From<DailyEntry> for Placed {
    fn from(entry: DailyEntry) -> Self {
        Self {
            place: entry.place,
            player: entry.player,
            name: entry.name,
            face: entry.face,
            avatar: entry.avatar,
            points: entry.score,
            record: None,
        }
    }
}

impl Board {
    fn new<Entry: Into<Placed>>(players: u32, top: Vec<Entry>, you: Option<Entry>) -> Self {
        Self {
            players,
            top: top.into_iter().map(Into::into).collect(),
            you: you.map(Into::into),
        }
    }

    async fn fetch(desk: Desk, game: Game) -> Result<Self, Trouble> {
        if game.is_solo() {
            let daily = desk.ask(async |api, token| api.daily(game.id, None, token).await);
            let daily = daily.await?;
            return Ok(Self::new(daily.players, daily.top, daily.you));
        }
        let ranking = desk.ask(async |api, token| api.ranking(game.id, token).await);
        let ranking = ranking.await?;
        Ok(Self::new(ranking.players, ranking.top, ranking.you))
    }
}

#[component]
pub fn RankingScreen(game: String) -> Element {
    let chosen = Game::find(&game).unwrap_or(GAMES[0]);
    let choose = |game: Game| {
        let game = game.id.to_owned();
        navigator().replace(Route::RankingScreen { game });
    };
    rsx! {
        Page { title: t!("ranking"),
            div { class: "game-tabs", role: "group", aria_label: t!("games"),
                for &game in GAMES {
                    button { "data-game": game.accent, aria_label: game.word("title"), aria_pressed: game == chosen, onclick: move |_| choose(game),
                        img { src: game.art("cover"), alt: "" }
                    }
                }
            }
            // A list of one, because only in a list does a new key make a new component.
            for game in [chosen] {
                GameRanking { key: "{game.id}", game }
            }
        }
    }
}

#[component]
fn GameRanking(game: Game) -> Element {
    let answer = use_answer(move |desk| Board::fetch(desk, game));
    rsx! {
        div { class: "contents", "data-game": game.accent,
            div { class: "people-note",
                h2 { {game.word("title")} }
                p { class: "caps", if game.is_solo() { {t!("ranking-daily")} } else { {t!("ranking-top")} } }
            }
            {answered(answer, |board| standings(game, board))}
            if game.is_solo() {
                button { class: "btn", onclick: move |_| go_to(game.workshop_route()), {game.word("workshop")} }
            } else {
                small { class: "people-note", {t!("ranking-rules")} }
            }
        }
    }
}

fn standings(game: Game, Board { players, top, you }: Board) -> Element {
    let is_own = |entry: &Placed| you.as_ref().is_some_and(|you| you.player == entry.player);
    let below = you.iter().filter(|_| !top.iter().any(is_own));
    let verdict = match (&you, top.is_empty(), game.is_solo()) {
        (Some(you), ..) => t!("ranking-your-place", place: you.place, players: players),
        (None, true, true) => t!("ranking-daily-empty"),
        (None, true, false) => t!("ranking-empty"),
        (None, false, true) => t!("ranking-daily-unlisted"),
        (None, false, false) => t!("ranking-unlisted"),
    };
    rsx! {
        if !top.is_empty() {
            ol { class: "panel settings ladder", aria_label: t!("ranking"),
                for entry in top.iter().chain(below) {
                    Rung { key: "{entry.player}", entry: entry.clone(), is_own: is_own(entry) }
                }
            }
        }
        p { class: "prompt", {verdict} }
    }
}

#[component]
fn Rung(entry: Placed, is_own: bool) -> Element {
    let id = entry.player.to_string();
    rsx! {
        li { class: "setting", aria_current: is_own.then_some("true"),
            b { class: "ladder-place",
                if entry.place == 1 {
                    Icon { glyph: Glyph::Crown }
                }
                {number(entry.place)}
            }
            if is_own {
                OwnAvatar {}
            } else {
                Portrait { name: entry.name.clone(), face: entry.face, avatar: entry.avatar }
            }
            button { class: "row grow", onclick: move |_| go_to(Route::PlayerScreen { id: id.clone() }),
                span { class: "grow",
                    h3 { class: "clip", if is_own { {t!("you-subject")} } else { bdi { "{entry.name}" } } }
                    if let Some((wins, games)) = entry.record {
                        small { {t!("ranking-record", wins: wins, games: games)} }
                    }
                }
                b { class: "ladder-points", {number(entry.points)} }
            }
        }
    }
}
