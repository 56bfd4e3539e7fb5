//! Reading what `results` has counted.

use std::collections::BTreeMap;

use parlour_table::protocol::{GameStats, PlayedGame, PlayerPage, Versus};
use parlour_table::{Day, MatchId, Moment, PlayerId};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::{players, ratings};
use crate::limits::{RECENT_GAMES, RECENT_GAMES_SEARCHED};
use crate::store::pages;

pub(super) const RECORDS: &str = "SELECT game, games, wins FROM records WHERE player = ?";
pub(super) const FIGURES: &str = "SELECT game, name, total, best FROM figures WHERE player = ?";
pub(super) const VERSUS: &str =
    "SELECT games, wins, losses FROM rivalries WHERE player = ? AND rival = ?";
pub(super) const PLAYED: &str = "SELECT game, ended_at, seats, place, won, rating_change,
        CASE WHEN outcome IS NOT NULL AND (day IS NULL OR day < ?3) THEN id END,
        is_public OR EXISTS (SELECT 1 FROM match_seats WHERE match = number AND player = ?2)
    FROM results JOIN matches ON number = match WHERE player = ?1 ORDER BY match DESC";

pub fn page(
    db: &Connection,
    player: &PlayerId,
    caller: Option<&PlayerId>,
    today: Day,
) -> Result<Option<PlayerPage>> {
    let Some(person) = players::load(db, player).optional()? else {
        return Ok(None);
    };
    let rival = caller.filter(|&caller| caller != player);
    let (most, searched) = (RECENT_GAMES, RECENT_GAMES_SEARCHED);
    Ok(Some(PlayerPage {
        stats: by_game(db, player)?,
        versus: rival.map(|rival| versus(db, rival, player)).transpose()?,
        recent: played(db, player, caller, today, most, searched)?,
        player: person.id,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
    }))
}

pub fn by_game(db: &Connection, player: &PlayerId) -> Result<BTreeMap<String, GameStats>> {
    let mut stats = BTreeMap::new();
    let mut records = db.prepare_cached(RECORDS)?;
    for row in records.query_map([player.as_str()], |row| row.try_into())? {
        let (game, games, wins): (String, u32, u32) = row?;
        let rating = ratings::find(db, player, &game)?.map(|rated| rated.points);
        let place = rating.map(|points| ratings::place(db, &game, points));
        stats.insert(game, pages::record(games, wins, rating, place.transpose()?));
    }
    let mut figures = db.prepare_cached(FIGURES)?;
    for row in figures.query_map([player.as_str()], |row| row.try_into())? {
        pages::add_figure(&mut stats, row?);
    }
    Ok(stats)
}

/// Up to `most` that `caller` may know of, from the player's latest `searched`.
pub fn played(
    db: &Connection,
    player: &PlayerId,
    caller: Option<&PlayerId>,
    today: Day,
    most: usize,
    searched: usize,
) -> Result<Vec<PlayedGame>> {
    let if_visible = |row: &Row<'_>| {
        let game = PlayedGame {
            game: row.get(0)?,
            ended_at: Moment(row.get(1)?),
            seats: row.get(2)?,
            place: row.get(3)?,
            won: row.get(4)?,
            rating_change: row.get(5)?,
            match_id: row.get::<_, Option<String>>(6)?.map(MatchId),
        };
        Ok(row.get::<_, bool>(7)?.then_some(game))
    };
    let asked = (
        player.as_str(),
        caller.map(PlayerId::as_str),
        today.to_string(),
    );
    let mut statement = db.prepare_cached(PLAYED)?;
    let latest = statement.query_map(asked, if_visible)?.take(searched);
    latest.filter_map(Result::transpose).take(most).collect()
}

pub fn read_versus(row: &Row<'_>) -> Result<Versus> {
    Ok(Versus {
        games: row.get("games")?,
        wins: row.get("wins")?,
        losses: row.get("losses")?,
    })
}

fn versus(db: &Connection, player: &PlayerId, rival: &PlayerId) -> Result<Versus> {
    let mut statement = db.prepare_cached(VERSUS)?;
    let found = statement.query_row((player.as_str(), rival.as_str()), read_versus);
    Ok(found.optional()?.unwrap_or_default())
}
