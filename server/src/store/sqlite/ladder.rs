//! Counts of players by points, so that a place is found without counting the players above it.
//!
//! Each player is counted at three scales: 1, 64 and 4,096 points to a rung. Those above a score are
//! then at most 63 rungs of each finer scale, and the few coarse rungs that are in use.

use rusqlite::{Connection, Result};

const STEP: u32 = 6;
const COARSEST: u32 = 2 * STEP;
const SHIFTS: [u32; 3] = [0, STEP, COARSEST];

pub(super) const BETWEEN: &str = "SELECT coalesce(sum(players), 0) FROM ladders
                                  WHERE ladder = ? AND shift = ? AND rung BETWEEN ? AND ?";

pub struct Ladder(String);

impl Ladder {
    pub fn of_game(game: &str) -> Self {
        Self(format!("rating {game}"))
    }

    pub fn of_daily(number: i64) -> Self {
        Self(format!("daily {number}"))
    }

    pub fn add(&self, db: &Connection, points: u32) -> Result<()> {
        self.adjust(db, points, 1)
    }

    pub fn remove(&self, db: &Connection, points: u32) -> Result<()> {
        self.adjust(db, points, -1)
    }

    pub fn players(&self, db: &Connection) -> Result<u32> {
        self.between(db, COARSEST, 0, u32::MAX.into())
    }

    pub fn players_above(&self, db: &Connection, points: u32) -> Result<u32> {
        let at_scale = |shift: u32| {
            let rung = u64::from(points >> shift);
            let last = match shift {
                COARSEST => u32::MAX.into(),
                _ => rung | ((1 << STEP) - 1),
            };
            self.between(db, shift, rung + 1, last)
        };
        SHIFTS.into_iter().map(at_scale).sum()
    }

    fn adjust(&self, db: &Connection, points: u32, players: i32) -> Result<()> {
        let mut statement = db.prepare_cached(
            "INSERT INTO ladders (ladder, shift, rung, players) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET players = players + ?4",
        )?;
        for shift in SHIFTS {
            statement.execute((&self.0, shift, points >> shift, players))?;
        }
        Ok(())
    }

    fn between(&self, db: &Connection, shift: u32, first: u64, last: u64) -> Result<u32> {
        db.prepare_cached(BETWEEN)?
            .query_row((&self.0, shift, first, last), |row| row.get(0))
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
