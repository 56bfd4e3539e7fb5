//! Which of its outcomes' figures each game shows on a player's page.

use parlour_table::protocol::GameStats;

use self::Kind::{Best, Total};
use crate::games::Game;

enum Kind {
    Total,
    Best,
}

/// The game, the figure's name in an outcome, and the id of its label.
const FIGURES: &[(&str, &str, Kind, &str)] = &[
    ("love-letter", "rounds_won", Total, "figure-rounds-won"),
    ("love-letter", "cards_played", Total, "figure-cards-played"),
    ("love-letter", "hearts", Total, "figure-hearts"),
    ("scotland-yard", "mr_x", Total, "figure-as-mr-x"),
    ("scotland-yard", "moves_fled", Best, "figure-longest-flight"),
    ("scotland-yard", "captures", Total, "figure-captures"),
    ("ring-duel", "fellowship", Total, "figure-as-fellowship"),
    ("ring-duel", "sauron", Total, "figure-as-sauron"),
    ("ring-duel", "turns", Total, "figure-turns"),
    ("ghost-dungeon", "score", Best, "figure-best-score"),
    ("ghost-dungeon", "depth", Best, "figure-deepest-floor"),
    ("ghost-dungeon", "fights_won", Total, "figure-fights-won"),
    ("ghost-dungeon", "chests", Total, "figure-chests"),
];

/// Each label with its value.
pub fn of(game: Game, stats: &GameStats) -> Vec<(String, u64)> {
    let own = FIGURES.iter().filter(|(id, ..)| *id == game.id);
    own.map(|&(_, name, ref kind, label)| {
        let values = match kind {
            Total => &stats.figures,
            Best => &stats.best,
        };
        (t!(label), values.get(name).copied().unwrap_or(0))
    })
    .collect()
}
