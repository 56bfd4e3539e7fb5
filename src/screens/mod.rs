//! One module a screen, and the sheets that open over them.

mod camera;
mod connection;
mod device;
mod home;
mod identity;
mod install;
mod language;
mod moving;
mod not_found;
pub mod people;
mod profile;
pub mod room;
mod scan;
mod settings;
mod turned_away;
mod welcome;
mod workshop;

pub use camera::Camera;
pub use connection::ConnectionNotice;
pub use device::DeviceScreen;
pub use home::Home;
pub use install::use_install_state;
pub use moving::Arrival;
pub use profile::{FeedbackSwitches, ProfileScreen};
pub use room::RoomScreen;
pub use scan::Scan;
pub use settings::Settings;
pub use turned_away::{TurnedAwaySheet, entry_problem};
pub use welcome::Welcome;
pub use workshop::WorkshopScreen;
