use std::collections::BTreeMap;

use super::cell::{cells, columns};
use super::session::{Session, Ticket};
use crate::store::ladder::{Ladder, Span, rungs};

const WITHIN: &str = "SELECT coalesce(sum((
        SELECT sum(players) FROM ladders
        WHERE ladder = span.ladder AND shift = span.shift AND rung BETWEEN first AND last
    )), 0)::bigint
    FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[]) span (ladder, shift, first, last)";

const ADJUST: &str = "INSERT INTO ladders (ladder, shift, rung, players)
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[])
    ON CONFLICT (ladder, shift, rung) DO UPDATE SET players = ladders.players + excluded.players";

/// What one transaction does to the ladders. All nodes share their rows, so they are changed in
/// one order, and last of all.
#[derive(Default)]
pub struct Climbs(BTreeMap<(String, u32, u32), i64>);

impl Climbs {
    pub fn add(&mut self, ladder: &Ladder, points: u32) {
        self.adjust(ladder, points, 1);
    }

    pub fn remove(&mut self, ladder: &Ladder, points: u32) {
        self.adjust(ladder, points, -1);
    }

    /// Commit next. The two then travel together, and a node that pauses holds no rung.
    pub fn queue(self, db: &mut Session) {
        let changed = self.0.into_iter().filter(|&(_, players)| players != 0);
        let rows =
            changed.map(|((ladder, shift, rung), players)| cells![ladder, shift, rung, players]);
        db.queue_rows(ADJUST, rows.collect());
    }

    fn adjust(&mut self, ladder: &Ladder, points: u32, players: i64) {
        for (shift, rung) in rungs(points) {
            *self
                .0
                .entry((ladder.name().to_owned(), shift, rung))
                .or_default() += players;
        }
    }
}

pub fn players(db: &mut Session, ladder: &Ladder) -> Ticket {
    within(db, ladder, &[Span::WHOLE])
}

pub fn players_above(db: &mut Session, ladder: &Ladder, points: u32) -> Ticket {
    within(db, ladder, &Span::above(points))
}

fn within(db: &mut Session, ladder: &Ladder, spans: &[Span]) -> Ticket {
    let row = |span: &Span| cells![ladder.name(), span.shift, span.first, span.last];
    db.queue(WITHIN, columns(spans.iter().map(row).collect()))
}
