use parlour_games::Seed;
use parlour_table::protocol::{DailyBoard, DailyEntry};
use parlour_table::{Day, MatchId, PlayerId, StoredDaily};
use rusqlite::{Connection, OptionalExtension};

use super::players;
use crate::limits::DAILY_TOP;
use crate::store::ladder::Ladder;
use crate::store::{StoreError, pages, stored};

const DAYS_FROM: &str = "SELECT number, day, game, seed FROM dailies WHERE day >= ?";
const DAY: &str = "SELECT number, seed FROM dailies WHERE day = ? AND game = ?";
const BEGUN: &str = "SELECT player FROM daily_matches WHERE daily = ? AND is_first";
const TOP: &str = "SELECT match FROM daily_matches WHERE daily = ? AND score IS NOT NULL
                   ORDER BY score DESC, last_input LIMIT ?";
const FIRST: &str = "SELECT match, score, last_input FROM daily_matches
                     WHERE daily = ? AND player = ? AND is_first";
const EARLIER_EQUALS: &str =
    "SELECT count(*) FROM daily_matches WHERE daily = ? AND score = ? AND last_input < ?";
const ENTRY: &str = "SELECT player, score, id, outcome
                     FROM daily_matches JOIN matches ON number = match WHERE match = ?";
const DAY_OF_FINISHED: &str =
    "SELECT day FROM matches WHERE id = ? AND outcome IS NOT NULL AND day IS NOT NULL";

pub fn start(
    db: &Connection,
    id: &MatchId,
    day: Day,
    player: &PlayerId,
    is_first: bool,
) -> rusqlite::Result<()> {
    let day = day.to_string();
    db.prepare_cached(
        "INSERT INTO dailies (day, game, seed) SELECT ?, game, unhex(seed) FROM matches WHERE id = ?
         ON CONFLICT DO NOTHING",
    )?
    .execute((&day, &id.0))?;
    db.prepare_cached("UPDATE matches SET day = ? WHERE id = ?")?
        .execute((&day, &id.0))?;
    db.prepare_cached(
        "INSERT INTO daily_matches (match, daily, player, is_first)
         SELECT matches.number, dailies.number, ?, ? FROM matches JOIN dailies USING (game)
         WHERE id = ? AND dailies.day = ?",
    )?
    .insert((player.as_str(), is_first, &id.0, &day))?;
    Ok(())
}

pub fn score(db: &Connection, id: &MatchId, score: u32) -> rusqlite::Result<()> {
    let daily = db
        .prepare_cached(
            "UPDATE daily_matches
         SET score = ?,
             last_input = (SELECT last FROM input_chains WHERE match = daily_matches.match)
         WHERE match = (SELECT number FROM matches WHERE id = ?) AND score IS NULL
         RETURNING daily",
        )?
        .query_row((score, &id.0), |row| row.get(0))
        .optional()?;
    daily.map_or(Ok(()), |daily| Ladder::of_daily(daily).add(db, score))
}

/// For a database from before ladders were kept.
pub fn count_all(db: &Connection) -> rusqlite::Result<()> {
    let mut ranked =
        db.prepare("SELECT daily, score FROM daily_matches WHERE score IS NOT NULL")?;
    for row in ranked.query_map([], |row| row.try_into())? {
        let (daily, score) = row?;
        Ladder::of_daily(daily).add(db, score)?;
    }
    Ok(())
}

pub fn forget(db: &Connection, player: &PlayerId) -> rusqlite::Result<()> {
    let tries: Vec<(i64, Option<u32>)> = db
        .prepare("DELETE FROM daily_matches WHERE player = ? RETURNING daily, score")?
        .query_map([player.as_str()], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    for (daily, score) in tries {
        score.map_or(Ok(()), |score| Ladder::of_daily(daily).remove(db, score))?;
    }
    Ok(())
}

pub fn from(db: &Connection, first: Day) -> Result<Vec<StoredDaily>, StoreError> {
    let (mut days, mut begun) = (db.prepare(DAYS_FROM)?, db.prepare(BEGUN)?);
    let mut dailies = Vec::new();
    for row in days.query_map([first.to_string()], |row| row.try_into())? {
        let (daily, day, game, seed): (i64, String, String, [u8; 32]) = row?;
        let players =
            begun.query_map([daily], |row| row.get::<_, String>(0).map(PlayerId::from))?;
        dailies.push(StoredDaily {
            game,
            day: stored::day(&day)?,
            seed: Seed(seed),
            players: players.collect::<Result<_, _>>()?,
        });
    }
    Ok(dailies)
}

pub fn board(
    db: &Connection,
    game: String,
    day: Day,
    caller: Option<&PlayerId>,
) -> Result<DailyBoard, StoreError> {
    let found: Option<(i64, [u8; 32])> = db
        .prepare_cached(DAY)?
        .query_row((day.to_string(), &game), |row| row.try_into())
        .optional()?;
    let mut board = pages::empty_board(game, day, found.map(|(_, seed)| Seed(seed)));
    let Some((daily, _)) = found else {
        return Ok(board);
    };
    let ladder = Ladder::of_daily(daily);
    board.players = ladder.players(db)?;
    let mut top = db.prepare_cached(TOP)?;
    for (place, number) in (1..).zip(top.query_map((daily, DAILY_TOP), |row| row.get(0))?) {
        board.top.push(entry(db, number?, place)?);
    }

    let first: Option<(i64, Option<u32>, Option<i64>)> = db
        .prepare_cached(FIRST)?
        .query_row((daily, caller.map(PlayerId::as_str)), |row| row.try_into())
        .optional()?;
    board.tried = first.is_some();
    if let Some((number, Some(score), last_input)) = first {
        let equals: u32 = db
            .prepare_cached(EARLIER_EQUALS)?
            .query_row((daily, score, last_input), |row| row.get(0))?;
        let ahead = ladder.players_above(db, score)? + equals;
        board.you = Some(entry(db, number, ahead + 1)?);
    }
    Ok(board)
}

pub fn day_of_finished(db: &Connection, id: &MatchId) -> Result<Option<Day>, StoreError> {
    let day: Option<String> = db
        .prepare_cached(DAY_OF_FINISHED)?
        .query_row([&id.0], |row| row.get(0))
        .optional()?;
    day.as_deref().map(stored::day).transpose()
}

fn entry(db: &Connection, match_number: i64, place: u32) -> Result<DailyEntry, StoreError> {
    let (player, score, id, outcome): (String, u32, String, String) = db
        .prepare_cached(ENTRY)?
        .query_row([match_number], |row| row.try_into())?;
    let person = players::load(db, &player.into())?;
    pages::daily_entry(person, place, score, MatchId(id), &outcome)
}

#[cfg(test)]
mod tests {
    use super::super::schema;
    use super::*;

    #[test]
    fn no_query_scans_a_table_or_sorts() {
        schema::assert_no_scan_or_sort(&[
            DAYS_FROM,
            DAY,
            BEGUN,
            TOP,
            FIRST,
            EARLIER_EQUALS,
            ENTRY,
            DAY_OF_FINISHED,
        ]);
    }
}
