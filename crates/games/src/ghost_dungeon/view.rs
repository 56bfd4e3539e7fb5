//! What the player and watchers see. Nothing behind a closed door is in it.

use serde::{Deserialize, Serialize};

use super::level::Fixture;
use super::{
    Charms, Depth, Direction, Door, Ending, FightView, GhostDungeon, Hero, Room, Services, Spot,
    Tally, Thing, Tile,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub hero: Hero,
    pub life: u16,
    pub at: Spot,
    pub facing: Direction,
    pub charms: Charms,
    pub level: LevelView,
    pub services: Services,
    pub fight: Option<FightView>,
    pub tally: Tally,
    pub score: u32,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelView {
    pub depth: Depth,
    /// In the order found.
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    pub features: Vec<Feature>,
    pub lurkers: Vec<Lurker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feature {
    pub at: Spot,
    pub sign: Sign,
}

/// What can be told of a fixture by looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Chest,
    OpenChest,
    Lying(Thing),
    Merchant,
    Anvil,
    GuardedStairs,
    Stairs,
}

/// Enemies who have not been fought: they show only whether they are one or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lurker {
    pub at: Spot,
    /// Where it stands when left alone.
    pub post: Spot,
    pub is_several: bool,
    /// Whether the hero is in its area of influence.
    pub is_roused: bool,
}

impl LevelView {
    pub fn tile(&self, spot: Spot) -> Option<Tile> {
        self.rooms.iter().find_map(|room| room.tile(spot))
    }

    pub fn sign(&self, spot: Spot) -> Option<Sign> {
        let found = self.features.iter().find(|feature| feature.at == spot);
        found.map(|feature| feature.sign)
    }

    pub fn closed_door(&self, spot: Spot) -> Option<&Door> {
        self.doors
            .iter()
            .find(|door| door.at == spot && !door.is_open)
    }

    pub fn lurker(&self, spot: Spot) -> Option<&Lurker> {
        self.lurkers.iter().find(|lurker| lurker.at == spot)
    }

    /// Whether the hero could stand there, were no enemy in the way.
    pub fn is_open(&self, spot: Spot) -> bool {
        self.tile(spot).is_some_and(Tile::is_open)
            && self.closed_door(spot).is_none()
            && matches!(self.sign(spot), None | Some(Sign::Lying(_)))
    }
}

impl GhostDungeon {
    pub(super) fn seen(&self) -> View {
        let level = &self.level;
        let is_faced = |door: &&Door| door.sides().iter().any(|&side| level.is_seen(side));
        let fixtures = level.fixtures.iter().filter(|(at, _)| level.is_seen(*at));
        let features = fixtures.map(|(at, fixture)| Feature {
            at: *at,
            sign: match fixture {
                Fixture::Chest(Some(_)) => Sign::Chest,
                Fixture::Chest(None) => Sign::OpenChest,
                Fixture::Lying(thing) => Sign::Lying(*thing),
                Fixture::Merchant(_) => Sign::Merchant,
                Fixture::Anvil => Sign::Anvil,
                Fixture::Stairs if level.has_boss() => Sign::GuardedStairs,
                Fixture::Stairs => Sign::Stairs,
            },
        });
        let roamers = level
            .roamers
            .iter()
            .filter(|roamer| level.is_seen(roamer.at));
        let lurkers = roamers.map(|roamer| Lurker {
            at: roamer.at,
            post: roamer.post,
            is_several: roamer.enemies.len() > 1,
            is_roused: level.is_watched_by(roamer, self.at),
        });
        View {
            hero: self.hero.clone(),
            life: self.life,
            at: self.at,
            facing: self.facing,
            charms: self.charms,
            level: LevelView {
                depth: level.depth,
                rooms: level.seen.clone(),
                doors: level.doors.iter().filter(is_faced).copied().collect(),
                features: features.collect(),
                lurkers: lurkers.collect(),
            },
            services: self.services(),
            fight: self
                .encounter
                .as_ref()
                .map(|encounter| encounter.fight.view()),
            tally: self.tally,
            score: self.score(),
            ending: self.ending,
        }
    }
}
