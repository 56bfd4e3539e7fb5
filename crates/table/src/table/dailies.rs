//! Each daily game's seed for the day, and who has had their ranked match.

use std::collections::{BTreeMap, HashSet};

use parlour_games::{Random, Seed};

use crate::room::DailyDeal;
use crate::{Day, PlayerId, StoredDaily};

pub(super) struct Dailies(BTreeMap<(Day, String), Daily>);

struct Daily {
    seed: Seed,
    players: HashSet<PlayerId>,
}

impl Dailies {
    pub fn new(stored: Vec<StoredDaily>) -> Self {
        let days = stored.into_iter().map(|stored| {
            let daily = Daily {
                seed: stored.seed,
                players: stored.players.into_iter().collect(),
            };
            ((stored.day, stored.game), daily)
        });
        Self(days.collect())
    }

    /// Draws the seed if this is the day's first match. The player's turn is not yet used up.
    pub fn deal(
        &mut self,
        game: &str,
        today: Day,
        player: &PlayerId,
        random: &mut Random,
    ) -> DailyDeal {
        self.0.retain(|&(day, _), _| day >= today);
        let daily = self.0.entry((today, game.to_owned()));
        let daily = daily.or_insert_with(|| Daily {
            seed: random.seed(),
            players: HashSet::new(),
        });
        DailyDeal {
            day: today,
            seed: daily.seed,
            is_first: !daily.players.contains(player),
        }
    }

    /// Adds to what is known. The stored seed wins over one that was drawn here.
    pub fn learn(&mut self, stored: StoredDaily) {
        let daily = self.0.entry((stored.day, stored.game)).or_insert(Daily {
            seed: stored.seed,
            players: HashSet::new(),
        });
        daily.seed = stored.seed;
        daily.players.extend(stored.players);
    }

    pub fn note_begun(&mut self, game: &str, day: Day, player: &PlayerId) {
        if let Some(daily) = self.0.get_mut(&(day, game.to_owned())) {
            daily.players.insert(player.clone());
        }
    }
}
