//! The app's addresses, and moving between them.

use dioxus::prelude::*;
use parlour_client::{Invitation, ServerAddress};
use parlour_table::RoomCode;

use crate::app::Shell;
use crate::profile::PROFILE;
use crate::replay::ReplayScreen;
use crate::screens::people::{AccountScreen, OpenRooms, PlayerScreen, RankingScreen};
use crate::screens::room::{BigScreen, BigScreenDoor};
use crate::screens::{
    Arrival, Camera, DeviceScreen, Home, ProfileScreen, RoomScreen, Scan, Settings, WorkshopScreen,
};
use crate::session::device::SaveId;
use crate::session::doors;
use crate::session::remote::REMOTE;
use crate::widgets::toast;

#[derive(Clone, Debug, PartialEq, Routable)]
#[rustfmt::skip]
pub enum Route {
    #[redirect("/:..path", |path: Vec<String>| Route::nearest(&path))]
    #[layout(Shell)]
    #[route("/")]
    Home {},
    #[route("/j/:code")]
    RoomScreen { code: String },
    #[route("/profile")]
    ProfileScreen {},
    #[route("/camera")]
    Camera {},
    #[route("/play/:id")]
    DeviceScreen { id: SaveId },
    #[route("/play/:game/workshop")]
    WorkshopScreen { game: String },
    #[route("/settings")]
    Settings {},
    #[route("/scan")]
    Scan {},
    #[route("/account")]
    AccountScreen {},
    #[route("/players/:id")]
    PlayerScreen { id: String },
    #[route("/ranking/:game")]
    RankingScreen { game: String },
    #[route("/rooms")]
    OpenRooms {},
    #[route("/replay/:id")]
    ReplayScreen { id: String },
    #[route("/tv")]
    BigScreenDoor {},
    #[route("/tv/:code")]
    BigScreen { code: String },
    #[route("/move#:secret")]
    Arrival { secret: String },
}

impl Route {
    pub fn room(code: RoomCode) -> Self {
        Self::RoomScreen {
            code: code.to_string(),
        }
    }

    /// An invitation may come in capitals, or with more after the code.
    fn nearest(path: &[String]) -> Self {
        match path {
            [j, code, ..] if j.eq_ignore_ascii_case("j") => Self::RoomScreen { code: code.clone() },
            _ => Self::Home {},
        }
    }
}

/// Whether Back would stay inside the app.
static HAS_HISTORY: GlobalSignal<bool> = Signal::global(|| false);

pub fn go_to(route: Route) {
    *HAS_HISTORY.write() = true;
    navigator().push(route);
}

pub fn go_back() {
    if *HAS_HISTORY.peek() && navigator().can_go_back() {
        navigator().go_back()
    } else {
        go_home()
    }
}

pub fn go_home() {
    navigator().replace(Route::Home {});
}

/// The last invitation opened, and the route that stands for it.
static INVITED: GlobalSignal<Option<(Route, ServerAddress)>> = Signal::global(|| None);

/// Goes through a route, so that someone new is asked their name first.
pub fn open_invitation(invitation: Invitation) {
    doors::give_up();
    let (route, server) = match invitation {
        Invitation::Room { server, code } => {
            let inside = REMOTE.peek().room.as_ref().map(|room| room.code);
            // The room's screen asks too, but only once drawn. By then an app that this link
            // started may be back in its last room, and the route would have followed it there.
            if PROFILE.peek().name.is_some() && inside != Some(code) {
                doors::join(server.clone(), code);
            }
            (Route::room(code), server)
        }
        Invitation::Move { server, secret } => (Route::Arrival { secret }, Some(server)),
    };
    *INVITED.write() = server.map(|server| (route.clone(), server));
    // Back would otherwise scan the same code again, or return to the room just left.
    if matches!(
        router().current(),
        Route::Scan {} | Route::RoomScreen { .. }
    ) {
        navigator().replace(route);
    } else {
        go_to(route);
    }
}

/// The server named by the invitation that led to `route`.
pub fn invited_server(route: &Route) -> Option<ServerAddress> {
    let invited = INVITED.read().clone();
    invited
        .filter(|(led_to, _)| led_to == route)
        .map(|(_, server)| server)
}

/// Opens the room that the player enters or is still seated in, and leaves one that closes.
pub fn use_route_that_follows_the_room() {
    let router = router();
    // Read outside the effects, which must not run again for a change of route.
    let mut route = use_hook(|| CopyValue::new(Route::Home {}));
    route.set(router.current());

    let entered = use_memo(|| {
        let state = REMOTE.read();
        state
            .room
            .as_ref()
            .filter(|_| !doors::is_entering())
            .map(|room| room.code)
    });
    use_effect(move || {
        let Some(code) = entered()
            .filter(|_| REMOTE.peek().turned_away.is_none() && doors::OBSTACLE.peek().is_none())
        else {
            return;
        };
        match route.cloned() {
            Route::Home {} | Route::OpenRooms {} => go_to(Route::room(code)),
            here @ Route::RoomScreen { .. } if here != Route::room(code) => {
                drop(router.replace(Route::room(code)))
            }
            _ => {}
        }
    });

    let rooms_lost = use_memo(|| REMOTE.read().rooms_lost);
    use_effect(move || {
        if rooms_lost() > 0 {
            // A removal has a sheet of its own.
            if !REMOTE.peek().was_removed {
                toast(t!("room-closed"));
            }
            if matches!(route.cloned(), Route::RoomScreen { .. }) {
                go_home();
            }
        }
    });
}
