use dioxus::prelude::*;
use parlour_games::Seat;
use parlour_games::love_letter::{AwardCause, Reason, RoundResult, TieBreak, View};

use super::cards::{Face, Hearts, name};
use crate::guide;
use crate::session::Room;
use crate::widgets::{Avatar, Glyph, Icon, SeatName, Sheet};
use crate::words::list;

/// Every hand, who won and why. With `is_timed`, the button shows the time left to read it.
#[component]
pub fn RoundResultSheet(
    room: Room,
    view: View,
    result: RoundResult,
    is_last: bool,
    is_timed: bool,
    onnext: EventHandler<MouseEvent>,
) -> Element {
    let title = title(&room, &result);
    rsx! {
        Sheet { title, caption: t!("round", round: result.round), class: "round-result",
            Showdown { room, view, result }
            button { class: "btn main pinned", class: if is_timed { "timed" }, class: if guide::is_lesson() { "pointed" }, onclick: onnext,
                if is_last { {t!("see-winner")} } else { {t!("next-round")} }
            }
        }
    }
}

pub fn title(room: &Room, result: &RoundResult) -> String {
    match result.winners[..] {
        [winner] if room.you == Some(winner) => t!("you-win-round"),
        _ => {
            t!("round-winners", names: list(result.winners.iter().map(|&seat| room.subject(seat))), count: result.winners.len())
        }
    }
}

/// Why the round ended as it did, and each player's card and hearts.
#[component]
pub fn Showdown(room: Room, view: View, result: RoundResult) -> Element {
    let shown = |seat: Seat| {
        result
            .hands
            .iter()
            .find(|shown| shown.seat == seat)
            .map(|shown| shown.card)
    };
    let gained = |seat: Seat| {
        result
            .awards
            .iter()
            .filter(|award| award.seat == seat)
            .map(|award| award.hearts.max(0).unsigned_abs())
            .sum::<u8>()
    };
    rsx! {
        p { class: "soft", {reasons(&result, &room).join(" ")} }
        ul { class: "showdown", style: "--seats:{view.seats.len()}",
            for (seat, player) in room.in_order().zip(&view.seats) {
                li { class: if result.winners.contains(&seat) { "won" }, class: if player.out { "gone" }, style: "--i:{seat.0}",
                    if let Some(card) = shown(seat).or(player.discards.last().copied()) {
                        Face { card, edition: view.edition }
                    } else {
                        span { class: "card" }
                    }
                    Avatar { room: room.clone(), seat,
                        if player.out {
                            span { class: "badge fallen", role: "img", aria_label: t!("out"), Icon { glyph: Glyph::Skull } }
                        } else if result.winners.contains(&seat) {
                            span { class: "badge crowned", role: "img", aria_label: t!("love-won-round"), Icon { glyph: Glyph::Crown } }
                        }
                    }
                    h3 { SeatName { room: room.clone(), seat } }
                    Hearts { count: player.hearts, goal: view.goal, gained: gained(seat) }
                }
            }
        }
    }
}

fn reasons(result: &RoundResult, room: &Room) -> Vec<String> {
    let best = result
        .hands
        .iter()
        .find(|shown| result.winners.contains(&shown.seat))
        .map(|shown| name(shown.card))
        .unwrap_or_default();
    let how = match (result.reason, result.tie_break) {
        (Reason::LastStanding, _) => t!("reason-last-standing"),
        (Reason::Showdown, None) => t!("reason-highest", card: best),
        (Reason::Showdown, Some(TieBreak::MoreDiscards)) => t!("reason-more-discards"),
        (Reason::Showdown, Some(TieBreak::HigherDiscards)) => t!("reason-higher-discards"),
        (Reason::Showdown, Some(TieBreak::Shared)) => t!("reason-shared"),
    };
    let awards = result.awards.iter().filter_map(|award| match award.cause {
        AwardCause::Won => None,
        AwardCause::Butler => Some(t!("award-butler", name: room.object(award.seat))),
        AwardCause::Assassin => Some(t!("award-assassin", name: room.object(award.seat))),
        AwardCause::Spy => Some(t!("award-spy", name: room.object(award.seat))),
    });
    [how].into_iter().chain(awards).collect()
}
