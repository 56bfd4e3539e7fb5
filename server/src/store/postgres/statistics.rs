//! Reading what `results` has counted.

use std::collections::BTreeMap;

use parlour_table::protocol::{GameStats, PlayedGame, PlayerPage, Ranking, RankingEntry};
use parlour_table::{Day, Person, PlayerId};

use super::cell::cells;
use super::players::{self, select_person};
use super::session::{Session, Ticket};
use super::{Result, ladder};
use crate::limits::{RANKING_TOP, RECENT_GAMES, RECENT_GAMES_SEARCHED};
use crate::store::ending::Rated;
use crate::store::ladder::Ladder;
use crate::store::pages;

const RECORDS: &str = "SELECT game, games, wins,
        (SELECT points FROM ratings WHERE player = $1 AND game = records.game)
    FROM records WHERE player = $1";
const FIGURES: &str = "SELECT game, name, total, best FROM figures WHERE player = $1";
const VERSUS: &str = "SELECT games, wins, losses FROM rivalries WHERE player = $1 AND rival = $2";
const PLAYED: &str = "SELECT game, ended_at, seats, place, won, rating_change,
        CASE WHEN outcome IS NOT NULL AND (day IS NULL OR day < $3) THEN id END
    FROM (SELECT * FROM results WHERE player = $1 ORDER BY match DESC LIMIT $5) latest,
         LATERAL (SELECT * FROM matches WHERE number = match LIMIT 1) matches
    WHERE is_public OR $2 = ANY (ARRAY(SELECT player FROM match_seats WHERE match = number))
    ORDER BY match DESC LIMIT $4";

const TOP: &str = select_person!(
    ", skill, uncertainty, points, games, wins
     FROM (SELECT * FROM ratings WHERE game = $1 ORDER BY points DESC, wins DESC, player LIMIT $2) top,
          LATERAL (SELECT * FROM players WHERE id = player LIMIT 1) players
     ORDER BY points DESC, wins DESC, player"
);
const OWN: &str = select_person!(
    ", skill, uncertainty, points, games, wins
     FROM ratings JOIN players ON id = player WHERE game = $1 AND player = $2"
);

pub async fn page(
    db: &mut Session,
    player: &PlayerId,
    caller: Option<&PlayerId>,
    today: Day,
) -> Result<Option<PlayerPage>> {
    let person = players::person(db, player);
    let rival = caller.filter(|&caller| caller != player);
    let versus = db.queue(VERSUS, cells![rival, player]);
    let recent = played(
        db,
        player,
        caller,
        today,
        RECENT_GAMES,
        RECENT_GAMES_SEARCHED,
    )
    .await?;
    let Some(person) = db.first::<Person>(person).await? else {
        return Ok(None);
    };
    let versus = db.first(versus).await?.unwrap_or_default();
    Ok(Some(PlayerPage {
        stats: by_game(db, player).await?,
        versus: rival.map(|_| versus),
        recent,
        player: person.id,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
    }))
}

pub async fn by_game(db: &mut Session, player: &PlayerId) -> Result<BTreeMap<String, GameStats>> {
    let figures = db.queue(FIGURES, cells![player]);
    let records: Vec<(String, u32, u32, Option<u32>)> = db.list(RECORDS, cells![player]).await?;
    let mut rivals = Vec::new();
    for (game, _, _, rating) in &records {
        rivals.push(rating.map(|points| ladder::players_above(db, &Ladder::of_game(game), points)));
    }
    let mut stats = BTreeMap::new();
    for ((game, games, wins, rating), above) in records.into_iter().zip(rivals) {
        let place = match above {
            Some(above) => Some(place(db, above).await?),
            None => None,
        };
        stats.insert(game, pages::record(games, wins, rating, place));
    }
    for figure in db.rows(figures).await? {
        pages::add_figure(&mut stats, figure);
    }
    Ok(stats)
}

/// Up to `most` that `caller` may know of, from the player's latest `searched`.
pub async fn played(
    db: &mut Session,
    player: &PlayerId,
    caller: Option<&PlayerId>,
    today: Day,
    most: usize,
    searched: usize,
) -> Result<Vec<PlayedGame>> {
    let rows = db
        .list(PLAYED, cells![player, caller, today, most, searched])
        .await?;
    let game = |(game, ended_at, seats, place, won, rating_change, match_id)| PlayedGame {
        game,
        ended_at,
        seats,
        place,
        won,
        rating_change,
        match_id,
    };
    Ok(rows.into_iter().map(game).collect())
}

pub async fn ranking(db: &mut Session, game: String, caller: Option<&PlayerId>) -> Result<Ranking> {
    let ladder = Ladder::of_game(&game);
    let players = ladder::players(db, &ladder);
    let top = db.queue(TOP, cells![game, RANKING_TOP]);
    let own = db.queue(OWN, cells![game, caller]);
    Ok(Ranking {
        players: db.only(players).await?,
        top: entries(db, &ladder, top).await?,
        you: entries(db, &ladder, own).await?.pop(),
        game,
    })
}

async fn entries(db: &mut Session, ladder: &Ladder, rows: Ticket) -> Result<Vec<RankingEntry>> {
    let mut asked = Vec::new();
    for (person, rated) in db.rows::<(Person, Rated)>(rows).await? {
        asked.push((
            person,
            rated,
            ladder::players_above(db, ladder, rated.points),
        ));
    }
    let mut entries = Vec::new();
    for (person, rated, above) in asked {
        entries.push(pages::ranking_entry(person, rated, place(db, above).await?));
    }
    Ok(entries)
}

async fn place(db: &mut Session, above: Ticket) -> Result<u32> {
    Ok(db.only::<u32>(above).await? + 1)
}
