//! Hints in games against bots, and the review of a finished game.

mod hint;
mod love_letter;
mod review;
mod ring_duel;
mod scotland_yard;
mod wording;

use std::time::Duration;

use parlour_client::sleep;
use parlour_games::love_letter::LoveLetter;
use parlour_games::ring_duel::RingDuel;
use parlour_games::scotland_yard::ScotlandYard;
use web_time::Instant;

pub use self::hint::HintButton;
pub use self::review::{Log, Review, marks};
use self::wording::Wording;

/// Slices follow one another for this long, and then the screen gets a turn.
const SPELL: Duration = Duration::from_millis(8);

static TRAINERS: [Trainer; 3] = [
    Trainer::of::<LoveLetter>(),
    Trainer::of::<RingDuel>(),
    Trainer::of::<ScotlandYard>(),
];

/// One game's coach, for screens that do not name a game.
struct Trainer {
    game: &'static str,
    hint: hint::Begin,
    review: review::Begin,
}

impl Trainer {
    const fn of<G: Wording>() -> Self {
        Self {
            game: G::ID,
            hint: hint::begin::<G>,
            review: review::begin::<G>,
        }
    }

    fn find(game: &str) -> Option<&'static Self> {
        TRAINERS.iter().find(|trainer| trainer.game == game)
    }
}

pub fn can_review(game: &str) -> bool {
    Trainer::find(game).is_some()
}

/// Keeps long thinking from holding up the screen, whose thread it shares.
struct Breaks {
    /// `None` before the first, which lets the sheet be drawn.
    last: Option<Instant>,
}

impl Breaks {
    const NEW: Self = Self { last: None };

    async fn take_if_due(&mut self) {
        if self.last.is_none_or(|last| last.elapsed() >= SPELL) {
            // A native timer that is already due would not yield.
            sleep(Duration::from_millis(1)).await;
            self.last = Some(Instant::now());
        }
    }
}
