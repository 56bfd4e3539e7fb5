use parlour_games::{love_letter, ring_duel, scotland_yard};

use crate::bare_love_letter;

/// A name, what plays that many games and counts the moves, and how many make a run.
pub type Subject = (&'static str, fn(u32) -> u64, u32);

pub const SUBJECTS: [Subject; 4] = [
    (
        "bare love-letter",
        bare_love_letter::random_playouts,
        400_000,
    ),
    ("love-letter", love_letter::random_playouts, 400_000),
    ("ring-duel", ring_duel::random_playouts, 8_000),
    ("scotland-yard", scotland_yard::random_playouts, 20_000),
];
