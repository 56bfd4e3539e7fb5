//! Parts that any screen may use.

mod avatar;
mod bar;
mod controls;
mod icon;
mod qr;
mod sentence;
mod share_link;
mod sheet;
mod steps;
mod toast;

pub use avatar::{Avatar, OwnAvatar, Picture, SeatName, drawing_of, face_url, picture_of};
pub use bar::Bar;
pub use controls::{Problem, RoundButton, Segments, Stepper, Switch};
pub use icon::{Glyph, Icon};
pub use qr::QrCode;
pub use sentence::Sentence;
pub use share_link::{CopyField, ShareLink};
pub use sheet::{Confirm, Sheet, raise_overlays};
pub use steps::Steps;
pub use toast::{Toasts, toast};
