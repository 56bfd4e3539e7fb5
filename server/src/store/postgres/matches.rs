use std::collections::HashMap;

use parlour_games::{MatchLog, Seat};
use parlour_table::protocol::Replay;
use parlour_table::{Change, Day, Face, MatchId, Name, Person, PlayerId, Snapshot, StoredMatch};
use serde_json::value::RawValue;

use super::Result;
use super::batch::Batch;
use super::cell::cells;
use super::players::select_person;
use super::session::Session;
use crate::store::ending::Sitter;
use crate::store::pages;
use crate::store::stored::{self, InputRow};

const START: &str =
    "INSERT INTO matches (id, game, version, options, seats, seed, is_public, started_at)
    SELECT * FROM unnest($1::text[], $2::text[], $3::bigint[], $4::text[], $5::bigint[], $6::text[],
                         $7::boolean[], $8::bigint[])";

const FILL_SEATS: &str = "INSERT INTO match_seats (match, seat, player, bot_name, bot_face)
    SELECT (SELECT number FROM matches WHERE id = new.id), seat, player, name, face
    FROM unnest($1::text[], $2::bigint[], $3::text[], $4::text[], $5::bigint[])
        AS new (id, seat, player, name, face)";

const PASS_SEAT: &str = "UPDATE match_seats SET player = $3
    WHERE match = (SELECT number FROM matches WHERE id = $1) AND seat = $2";

const APPEND: &str = "WITH new AS MATERIALIZED (
        SELECT (SELECT number FROM matches WHERE id = new.id), *
        FROM unnest($1::text[], $2::bigint[], $3::boolean[], $4::bigint[], $5::bigint[],
                    $6::boolean[], $7::text[]) new (id, index, is_first, at, seat, by_bot, move)
    )
    INSERT INTO inputs (match, index, at, seat, by_bot, move)
    SELECT number, index, at, seat, by_bot, move FROM new
    WHERE CASE
        WHEN NOT is_first THEN true
        WHEN number IS NOT NULL AND index = coalesce(
            (SELECT index + 1 FROM inputs WHERE match = number ORDER BY inputs.index DESC LIMIT 1), 0
        ) THEN true
        ELSE refuse('PLDAM', 'match ' || id || ' has a gap in its inputs') IS NULL
    END";

const KEEP_SNAPSHOTS: &str = "INSERT INTO snapshots (match, inputs, state)
    SELECT (SELECT number FROM matches WHERE id = new.id), inputs, state
    FROM unnest($1::text[], $2::bigint[], $3::text[]) new (id, inputs, state)
    ON CONFLICT (match) DO UPDATE SET inputs = excluded.inputs, state = excluded.state";

const SETUP: &str = "SELECT number, game, version, options, seats, seed FROM matches WHERE id = $1";
const SNAPSHOT: &str =
    "SELECT inputs, state FROM snapshots WHERE match = (SELECT number FROM matches WHERE id = $1)";
const INPUTS: &str = "SELECT index, seat, move, by_bot FROM inputs
    WHERE match = (SELECT number FROM matches WHERE id = $1) ORDER BY index";

const OPEN_REPLAY: &str = "SELECT number, ended_at FROM matches
    WHERE id = $1 AND outcome IS NOT NULL AND (day IS NULL OR day < $2)";
const SITTERS: &str = select_person!(
    ", player IS NULL, bot_name, bot_face
     FROM match_seats LEFT JOIN LATERAL (SELECT * FROM players WHERE id = player LIMIT 1) players ON true
     WHERE match = $1 ORDER BY seat"
);

type SitterRow = (Option<Person>, bool, Option<Name>, Option<Face>);

pub fn start(db: &mut Session, batch: &Batch<'_>) {
    let (mut started, mut seats) = (Vec::new(), Vec::new());
    for (at, change) in batch.changes() {
        let Change::MatchStarted {
            id,
            setup,
            players,
            looks,
            public,
        } = change
        else {
            continue;
        };
        let (options, seed) = (setup.options.get(), String::from(setup.seed));
        let (game, version, count) = (&setup.game, setup.version, setup.seats.0);
        started.push(cells![id, game, version, options, count, seed, public, at]);
        for (seat, player) in players.iter().enumerate() {
            let bot = looks.get(seat).filter(|_| player.is_none());
            let (name, face) = bot.map(|(name, face)| (name, face)).unzip();
            seats.push(cells![id, seat, player, name, face]);
        }
    }
    db.queue_rows(START, started);
    db.queue_rows(FILL_SEATS, seats);
}

pub fn pass_seat(db: &mut Session, id: &MatchId, seat: Seat, player: &PlayerId) {
    db.queue(PASS_SEAT, cells![id, seat.0, player]);
}

/// Inputs and snapshots.
pub fn record(db: &mut Session, batch: &Batch<'_>) {
    let (mut inputs, mut snapshots) = (Vec::new(), HashMap::new());
    for (at, change) in batch.changes() {
        match change {
            Change::Input { id, index, input } => {
                let is_first = batch.first_inputs[id] == *index;
                let chosen = input.chosen.as_deref().map(RawValue::get);
                inputs.push(cells![
                    id,
                    index,
                    is_first,
                    at,
                    input.seat.0,
                    input.by_bot,
                    chosen
                ]);
            }
            Change::Snapshot { id, snapshot } => {
                snapshots.insert(id, cells![id, snapshot.inputs, snapshot.state]);
            }
            _ => {}
        }
    }
    db.queue_rows(APPEND, inputs);
    db.queue_rows(KEEP_SNAPSHOTS, snapshots.into_values().collect());
}

pub async fn load(db: &mut Session, id: MatchId) -> Result<StoredMatch> {
    let [setup, snapshot, rows] =
        [SETUP, SNAPSHOT, INPUTS].map(|query| db.queue(query, cells![id]));
    let (_, setup) = stored::setup(&id, db.only(setup).await?)?;
    let snapshot = db.first(snapshot).await?;
    let mut inputs = Vec::new();
    for (index, row) in db.rows::<(usize, InputRow)>(rows).await? {
        if index != inputs.len() {
            return Err(stored::gap(&id));
        }
        inputs.push(stored::input(&id, row)?);
    }
    Ok(StoredMatch {
        id,
        log: MatchLog { setup, inputs },
        snapshot: snapshot.map(|(inputs, state)| Snapshot { inputs, state }),
    })
}

pub async fn replay(db: &mut Session, id: MatchId, today: Day) -> Result<Option<Replay>> {
    let open: Option<(i64, _)> = db.find(OPEN_REPLAY, cells![id, today]).await?;
    let Some((number, ended_at)) = open else {
        return Ok(None);
    };
    let sitters = db.queue(SITTERS, cells![number]);
    let log = load(db, id.clone()).await?.log;
    let sitters: Vec<SitterRow> = db.rows(sitters).await?;
    let show = |(seat, (person, is_bot, name, face))| {
        pages::replay_player(seat, Sitter::new(person, is_bot, name, face))
    };
    let players = (0..).zip(sitters).map(show).collect();
    Ok(Some(Replay {
        id,
        log,
        players,
        ended_at,
    }))
}
