use rusqlite::{Connection, Result};

use crate::store::ladder::{Ladder, Span, rungs};

pub(super) const BETWEEN: &str = "SELECT coalesce(sum(players), 0) FROM ladders
                                  WHERE ladder = ? AND shift = ? AND rung BETWEEN ? AND ?";

impl Ladder {
    pub fn add(&self, db: &Connection, points: u32) -> Result<()> {
        self.adjust(db, points, 1)
    }

    pub fn remove(&self, db: &Connection, points: u32) -> Result<()> {
        self.adjust(db, points, -1)
    }

    pub fn players(&self, db: &Connection) -> Result<u32> {
        self.within(db, Span::WHOLE)
    }

    pub fn players_above(&self, db: &Connection, points: u32) -> Result<u32> {
        let spans = Span::above(points).into_iter();
        spans.map(|span| self.within(db, span)).sum()
    }

    fn adjust(&self, db: &Connection, points: u32, players: i32) -> Result<()> {
        let mut statement = db.prepare_cached(
            "INSERT INTO ladders (ladder, shift, rung, players) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET players = players + ?4",
        )?;
        for (shift, rung) in rungs(points) {
            statement.execute((self.name(), shift, rung, players))?;
        }
        Ok(())
    }

    fn within(&self, db: &Connection, Span { shift, first, last }: Span) -> Result<u32> {
        db.prepare_cached(BETWEEN)?
            .query_row((self.name(), shift, first, last), |row| row.get(0))
    }
}

#[cfg(test)]
mod tests {
    use super::super::schema;
    use super::*;

    #[test]
    fn a_ladder_agrees_with_a_plain_count_on_both_sides_of_every_rung() {
        let folder = tempfile::tempdir().unwrap();
        let mut db = schema::open(&folder.path().join("new.sqlite3")).unwrap();
        let db = db.transaction().unwrap();
        let edges = [0, 1, 62, 63, 64, 64, 65, 4095, 4096, 4097, 8191, u32::MAX];
        let spread = (0..200).map(|step| step * step * 7 % 9001);
        let mut scores: Vec<u32> = spread.chain(edges).collect();
        let ladder = Ladder::of_game("chess");
        for &points in &scores {
            ladder.add(&db, points).unwrap();
            Ladder::of_daily(1).add(&db, points).unwrap();
        }
        for points in scores.drain(..50) {
            ladder.remove(&db, points).unwrap();
        }

        assert_eq!(ladder.players(&db).unwrap(), 162);
        for &points in &scores {
            let above = scores.iter().filter(|&&other| other > points).count();
            assert_eq!(ladder.players_above(&db, points).unwrap() as usize, above);
        }
    }
}
