//! What is laid on the map besides pawns: the reach, the fog, a teammate's pin and the route.

use dioxus::prelude::*;
use parlour_games::scotland_yard::map::Layout;
use parlour_games::scotland_yard::{Station, View};

use super::city::{Overlay, Stop, at, link_between, trace};
use super::plan::Plan;

#[component]
pub fn Fog(possible: Vec<Station>) -> Element {
    rsx! {
        Overlay {
            radialGradient { id: "mist",
                stop { offset: 0.3, stop_color: "var(--fog)", stop_opacity: 0.6 }
                stop { offset: 1, stop_color: "var(--fog)", stop_opacity: 0 }
            }
            for (cx, cy) in possible.iter().map(|&station| Layout::city().place(station)) {
                circle { cx, cy, r: 52, fill: "url(#mist)" }
                circle { class: "mist-ring", cx, cy, r: 22 }
            }
            for station in possible {
                Stop { station, class: "possible" }
            }
        }
    }
}

#[component]
pub fn Reach(plan: Plan, from: Option<Station>) -> Element {
    let way = from
        .zip(plan.journey())
        .and_then(|(from, (_, to, ticket))| link_between(from, to, ticket.lines()));
    rsx! {
        if let Some(link) = way {
            Overlay { path { class: "way", d: trace([link]) } }
        }
        for station in plan.reach() {
            i { key: "{station.0}", class: "halo", style: at(station) }
        }
        if let Some(station) = plan.choice.station {
            i { class: "halo chosen", class: if way.is_none() { "far" }, style: at(station) }
        }
        if let Some(station) = plan.wanted_station().filter(|&station| plan.choice.station != Some(station)) {
            i { class: "halo pointed", style: at(station) }
        }
        Overlay {
            for station in plan.reach() {
                Stop { station, class: "in-reach" }
            }
            if let Some(station) = plan.choice.station {
                Stop { station, class: "chosen" }
            }
        }
    }
}

/// Mr X's way so far: his own to see, and everyone's at the end.
#[component]
pub fn Route(view: View) -> Element {
    let legs = view.route.windows(2).zip(&view.log);
    let links: Vec<_> = legs
        .filter_map(|(ends, entry)| link_between(ends[0], ends[1], entry.ticket.lines()))
        .collect();
    let Some(ending) = &view.ending else {
        return rsx! { Overlay { path { class: "trail", d: trace(links) } } };
    };
    let visits = |station: Station| {
        let numbers = view
            .route
            .iter()
            .enumerate()
            .filter(|&(_, &stop)| stop == station);
        let names = numbers.map(|(number, _)| {
            if number == 0 {
                t!("yard-route-start")
            } else {
                number.to_string()
            }
        });
        names.collect::<Vec<_>>().join(" · ")
    };
    let firsts = view
        .route
        .iter()
        .copied()
        .enumerate()
        .filter(|(index, station)| !view.route[..*index].contains(station));
    rsx! {
        Overlay {
            for (index, link) in links.into_iter().enumerate() {
                g { class: "leg", style: "--i:{index}",
                    path { class: "leg-bed", d: trace([link]) }
                    path { class: "leg-line", d: trace([link]) }
                }
            }
        }
        for miss in &ending.near_misses {
            i { class: "near-miss", style: "{at(miss.mr_x)}--i:{miss.number}" }
        }
        Overlay {
            for (_, station) in firsts.clone() {
                Stop { station, class: "visited" }
            }
        }
        for (index, station) in firsts {
            span { class: "visit", style: "{at(station)}--i:{index}", {visits(station)} }
        }
    }
}
