use std::time::Duration;

use dioxus::core::Task;
use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_games::scotland_yard::{Half, LogEntry, View};

use super::tickets;
use crate::guide;
use crate::widgets::{Glyph, Icon};

const LONG_PRESS: Duration = Duration::from_millis(600);

/// A press shows nothing while it is held, since a neighbour might see.
#[component]
pub fn TravelLog(view: View, onlongpress: EventHandler) -> Element {
    let mut press = use_signal(|| None::<Task>);
    let mut release = move || press.take().into_iter().for_each(Task::cancel);
    rsx! {
        ol {
            class: "travel",
            class: if view.reveals.len() > 3 { "long" },
            class: if guide::points_at("log") { "pointed" },
            aria_label: t!("yard-log"),
            onpointerdown: move |_| {
                release();
                press.set(Some(spawn(async move {
                    sleep(LONG_PRESS).await;
                    onlongpress(());
                })));
            },
            onpointerup: move |_| release(),
            onpointerleave: move |_| release(),
            onpointercancel: move |_| release(),
            oncontextmenu: |event| event.prevent_default(),
            for number in 1..=view.length {
                Slot { number, entry: view.log.get(usize::from(number) - 1).copied(), reveals: view.reveals.contains(&number), is_latest: view.log.len() == usize::from(number) }
            }
        }
    }
}

#[component]
fn Slot(number: u8, entry: Option<LogEntry>, reveals: bool, is_latest: bool) -> Element {
    let Some(entry) = entry else {
        return rsx! {
            li { class: if reveals { "reveal" }, aria_hidden: !reveals, aria_label: t!("yard-slot-reveal", number: number),
                if reveals { Icon { glyph: Glyph::Eye } } else { i {} }
                span { "{number}" }
            }
        };
    };
    let ticket = tickets::name(entry.ticket);
    let label = match (entry.station, entry.double == Some(Half::Second)) {
        (None, false) => t!("yard-slot", number: number, ticket: ticket),
        (None, true) => t!("yard-slot-doubled", number: number, ticket: ticket),
        (Some(station), false) => {
            t!("yard-slot-seen", number: number, ticket: ticket, station: station.0)
        }
        (Some(station), true) => {
            t!("yard-slot-doubled-seen", number: number, ticket: ticket, station: station.0)
        }
    };
    rsx! {
        li {
            class: "used by-{entry.ticket.id()}",
            class: if reveals { "reveal" },
            class: if is_latest { "latest" },
            class: if entry.double.is_some() { "doubled" },
            aria_label: label,
            Icon { glyph: tickets::glyph(entry.ticket) }
            span { "{number}" }
            if let Some(station) = entry.station {
                b { "{station.0}" }
            }
        }
    }
}
