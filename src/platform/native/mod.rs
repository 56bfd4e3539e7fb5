//! The app in its own window, on a desktop or a phone.

mod assets;
mod files;
pub mod nearby;
mod script;
#[cfg(feature = "test-hooks")]
mod test_hooks;

use std::path::PathBuf;
use std::sync::LazyLock;

use clap::Parser;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
use dioxus::desktop as shell;
#[cfg(any(target_os = "android", target_os = "ios"))]
use dioxus::mobile as shell;
use dioxus::prelude::*;
use parlour_client::ServerAddress;

pub use self::assets::{asset_url, translation};
pub use self::files::{list, read, remove, write};
use self::shell::{Config, LogicalSize, WindowBuilder};

const IS_PHONE: bool = cfg!(any(target_os = "android", target_os = "ios"));

/// `--ink-1`, as the splash and the page, so that the window does not flash between them.
const BACKGROUND: (u8, u8, u8, u8) = (0x16, 0x15, 0x2e, 0xff);

/// For the title bar and the task switcher, which would otherwise show Dioxus's.
const ICON: &[u8] = include_bytes!("../../../assets/web/icon-192.png");

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    // Android's `main` is called with no arguments set up, so even reading them may crash.
    if IS_PHONE {
        Flags::parse_from(["parlour"])
    } else {
        Flags::parse()
    }
});

/// Parlour, a game-night app.
#[derive(Parser)]
#[command(version)]
struct Flags {
    /// The server to play on [default: the one in the settings, or none]
    #[arg(long, env = "PARLOUR_SERVER", value_name = "URL")]
    server: Option<ServerAddress>,
    /// The folder for the profile [default: the user's data folder]
    #[arg(long, env = "PARLOUR_PROFILE", value_name = "DIR")]
    profile: Option<PathBuf>,
    /// An invitation to open
    link: Option<String>,
}

#[derive(Clone, Copy)]
struct Root(fn() -> Element);

pub fn launch(app: fn() -> Element) {
    let mut window = WindowBuilder::new().with_title(t!("app-name"));
    // iOS would take a size at its word, whatever the screen's.
    if !IS_PHONE {
        window = window
            .with_window_icon(shell::icon_from_memory(ICON).ok())
            .with_inner_size(LogicalSize::new(1180, 780))
            .with_min_inner_size(LogicalSize::new(320, 480));
    }
    let config = Config::new()
        .with_window(window)
        .with_menu(None)
        .with_background_color(BACKGROUND)
        .with_data_directory(files::folder().join("web-view"))
        .with_custom_index(assets::index());
    #[cfg(target_os = "ios")]
    let config = config.with_custom_event_handler(|event, _| super::system::device::watch(event));
    LaunchBuilder::new()
        .with_cfg(config)
        .with_context(Root(app))
        .launch(Window);
}

#[component]
fn Window() -> Element {
    assets::use_embedded_assets();
    #[cfg(target_os = "linux")]
    use_hook(allow_camera);
    #[cfg(target_os = "ios")]
    use_hook(super::system::device::fill_the_screen);
    #[cfg(feature = "test-hooks")]
    test_hooks::use_script_from_standard_input();
    let Root(App) = use_context();
    rsx! { App {} }
}

/// WebKitGTK refuses `getUserMedia` unless asked to allow it. Only our own page runs here.
#[cfg(target_os = "linux")]
fn allow_camera() {
    use dioxus::desktop::wry::WebViewExtUnix;
    use webkit2gtk::glib::prelude::ObjectExt;
    use webkit2gtk::{PermissionRequestExt, SettingsExt, UserMediaPermissionRequest, WebViewExt};

    let view = dioxus::desktop::window().webview.webview();
    if let Some(settings) = WebViewExt::settings(&view) {
        settings.set_enable_media_stream(true);
        settings.set_enable_mock_capture_devices(cfg!(feature = "test-hooks"));
    }
    view.connect_permission_request(|_, request| {
        let is_camera = request.is::<UserMediaPermissionRequest>();
        if is_camera {
            request.allow();
        }
        is_camera
    });
}

/// The app is no page, and has no other to leave for.
pub fn open_page(_link: &str) -> bool {
    false
}

/// The device's languages, the most wanted first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub fn server() -> Option<ServerAddress> {
    FLAGS.server.clone()
}

#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub fn opening_link() -> Option<String> {
    FLAGS.link.clone()
}

/// Off the UI's executor, whose tasks stall while the window is hidden.
pub fn run_in_background(task: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(task);
}

pub async fn call_script(function: &str, arguments: &str) -> Option<String> {
    script::exchange(include_str!("call.js"), (function, arguments)).await
}
