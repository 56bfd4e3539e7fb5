use parlour_games::{Outcome, Seed};
use parlour_table::protocol::{DailyBoard, DailyEntry};
use parlour_table::{Day, MatchId, PlayerId, StoredDaily};
use rusqlite::{Connection, OptionalExtension};

use super::players;
use crate::limits::DAILY_TOP;
use crate::store::StoreError;

const DAYS_FROM: &str = "SELECT number, day, game, seed FROM dailies WHERE day >= ?";
const DAY: &str = "SELECT number, seed FROM dailies WHERE day = ? AND game = ?";
const BEGUN: &str = "SELECT player FROM daily_matches WHERE daily = ? AND is_first";
const RANKED: &str = "SELECT count(*) FROM daily_matches WHERE daily = ? AND score IS NOT NULL";
const TOP: &str = "SELECT match FROM daily_matches WHERE daily = ? AND score IS NOT NULL
                   ORDER BY score DESC, last_input LIMIT ?";
const FIRST: &str = "SELECT match, score, last_input FROM daily_matches
                     WHERE daily = ? AND player = ? AND is_first";
const AHEAD: &str = "SELECT count(*) FROM daily_matches
                     WHERE daily = ?1 AND score >= ?2 AND (score > ?2 OR last_input < ?3)";
const ENTRY: &str = "SELECT player, score, id, outcome
                     FROM daily_matches JOIN matches ON number = match WHERE match = ?";
const DAY_OF_FINISHED: &str = "SELECT day FROM matches
                               JOIN daily_matches ON match = matches.number
                               JOIN dailies ON dailies.number = daily
                               WHERE id = ? AND outcome IS NOT NULL";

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
    db.prepare_cached(
        "INSERT INTO daily_matches (match, daily, player, is_first)
         SELECT matches.number, dailies.number, ?, ? FROM matches JOIN dailies USING (game)
         WHERE id = ? AND day = ?",
    )?
    .insert((player.as_str(), is_first, &id.0, &day))?;
    Ok(())
}

pub fn score(db: &Connection, id: &MatchId, score: u32) -> rusqlite::Result<()> {
    db.prepare_cached(
        "UPDATE daily_matches
         SET score = ?,
             last_input = (SELECT last FROM input_chains WHERE match = daily_matches.match)
         WHERE match = (SELECT number FROM matches WHERE id = ?) AND score IS NULL",
    )?
    .execute((score, &id.0))?;
    Ok(())
}

pub fn from(db: &Connection, first: Day) -> Result<Vec<StoredDaily>, StoreError> {
    let (mut days, mut begun) = (db.prepare(DAYS_FROM)?, db.prepare(BEGUN)?);
    let mut stored = Vec::new();
    for row in days.query_map([first.to_string()], |row| row.try_into())? {
        let (daily, day, game, seed): (i64, String, String, [u8; 32]) = row?;
        let players =
            begun.query_map([daily], |row| row.get::<_, String>(0).map(PlayerId::from))?;
        stored.push(StoredDaily {
            game,
            day: read_day(&day)?,
            seed: Seed(seed),
            players: players.collect::<Result<_, _>>()?,
        });
    }
    Ok(stored)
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
    let mut board = DailyBoard {
        game,
        day,
        ends_at: day.end(),
        players: 0,
        top: Vec::new(),
        you: None,
        tried: false,
        seed: found.map(|(_, seed)| Seed(seed)),
    };
    let Some((daily, _)) = found else {
        return Ok(board);
    };
    board.players = db
        .prepare_cached(RANKED)?
        .query_row([daily], |row| row.get(0))?;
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
        let ahead: u32 = db
            .prepare_cached(AHEAD)?
            .query_row((daily, score, last_input), |row| row.get(0))?;
        board.you = Some(entry(db, number, ahead + 1)?);
    }
    Ok(board)
}

pub fn day_of_finished(db: &Connection, id: &MatchId) -> Result<Option<Day>, StoreError> {
    let day: Option<String> = db
        .prepare_cached(DAY_OF_FINISHED)?
        .query_row([&id.0], |row| row.get(0))
        .optional()?;
    day.as_deref().map(read_day).transpose()
}

fn entry(db: &Connection, match_number: i64, place: u32) -> Result<DailyEntry, StoreError> {
    let (player, score, id, outcome): (String, u32, String, String) = db
        .prepare_cached(ENTRY)?
        .query_row([match_number], |row| row.try_into())?;
    let outcome: Outcome = serde_json::from_str(&outcome)
        .map_err(|_| StoreError::Damaged(format!("match {id} has a malformed outcome")))?;
    let person = players::load(db, &player.into())?;
    Ok(DailyEntry {
        player: person.id,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
        place,
        score,
        figures: outcome.figures.into_iter().next().unwrap_or_default(),
        won: !outcome.winners.is_empty(),
        match_id: Some(MatchId(id)),
    })
}

fn read_day(text: &str) -> Result<Day, StoreError> {
    let malformed = |_| StoreError::Damaged("a daily game has a malformed day".to_owned());
    text.parse().map_err(malformed)
}

#[cfg(test)]
mod tests {
    use super::super::schema;
    use super::*;

    #[test]
    fn no_query_scans_a_table_or_sorts() {
        let folder = tempfile::tempdir().unwrap();
        let db = schema::open(&folder.path().join("new.sqlite3")).unwrap();
        for query in [
            DAYS_FROM,
            DAY,
            BEGUN,
            RANKED,
            TOP,
            FIRST,
            AHEAD,
            ENTRY,
            DAY_OF_FINISHED,
        ] {
            let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {query}")).unwrap();
            let steps = plan.raw_query().mapped(|row| row.get("detail"));
            let steps: Vec<String> = steps.map(Result::unwrap).collect();
            let is_search =
                |step: &String| step.starts_with("SEARCH") && !step.contains("AUTOMATIC");
            assert!(
                !steps.is_empty() && steps.iter().all(is_search),
                "{query}: {steps:?}"
            );
        }
    }
}
