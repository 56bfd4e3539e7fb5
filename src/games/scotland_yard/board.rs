//! The window on the city: what it shows, where it looks, and the tools laid over it.

use std::time::Duration;

use dioxus::prelude::*;
use parlour_client::sleep;
use parlour_games::Seat;
use parlour_games::scotland_yard::map::Layout;
use parlour_games::scotland_yard::{Detective, Event, Line, Map, Role, Station, View};

use super::SCREENS;
use super::city::{City, area_of, at, station_near};
use super::marks::{Fog, Reach, Route};
use super::pawns::{MrX, Pawns, Squad, station_of};
use super::plan::{Choice, Plan};
use super::sheets::ReachSheet;
use crate::cue::Cue;
use crate::games::Game;
use crate::guide::{self, RulesButton};
use crate::platform::viewport::{self, Tap};
use crate::session::{Room, STATE};
use crate::widgets::{Avatar, Glyph, Icon, RoundButton};

const VIEWPORT: &str = "city";
const PIN_FOR: Duration = Duration::from_secs(8);
/// Half of a 44-pixel target, and a little more.
const FINGER: f32 = 26.0;

pub fn look_at(stations: impl IntoIterator<Item = Station>) {
    if let Some(area) = area_of(stations) {
        viewport::frame(VIEWPORT, area);
    }
}

#[component]
pub fn Board(
    room: Room,
    view: View,
    event: Option<Event>,
    plan: Plan,
    peeked: Option<Station>,
    shows_list: Signal<bool>,
    onchange: EventHandler<Choice>,
    children: Element,
) -> Element {
    let is_big_screen = room.is_big_screen();
    let mut shows_fog = use_signal(|| is_big_screen);
    use_effect(move || {
        if guide::points_at("mist") {
            shows_fog.set(true);
        }
    });
    let pin = use_pin();
    let (choice, active) = (plan.choice, plan.pawn());
    let from = active.and_then(|pawn| station_of(&view, pawn));
    use_camera(&view, event.as_ref(), &plan, peeked, is_big_screen);

    let choose_pawn = move |pawn| {
        onchange(Choice {
            pawn: Some(pawn),
            ..Choice::default()
        })
    };
    let ticket = choice.ticket.filter(|&ticket| plan.fits(ticket));
    let choose_station = move |station| {
        Cue::Choose.play();
        onchange(Choice {
            station: Some(station),
            ticket,
            ..choice
        });
    };
    let movable: Vec<Detective> = view
        .detectives
        .iter()
        .copied()
        .filter(|detective| plan.can_move(detective.pawn))
        .collect();
    let own_pawns = movable.clone();
    let on_tap = use_callback(move |Tap { at, scale }| {
        let station = station_near(at, FINGER / scale.min(1.0));
        match (
            own_pawns.iter().find(|own| Some(own.station) == station),
            station,
        ) {
            (Some(own), _) => choose_pawn(own.pawn),
            (None, Some(station)) => choose_station(station),
            (None, None) => onchange(Choice {
                station: None,
                ..choice
            }),
        }
    });
    let listen = move |_| async move {
        while let Some(tap) = viewport::next_tap(VIEWPORT).await {
            on_tap(tap);
        }
    };
    let Layout { width, height, .. } = Layout::city();
    rsx! {
        div { class: "city-window",
            div { id: VIEWPORT, class: "viewport", tabindex: 0, role: "img", aria_label: t!("yard-map"), onmounted: listen,
                div { class: "plane", style: "width:{width}px;height:{height}px",
                    City {}
                    if shows_fog() && view.ending.is_none() {
                        Fog { possible: view.possible.clone() }
                    }
                    div { "data-upright": true,
                        if !view.route.is_empty() {
                            Route { view: view.clone() }
                        }
                    }
                    Reach { plan: plan.clone(), from }
                    div { "data-upright": true,
                        Pawns { room: room.clone(), view: view.clone(), active }
                        if let Some(station) = peeked {
                            MrX { room: room.clone(), view: view.clone(), station, class: "glimpsed" }
                        }
                        for (count, seat, station) in pin() {
                            div { key: "{count}", class: "pin", style: at(station), Avatar { room: room.clone(), seat } }
                        }
                    }
                }
            }
            div { class: "map-notes",
                {children}
                if let Some(station) = peeked {
                    p { class: "chip glimpse", role: "status", Icon { glyph: Glyph::Eye } {t!("yard-glimpse", station: station.0)} }
                }
                if let Some((_, seat, station)) = pin().filter(|&(_, seat, _)| Some(seat) != room.you) {
                    button { class: "chip", aria_live: "polite", onclick: move |_| look_at([station]),
                        Icon { glyph: Glyph::Pin }
                        {t!("yard-pointed", name: room.name(seat), station: station.0)}
                    }
                }
            }
            if !is_big_screen {
                div { class: "map-tools",
                    if view.ending.is_none() {
                        button { class: "round", class: if guide::points_at("mist") { "pointed" }, role: "switch", aria_checked: shows_fog(), aria_label: t!("yard-fog"), title: t!("yard-fog"), onclick: move |_| shows_fog.toggle(),
                            Icon { glyph: Glyph::Fog }
                            if shows_fog() { span { class: "count", "{view.possible.len()}" } }
                        }
                        RoundButton { glyph: Glyph::List, label: t!("yard-reach"), onclick: move |_| shows_list.set(true) }
                    }
                    RoundButton { glyph: Glyph::Frame, label: t!("yard-whole-map"), onclick: |_| look_at(Map::city().stations()) }
                    RulesButton { game: Game(&SCREENS) }
                }
                Squad {
                    room: room.clone(),
                    view: view.clone(),
                    active,
                    onchoose: move |detective: Detective| {
                        let is_another_of_ours = movable.contains(&detective) && active != Some(detective.pawn);
                        if is_another_of_ours { choose_pawn(detective.pawn) } else { look_at([detective.station]) }
                    },
                }
            }
        }
        if shows_list() {
            ReachSheet {
                room: room.clone(),
                view: view.clone(),
                plan: plan.clone(),
                onchoose: move |station| {
                    shows_list.set(false);
                    choose_station(station);
                },
                onclose: move |_| shows_list.set(false),
            }
        }
    }
}

/// Frames what the player must decide about, and otherwise keeps the action in sight.
fn use_camera(
    view: &View,
    event: Option<&Event>,
    plan: &Plan,
    peeked: Option<Station>,
    is_big_screen: bool,
) {
    let own = plan.pawn().and_then(|pawn| station_of(view, pawn));
    let framed: Vec<Station> = match (own, event) {
        _ if view.ending.is_some() => view.route.clone(),
        // Nobody is there to zoom out again, so it keeps to the whole city.
        _ if is_big_screen => Map::city().stations().collect(),
        _ if guide::points_at("log") || guide::points_at("mist") => {
            let pawns = view.detectives.iter().map(|detective| detective.station);
            pawns.chain(view.possible.iter().copied()).collect()
        }
        (Some(own), _) => {
            // By the whole reach, so that choosing a ticket or a rival's move does not move the map.
            let lines = Line::ALL;
            let around = lines
                .iter()
                .flat_map(|&line| Map::city().neighbours(own, line));
            around.copied().chain([own]).collect()
        }
        (
            _,
            Some(&Event::MrXMoved {
                station: Some(station),
                revealed: true,
                ..
            }),
        ) if view.role != Role::MrX => vec![station],
        _ => Vec::new(),
    };
    let followed = match event {
        Some(&Event::DetectiveMoved { from, to, .. }) if framed.is_empty() => vec![from, to],
        _ => Vec::new(),
    };
    use_effect(use_reactive!(|peeked| viewport::glance(
        VIEWPORT,
        area_of(peeked)
    )));
    use_effect(use_reactive!(|framed| look_at(framed)));
    use_effect(use_reactive!(|followed| {
        if let Some(area) = area_of(followed) {
            viewport::keep_in_sight(VIEWPORT, area);
        }
    }));
}

/// The last station that the team pointed at, for a few seconds.
fn use_pin() -> Signal<Option<(usize, Seat, Station)>> {
    let mut pin = use_signal(|| None);
    let pointed = use_memo(|| {
        let (count, seat, at) = STATE.read().pointed.clone()?;
        let station = serde_json::from_str(at.get())
            .ok()
            .filter(|&station| Map::city().contains(station))?;
        Some((count, seat, station))
    });
    let before = use_hook(|| *pointed.peek());
    let _showing = use_resource(move || async move {
        if pointed().is_some() && pointed() != before {
            Cue::Chat.play();
            pin.set(pointed());
            sleep(PIN_FOR).await;
            pin.set(None);
        }
    });
    pin
}
