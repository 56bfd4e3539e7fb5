//! Counts of players by points, so that a place is found without counting the players above it.
//!
//! Each player is counted at three scales: 1, 64 and 4,096 points to a rung. Those above a score are
//! then at most 63 rungs of each finer scale, and the few coarse rungs that are in use.

const STEP: u32 = 6;
const COARSEST: u32 = 2 * STEP;
const SHIFTS: [u32; 3] = [0, STEP, COARSEST];

pub struct Ladder(String);

/// Neighbouring rungs of one scale, `last` included.
pub struct Span {
    pub shift: u32,
    pub first: u64,
    pub last: u64,
}

impl Ladder {
    pub fn of_game(game: &str) -> Self {
        Self(format!("rating {game}"))
    }

    pub fn of_daily(number: i64) -> Self {
        Self(format!("daily {number}"))
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

impl Span {
    pub const WHOLE: Self = Self {
        shift: COARSEST,
        first: 0,
        last: u32::MAX as u64,
    };

    /// Together they count each player with more points once.
    pub fn above(points: u32) -> [Self; 3] {
        rungs(points).map(|(shift, rung)| Self {
            shift,
            first: u64::from(rung) + 1,
            last: match shift {
                COARSEST => Self::WHOLE.last,
                _ => u64::from(rung) | ((1 << STEP) - 1),
            },
        })
    }
}

/// Each scale's shift, and the rung of it that counts these points.
pub fn rungs(points: u32) -> [(u32, u32); 3] {
    SHIFTS.map(|shift| (shift, points >> shift))
}
