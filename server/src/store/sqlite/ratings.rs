use parlour_table::PlayerId;
use parlour_table::protocol::{Ranking, RankingEntry};
use rusqlite::{Connection, OptionalExtension, Result};

use super::players;
use crate::limits::RANKING_TOP;
use crate::store::ending::{Rated, Rerating};
use crate::store::ladder::Ladder;
use crate::store::pages;

pub(super) const TOP: &str = "SELECT player FROM ratings WHERE game = ?
                              ORDER BY points DESC, wins DESC LIMIT ?";
pub(super) const OWN: &str = "SELECT skill, uncertainty, points, games, wins FROM ratings
                              WHERE player = ? AND game = ?";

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

pub fn advance(db: &Connection, player: &PlayerId, game: &str, change: &Rerating) -> Result<()> {
    let (
        ladder,
        Rated {
            rating,
            points,
            games,
            wins,
        },
    ) = (Ladder::of_game(game), change.after);
    if let Some(before) = change.before {
        ladder.remove(db, before)?;
    }
    ladder.add(db, points)?;
    let (skill, uncertainty) = (rating.rating, rating.uncertainty);
    db.prepare_cached(
        "REPLACE INTO ratings (player, game, skill, uncertainty, points, games, wins)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )?
    .execute((
        player.as_str(),
        game,
        skill,
        uncertainty,
        points,
        games,
        wins,
    ))
    .map(drop)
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
    let place = place(db, game, rated.points)?;
    Ok(Some(pages::ranking_entry(person, rated, place)))
}
