use dioxus::prelude::*;

macro_rules! glyphs {
    ($($name:ident = $file:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Glyph { $($name),* }

        impl Glyph {
            fn svg(self) -> &'static str {
                match self {
                    $(Self::$name => include_str!(concat!("../../assets/icons/", $file, ".svg"))),*
                }
            }
        }
    };
}

glyphs! {
    Anvil = "anvil",
    Back = "back",
    Bag = "bag",
    Bell = "bell",
    Bin = "bin",
    Bolt = "bolt",
    Bot = "bot",
    Bulb = "bulb",
    Calendar = "calendar",
    Camera = "camera",
    Cards = "cards",
    Chat = "chat",
    Check = "check",
    Clock = "clock",
    Close = "close",
    Coin = "coin",
    Copy = "copy",
    Crown = "crown",
    Double = "double",
    Down = "down",
    Download = "download",
    Dragon = "dragon",
    Drop = "drop",
    Eye = "eye",
    Flame = "flame",
    Flask = "flask",
    Flip = "flip",
    Fog = "fog",
    Frame = "frame",
    Gallery = "gallery",
    Globe = "globe",
    Hat = "hat",
    Heart = "heart",
    Help = "help",
    History = "history",
    Horse = "horse",
    Key = "key",
    Leave = "leave",
    List = "list",
    Lock = "lock",
    Magnifier = "magnifier",
    Map = "map",
    Menu = "menu",
    Minus = "minus",
    Motorbike = "motorbike",
    Mute = "mute",
    Next = "next",
    Offline = "offline",
    Pause = "pause",
    People = "people",
    Phone = "phone",
    Pin = "pin",
    Play = "play",
    Plus = "plus",
    Retake = "retake",
    Scan = "scan",
    School = "school",
    Screen = "screen",
    Send = "send",
    Server = "server",
    Share = "share",
    Shield = "shield",
    Skull = "skull",
    Smile = "smile",
    Sound = "sound",
    Spiral = "spiral",
    Stairs = "stairs",
    Star = "star",
    Sun = "sun",
    Swap = "swap",
    Sword = "sword",
    Target = "target",
    Thorns = "thorns",
    Trophy = "trophy",
    Up = "up",
    Upload = "upload",
    Vibrate = "vibrate",
    Warning = "warning",
}

/// Inline, so that it takes the colour of the text around it.
#[component]
pub fn Icon(glyph: Glyph, #[props(default)] class: &'static str) -> Element {
    rsx! { span { class: "icon {class}", aria_hidden: true, dangerous_inner_html: glyph.svg().trim_end() } }
}
