use parlour_table::PlayerId;
use parlour_table::protocol::{Ranking, RankingEntry};
use rusqlite::{Connection, OptionalExtension, Result};
use skillratings::weng_lin::WengLinRating;

use super::ladder::Ladder;
use super::players;
use crate::limits::RANKING_TOP;
use crate::rating::points;

pub(super) const TOP: &str = "SELECT player FROM ratings WHERE game = ?
                              ORDER BY points DESC, wins DESC LIMIT ?";
pub(super) const OWN: &str = "SELECT skill, uncertainty, points, games, wins FROM ratings
                              WHERE player = ? AND game = ?";

pub struct Rated {
    pub rating: WengLinRating,
    pub points: u32,
    games: u32,
    wins: u32,
}

pub fn find(db: &Connection, player: &PlayerId, game: &str) -> Result<Option<Rated>> {
    db.prepare_cached(OWN)?
        .query_row((player.as_str(), game), |row| {
            Ok(Rated {
                rating: (row.get::<_, f64>(0)?, row.get::<_, f64>(1)?).into(),
                points: row.get(2)?,
                games: row.get(3)?,
                wins: row.get(4)?,
            })
        })
        .optional()
}

/// Counts one more rated game, and returns the change in points.
pub fn advance(
    db: &Connection,
    player: &PlayerId,
    game: &str,
    rating: WengLinRating,
    won: bool,
) -> Result<i64> {
    let ladder = Ladder::of_game(game);
    let (before, after) = (find(db, player, game)?, points(rating));
    if let Some(before) = &before {
        ladder.remove(db, before.points)?;
    }
    ladder.add(db, after)?;
    let (skill, uncertainty) = (rating.rating, rating.uncertainty);
    db.prepare_cached(
        "INSERT INTO ratings (player, game, skill, uncertainty, points, games, wins)
         VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6)
         ON CONFLICT DO UPDATE
         SET skill = ?3, uncertainty = ?4, points = ?5, games = games + 1, wins = wins + ?6",
    )?
    .execute((player.as_str(), game, skill, uncertainty, after, won))?;
    let before = before.map_or(points(WengLinRating::new()), |before| before.points);
    Ok(i64::from(after) - i64::from(before))
}

pub fn place(db: &Connection, game: &str, points: u32) -> Result<u32> {
    Ok(Ladder::of_game(game).players_above(db, points)? + 1)
}

pub fn ranking(db: &Connection, game: String, caller: Option<&PlayerId>) -> Result<Ranking> {
    let mut top = Vec::new();
    let mut leaders = db.prepare_cached(TOP)?;
    for player in leaders.query_map((&game, RANKING_TOP), |row| row.get::<_, String>(0))? {
        top.extend(entry(db, &player?.into(), &game)?);
    }
    let you = caller.map(|caller| entry(db, caller, &game)).transpose()?;
    Ok(Ranking {
        players: Ladder::of_game(&game).players(db)?,
        game,
        top,
        you: you.flatten(),
    })
}

pub fn forget(db: &Connection, player: &PlayerId) -> Result<()> {
    let rated: Vec<(String, u32)> = db
        .prepare("DELETE FROM ratings WHERE player = ? RETURNING game, points")?
        .query_map([player.as_str()], |row| row.try_into())?
        .collect::<Result<_>>()?;
    for (game, points) in rated {
        Ladder::of_game(&game).remove(db, points)?;
    }
    Ok(())
}

fn entry(db: &Connection, player: &PlayerId, game: &str) -> Result<Option<RankingEntry>> {
    let Some(rated) = find(db, player, game)? else {
        return Ok(None);
    };
    let person = players::load(db, player)?;
    Ok(Some(RankingEntry {
        player: person.id,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
        place: place(db, game, rated.points)?,
        rating: rated.points,
        games: rated.games,
        wins: rated.wins,
    }))
}
