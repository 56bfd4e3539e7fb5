use dioxus::prelude::*;
use parlour_client::OWNERS_PHOTO;
use parlour_games::Seat;
use parlour_table::Face;
use parlour_table::protocol::SeatView;

use crate::photos::{PHOTOS, data_url, may_show};
use crate::platform::asset_url;
use crate::profile::{FACES, PROFILE};
use crate::session::Room;

const BOT_FACES: u8 = 6;

pub fn face_url(face: Face) -> String {
    asset_url(&format!("art/faces/{}.svg", face.0 % FACES))
}

/// Whoever is in a seat.
#[component]
pub fn Avatar(
    room: Room,
    seat: Seat,
    #[props(default)] class: String,
    children: Element,
) -> Element {
    let Some(sitter) = room.seat(seat) else {
        return rsx! {};
    };
    rsx! { Picture { src: picture_of(sitter, &room), class, {children} } }
}

#[component]
pub fn Picture(src: String, #[props(default)] class: String, children: Element) -> Element {
    rsx! {
        span { class: "avatar {class}",
            img { src, alt: "" }
            {children}
        }
    }
}

/// The drawn face stands in until the photo has arrived, and for one that is hidden.
pub fn picture_of(sitter: &SeatView, room: &Room) -> String {
    let photo = sitter.avatar.as_deref().and_then(|path| match path {
        OWNERS_PHOTO => PROFILE.read().photo().map(data_url),
        _ if !may_show(sitter.player.as_ref()?, room.is_among_strangers()) => None,
        path => PHOTOS.read().get(path).cloned(),
    });
    photo.unwrap_or_else(|| drawing_of(sitter.face, sitter.bot))
}

pub fn drawing_of(face: Face, is_bot: bool) -> String {
    match is_bot {
        true => asset_url(&format!("art/bots/{}.svg", face.0 % BOT_FACES)),
        false => face_url(face),
    }
}

/// This player, as the profile has them.
#[component]
pub fn OwnAvatar(children: Element) -> Element {
    let profile = PROFILE.read();
    let src = profile
        .photo()
        .map_or_else(|| face_url(profile.face), data_url);
    rsx! { Picture { src, {children} } }
}

/// A name, or "You", cut short to fit. A namesake's number is never the part that is cut.
#[component]
pub fn SeatName(room: Room, seat: Seat) -> Element {
    let Some(sitter) = room.seat(seat) else {
        return rsx! {};
    };
    rsx! {
        span { class: "seat-name",
            if room.you == Some(seat) && !room.is_passed_around() {
                {t!("you-subject")}
            } else {
                bdi { class: "clip", "{sitter.name}" }
                if let Some(number) = sitter.namesake {
                    {t!("namesake", name: "", number: number)}
                }
            }
        }
    }
}
