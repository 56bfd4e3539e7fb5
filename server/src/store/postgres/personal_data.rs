//! All that is kept of one player: handing it over, and deleting it.

use parlour_table::{Day, PlayerId};

use super::cell::cells;
use super::ladder::Climbs;
use super::session::Session;
use super::{Result, accounts, players, statistics};
use crate::store::ladder::Ladder;
use crate::store::people::EXPORT_FORMAT;
use crate::store::stored::DELETED;
use crate::store::{DailyTry, Export, pages};

pub async fn export(db: &mut Session, player: &PlayerId, today: Day) -> Result<Export> {
    let [created_at, devices, versus, dailies, photo] = [
        "SELECT created_at FROM players WHERE id = $1",
        "SELECT created_at FROM tokens WHERE player = $1 ORDER BY created_at",
        "SELECT rival, games, wins, losses FROM rivalries WHERE player = $1",
        "SELECT game, day, score
         FROM daily_matches, LATERAL (SELECT * FROM dailies WHERE number = daily LIMIT 1) dailies
         WHERE player = $1 ORDER BY match",
        "SELECT jpeg FROM avatars WHERE player = $1",
    ]
    .map(|query| db.queue(query, cells![player]));
    let person = players::load(db, player).await?;
    let dailies = db.rows(dailies).await?.into_iter();
    Ok(Export {
        format: EXPORT_FORMAT,
        player: person.id,
        name: person.name,
        face: person.face,
        username: accounts::describe(db, player.clone()).await?.username,
        created_at: db.only(created_at).await?,
        devices: db.rows(devices).await?,
        stats: statistics::by_game(db, player).await?,
        games: statistics::played(db, player, Some(player), today, usize::MAX, usize::MAX).await?,
        versus: db.rows(versus).await?.into_iter().collect(),
        dailies: dailies
            .map(|(game, day, score)| DailyTry { game, day, score })
            .collect(),
        photo: db.first(photo).await?.map(pages::photo_url),
    })
}

/// Their moves stay in the matches that they played, under no name.
pub async fn delete(db: &mut Session, player: &PlayerId) -> Result<()> {
    // One at a time, since two rivals would each wait for the other's side of their record.
    db.queue("SELECT pg_advisory_xact_lock(1347570770, 2)", Vec::new());
    let [_, ratings, scores] = [
        "SELECT FROM players WHERE id = $1 FOR UPDATE",
        "SELECT game, points FROM ratings WHERE player = $1",
        "SELECT daily, score FROM daily_matches WHERE player = $1",
    ]
    .map(|query| db.queue(query, cells![player]));
    let mut climbs = Climbs::default();
    for (game, points) in db.rows::<(String, _)>(ratings).await? {
        climbs.remove(&Ladder::of_game(&game), points);
    }
    for (daily, score) in db.rows(scores).await? {
        if let Some(score) = score {
            climbs.remove(&Ladder::of_daily(daily), score);
        }
    }
    db.queue(
        "UPDATE match_seats SET player = $2 WHERE player = $1",
        cells![player, DELETED],
    );
    for statement in [
        "DELETE FROM rivalries
         WHERE rival = $1 AND player = ANY (ARRAY(SELECT rival FROM rivalries WHERE player = $1))",
        // The other tables follow by cascade.
        "DELETE FROM players WHERE id = $1",
    ] {
        db.queue(statement, cells![player]);
    }
    climbs.queue(db);
    Ok(())
}
