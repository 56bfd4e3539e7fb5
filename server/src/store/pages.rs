//! Puts what a store has read into the shapes that players are sent.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_games::Seed;
use parlour_table::protocol::{DailyBoard, DailyEntry, GameStats, RankingEntry, ReplayPlayer};
use parlour_table::{Day, Face, MatchId, Name, Person};

use super::ending::{Rated, Sitter};
use super::{StoreError, stored};

/// A player's `game, name, total, best`.
pub type FigureRow = (String, String, u64, u64);

pub fn record(games: u32, wins: u32, rating: Option<u32>, place: Option<u32>) -> GameStats {
    GameStats {
        games,
        wins,
        losses: games - wins,
        rating,
        place,
        ..GameStats::default()
    }
}

pub fn add_figure(stats: &mut BTreeMap<String, GameStats>, (game, name, total, best): FigureRow) {
    let record = stats.entry(game).or_default();
    record.figures.insert(name.clone(), total);
    record.best.insert(name, best);
}

pub fn ranking_entry(person: Person, rated: Rated, place: u32) -> RankingEntry {
    RankingEntry {
        player: person.id,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
        place,
        rating: rated.points,
        games: rated.games,
        wins: rated.wins,
    }
}

pub fn empty_board(game: String, day: Day, seed: Option<Seed>) -> DailyBoard {
    DailyBoard {
        game,
        day,
        ends_at: day.end(),
        players: 0,
        top: Vec::new(),
        you: None,
        tried: false,
        seed,
    }
}

pub fn daily_entry(
    person: Person,
    place: u32,
    score: u32,
    id: MatchId,
    outcome: &str,
) -> Result<DailyEntry, StoreError> {
    let outcome = stored::outcome(&id, outcome)?;
    Ok(DailyEntry {
        player: person.id,
        name: person.name,
        avatar: person.avatar,
        face: person.face,
        place,
        score,
        figures: outcome.figures.into_iter().next().unwrap_or_default(),
        won: !outcome.winners.is_empty(),
        match_id: Some(id),
    })
}

/// A sitter whose own face is not known is given the seat's.
pub fn replay_player(seat: u8, sitter: Sitter<Person>) -> ReplayPlayer {
    let called = |name: &str| (Name::from_stored(name.to_owned()), Face(seat));
    let bot = matches!(sitter, Sitter::Bot(_));
    let (player, avatar, (name, face)) = match sitter {
        Sitter::Person(person) => (Some(person.id), person.avatar, (person.name, person.face)),
        Sitter::Bot(looks) => (None, None, looks.unwrap_or_else(|| called("Bot"))),
        Sitter::Deleted => (None, None, called("Former player")),
    };
    ReplayPlayer {
        player,
        name,
        avatar,
        face,
        bot,
    }
}

pub fn photo_url(jpeg: Vec<u8>) -> String {
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
}
