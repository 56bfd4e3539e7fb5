//! A hint on request. It is worked out on this device, from what the table has told this seat.

use std::ops::ControlFlow;
use std::rc::Rc;

use dioxus::prelude::*;
use parlour_client::Sitting;
use parlour_games::{Advice, Seat, Sight, Thinking};
use parlour_table::protocol::{ClientMessage, RoomView};
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::wording::{Scene, Wording, percent};
use super::{Breaks, Trainer};
use crate::session::{self, Room, STATE};
use crate::widgets::{Glyph, Icon, RoundButton, Sheet};
use crate::{guide, replay};

pub type Begin = fn(&Sitting) -> Option<Box<dyn Consultation>>;

/// A hint on its way, in any game.
pub trait Consultation {
    fn advance(self: Box<Self>) -> ControlFlow<Option<Rc<dyn Hint>>, Box<dyn Consultation>>;
}

/// Advice in any game. It is worded as it is drawn, since the language can change.
pub trait Hint {
    fn draw(&self, room: &Room) -> Element;
    fn play(&self, turn: u64);
}

/// `busy` is for a table that has yet to show all that has happened.
#[component]
pub fn HintButton(#[props(default)] busy: bool) -> Element {
    let mut asked_at = use_signal(|| None);
    let state = STATE.read();
    let Some(sitting) = state.sitting.as_ref().filter(|it| is_offered(it)) else {
        return rsx! {};
    };
    let update = &sitting.latest().update;
    let (turn, is_awaited) = (update.turn, !update.legal.is_empty() && !state.moving);
    rsx! {
        RoundButton { glyph: Glyph::Bulb, label: t!("coach-hint"), disabled: busy || !is_awaited, onclick: move |_| asked_at.set(Some(turn)) }
        if is_awaited && asked_at() == Some(turn) {
            HintSheet { room: Room(sitting.room.clone()), turn, onclose: move |()| asked_at.set(None) }
        }
    }
}

fn is_offered(sitting: &Sitting) -> bool {
    let is_running = sitting.latest().update.outcome.is_none();
    is_running && is_against_bots(&sitting.room) && !replay::is_open() && !guide::is_lesson()
}

/// A seat that is only lent to a bot is still a person's.
fn is_against_bots(room: &RoomView) -> bool {
    let mut seats = (0..).map(Seat).zip(&room.seats);
    room.you.is_some()
        && seats.all(|(seat, sitter)| Some(seat) == room.you || sitter.bot || sitter.left)
}

#[component]
fn HintSheet(room: Room, turn: u64, onclose: EventHandler) -> Element {
    // After a reload only the last few events are here, and the coach needs them all.
    let earlier = use_memo(|| STATE.read().sitting.as_ref()?.earlier());
    use_effect(move || {
        if let before @ Some(_) = earlier() {
            session::request(ClientMessage::History { before });
        }
    });
    // A teammate can move while the sheet is open.
    let latest = use_memo(|| Some(STATE.read().sitting.as_ref()?.latest().number));
    let hint = use_resource(move || async move {
        let number = latest();
        if earlier().is_some() {
            std::future::pending::<()>().await;
        }
        (number, consult().await)
    });
    let hint = hint.cloned().filter(|(number, _)| *number == latest());
    let hint = hint.map(|(_, hint)| hint);
    rsx! {
        Sheet { title: t!("coach-hint"), class: "coach", lead: rsx! { Icon { glyph: Glyph::Bulb } }, onclose: move |_| onclose(()),
            div { class: "advice", role: "status",
                match &hint {
                    None => rsx! { p { class: "soft", {t!("coach-thinking")} } },
                    Some(None) => rsx! { p { class: "soft", {t!("coach-no-hint")} } },
                    Some(Some(hint)) => hint.draw(&room),
                }
            }
            if let Some(Some(hint)) = hint {
                small { {t!("coach-estimate")} }
                button {
                    class: "btn main",
                    onclick: move |_| {
                        hint.play(turn);
                        onclose(());
                    },
                    {t!("coach-play-it")}
                }
            }
        }
    }
}

async fn consult() -> Option<Rc<dyn Hint>> {
    let mut breaks = Breaks::NEW;
    breaks.take_if_due().await;
    let mut consultation = {
        let state = STATE.peek();
        let sitting = state.sitting.as_ref()?;
        (Trainer::find(&sitting.room.game)?.hint)(sitting)?
    };
    loop {
        breaks.take_if_due().await;
        match consultation.advance() {
            ControlFlow::Continue(rest) => consultation = rest,
            ControlFlow::Break(hint) => return hint,
        }
    }
}

/// `None` if the seat has no move, or the table speaks of things that this app does not know.
pub fn begin<G: Wording>(sitting: &Sitting) -> Option<Box<dyn Consultation>> {
    let (update, seat) = (&sitting.latest().update, sitting.room.you?);
    let view = serde_json::from_str(update.view.get()).ok()?;
    let legal = read_all(&update.legal).filter(|legal| !legal.is_empty())?;
    let stage = G::hint(&Sight {
        seat,
        view: &view,
        history: &read_all(sitting.events_up_to(usize::MAX))?,
        legal: &legal,
    });
    Some(Box::new(Case::<G, _> { seat, view, stage }))
}

fn read_all<T: DeserializeOwned>(items: &[impl AsRef<RawValue>]) -> Option<Vec<T>> {
    let read = |raw: &RawValue| serde_json::from_str(raw.get()).ok();
    items.iter().map(|raw| read(raw.as_ref())).collect()
}

/// A position, with the thinking about it or the advice that came of that.
struct Case<G: Wording, S> {
    seat: Seat,
    view: G::View,
    stage: S,
}

impl<G: Wording> Consultation for Case<G, Thinking<Option<Advice<G::Move, G::Reason>>>> {
    fn advance(self: Box<Self>) -> ControlFlow<Option<Rc<dyn Hint>>, Box<dyn Consultation>> {
        let Self { seat, view, stage } = *self;
        match stage.advance() {
            ControlFlow::Continue(stage) => {
                ControlFlow::Continue(Box::new(Self { seat, view, stage }))
            }
            ControlFlow::Break(advice) => ControlFlow::Break(
                advice.map(|stage| Rc::new(Case::<G, _> { seat, view, stage }) as _),
            ),
        }
    }
}

impl<G: Wording> Hint for Case<G, Advice<G::Move, G::Reason>> {
    fn draw(&self, room: &Room) -> Element {
        let (advice, seat, view) = (&self.stage, self.seat, &self.view);
        let (scene, percent) = (Scene { room, seat, view }, percent(advice.odds));
        rsx! {
            h3 { {G::action(&advice.best, &scene)} }
            p { {G::reason(&advice.reason, &scene)} }
            p { class: "panel odds", style: "--share: {percent}%",
                span { class: "grow", {G::stakes(view)} }
                " "
                b { {t!("coach-percent", percent: percent)} }
            }
        }
    }

    fn play(&self, turn: u64) {
        session::play(turn, &self.stage.best);
    }
}

#[cfg(test)]
pub mod tests {
    use serde_json::json;

    use super::*;

    /// This player in seat 0, and after them a bot or a person for each entry.
    pub fn room(are_bots: &[bool]) -> RoomView {
        let seat = |&bot: &bool| json!({"player": null, "name": "Bo", "avatar": null, "face": 0, "ready": true, "bot": bot, "online": true});
        let seats = Vec::from_iter([false].iter().chain(are_bots).map(seat));
        let room = json!({
            "code": "BCDF", "game": "love-letter", "options": {}, "phase": "playing", "host": 0,
            "you": 0, "seats": seats, "capacity": {"min": 2, "max": 4},
            "public": false, "quick": false, "watchers": 0,
        });
        serde_json::from_str(&room.to_string()).unwrap()
    }

    #[test]
    fn hints_are_for_a_player_whose_rivals_are_all_bots() {
        assert!(is_against_bots(&room(&[true, true])));
        let mut mixed = room(&[true, false]);
        assert!(!is_against_bots(&mixed));
        mixed.seats[2].lent = true;
        assert!(!is_against_bots(&mixed));
        mixed.seats[2].left = true;
        assert!(is_against_bots(&mixed));
        (mixed.you, mixed.seats[0].left) = (None, true);
        assert!(!is_against_bots(&mixed));
    }
}
