//! Players that see only the view.

use super::{Move, View};
use crate::{BotLevel, Random};

pub(super) fn choose(_: BotLevel, _: &View, legal: &[Move], random: &mut Random) -> Move {
    legal[random.below(legal.len())]
}
