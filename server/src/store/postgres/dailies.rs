use parlour_games::Seed;
use parlour_table::protocol::{DailyBoard, DailyEntry};
use parlour_table::{Change, Day, MatchId, Person, PlayerId, StoredDaily};

use super::Result;
use super::batch::Batch;
use super::cell::cells;
use super::ladder::{self, Climbs};
use super::players::select_person;
use super::session::Session;
use crate::limits::DAILY_TOP;
use crate::store::ladder::Ladder;
use crate::store::{pages, stored};

const ADD_DAYS: &str = "INSERT INTO dailies (day, game, seed)
    SELECT new.day, game, decode(seed, 'hex')
    FROM unnest($1::text[], $2::text[]) new (id, day),
         LATERAL (SELECT game, seed FROM matches WHERE id = new.id LIMIT 1) started
    ORDER BY 1, 2 ON CONFLICT DO NOTHING";

const START: &str = "WITH started AS (
        UPDATE matches SET day = $2 WHERE id = $1 RETURNING number, game, seed
    ), entered AS (
        INSERT INTO daily_matches (match, daily, player, is_first)
        SELECT started.number, dailies.number, $3, $4 FROM started JOIN dailies USING (game)
        WHERE day = $2 AND dailies.seed = decode(started.seed, 'hex') RETURNING match
    )
    SELECT refuse('PLDAY', 'match ' || $1 || ' was not dealt from its day''s seed')
    WHERE NOT EXISTS (SELECT FROM entered)";

const SCORE: &str = "UPDATE daily_matches SET score = $2, finish = nextval('stamps')
    WHERE match = (SELECT number FROM matches WHERE id = $1) AND score IS NULL RETURNING daily";

const DAY: &str = "SELECT number, seed FROM dailies WHERE day = $1 AND game = $2";
const TOP: &str = select_person!(
    ", score, matches.id, outcome
     FROM (SELECT * FROM daily_matches WHERE daily = $1 AND score IS NOT NULL
           ORDER BY score DESC, finish LIMIT $2) top,
          LATERAL (SELECT * FROM players WHERE id = player LIMIT 1) players,
          LATERAL (SELECT * FROM matches WHERE number = match LIMIT 1) matches
     ORDER BY score DESC, finish"
);
const FIRST: &str = "SELECT match, score FROM daily_matches
    WHERE daily = $1 AND player = $2 AND is_first";
/// Also counts those who reached the same score earlier.
const OWN: &str = select_person!(
    ", score, matches.id, outcome,
       (SELECT count(*) FROM daily_matches
        WHERE daily = own.daily AND score = own.score AND finish < own.finish)
     FROM daily_matches own, matches, LATERAL (SELECT * FROM players WHERE id = player LIMIT 1) players
     WHERE match = $1 AND number = $1"
);

type EntryRow = (Person, u32, MatchId, String);

pub fn start(db: &mut Session, batch: &Batch<'_>) {
    let (mut days, mut starts) = (Vec::new(), Vec::new());
    for (_, change) in batch.changes() {
        if let Change::DailyStarted {
            id,
            day,
            player,
            is_first,
        } = change
        {
            days.push(cells![id, day]);
            starts.push(cells![id, day, player, is_first]);
        }
    }
    db.queue_rows(ADD_DAYS, days);
    for start in starts {
        db.queue(START, start);
    }
}

pub async fn score(db: &mut Session, id: &MatchId, score: u32, climbs: &mut Climbs) -> Result<()> {
    if let Some(daily) = db.find(SCORE, cells![id, score]).await? {
        climbs.add(&Ladder::of_daily(daily), score);
    }
    Ok(())
}

pub async fn for_player(
    db: &mut Session,
    game: String,
    day: Day,
    player: PlayerId,
    fresh: Seed,
) -> Result<StoredDaily> {
    db.queue(
        "INSERT INTO dailies (day, game, seed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        cells![day, game, fresh.0[..]],
    );
    let query = "SELECT seed, (SELECT player FROM daily_matches
                               WHERE daily = number AND player = $3 AND is_first)
                 FROM dailies WHERE day = $1 AND game = $2";
    let (seed, begun): (_, Option<_>) = db.get(query, cells![day, game, player]).await?;
    let players = begun.into_iter().collect();
    Ok(StoredDaily {
        game,
        day,
        seed,
        players,
    })
}

pub async fn from(db: &mut Session, first: Day) -> Result<Vec<StoredDaily>> {
    let days = "SELECT number, day, game, seed FROM dailies WHERE day >= $1 ORDER BY day, game";
    let begun = "SELECT player FROM daily_matches WHERE daily = $1 AND is_first ORDER BY player";
    let mut dailies = Vec::new();
    for (daily, day, game, seed) in db.list::<(i64, String, _, _)>(days, cells![first]).await? {
        let (day, players) = (stored::day(&day)?, db.list(begun, cells![daily]).await?);
        dailies.push(StoredDaily {
            game,
            day,
            seed,
            players,
        });
    }
    Ok(dailies)
}

pub async fn board(
    db: &mut Session,
    game: String,
    day: Day,
    caller: Option<&PlayerId>,
) -> Result<DailyBoard> {
    let found: Option<(i64, Seed)> = db.find(DAY, cells![day, game]).await?;
    let mut board = pages::empty_board(game, day, found.map(|(_, seed)| seed));
    let Some((daily, _)) = found else {
        return Ok(board);
    };
    let ladder = Ladder::of_daily(daily);
    let players = ladder::players(db, &ladder);
    let top = db.queue(TOP, cells![daily, DAILY_TOP]);
    let first: Option<(i64, Option<u32>)> = db.find(FIRST, cells![daily, caller]).await?;
    board.players = db.only(players).await?;
    for (place, row) in (1..).zip(db.rows(top).await?) {
        board.top.push(entry(row, place)?);
    }

    board.tried = first.is_some();
    if let Some((number, Some(score))) = first {
        let above = ladder::players_above(db, &ladder, score);
        let (row, equals): (_, u32) = db.get(OWN, cells![number]).await?;
        board.you = Some(entry(row, db.only::<u32>(above).await? + equals + 1)?);
    }
    Ok(board)
}

pub async fn day_of_finished(db: &mut Session, id: &MatchId) -> Result<Option<Day>> {
    let query = "SELECT day FROM matches WHERE id = $1 AND outcome IS NOT NULL AND day IS NOT NULL";
    let day: Option<String> = db.find(query, cells![id]).await?;
    day.as_deref().map(stored::day).transpose()
}

fn entry((person, score, id, outcome): EntryRow, place: u32) -> Result<DailyEntry> {
    pages::daily_entry(person, place, score, id, &outcome)
}
