//! Setting a position up, and reading figures from the data so that tuning breaks no test.

pub(super) use crate::ghost_dungeon::fight::Fight;
pub(super) use crate::ghost_dungeon::game::{Encounter, PLAYER, Stream};
pub(super) use crate::ghost_dungeon::level::{Fixture, Level, Roamer};
pub(super) use crate::ghost_dungeon::*;
pub(super) use crate::{Game, Random, SeatCount, Seed, Silence, Told, Viewer};

/// The life of everyone in a fight that a test has set up.
pub const LIFE: u16 = 500;
pub const CENTRE: Spot = Spot(5, 5);
pub const DOOR: Spot = Spot(12, 5);

pub fn thing(id: &str) -> Thing {
    Thing::named(id)
}

pub fn things(ids: &str) -> Vec<Thing> {
    ids.split_whitespace().map(thing).collect()
}

pub fn bag(ids: &str) -> Bag {
    things(ids).into_iter().collect()
}

pub fn enemy(id: &str) -> Enemy {
    Enemy::from_id(id).unwrap()
}

pub fn enemy_that(is_wanted: impl Fn(Enemy) -> bool) -> Enemy {
    Enemy::all().find(|&kind| is_wanted(kind)).unwrap()
}

/// A normal enemy with no weakness or armour.
pub fn plain() -> Enemy {
    enemy_that(|kind| (kind.rank(), kind.weakness(), kind.armour()) == (Rank::Normal, None, 0))
}

pub fn card(id: &str) -> &'static Card {
    thing(id).card().unwrap()
}

/// The damage printed on a card.
pub fn hit(id: &str) -> u16 {
    card(id).damage.unsigned_abs()
}

/// The amount of each of a card's effects, or 0.
pub fn amounts(id: &str) -> Vec<u16> {
    let amount = |effect: &Effect| match *effect {
        Effect::Bonus(scaled) | Effect::Shield(scaled) | Effect::Heal(scaled) => scaled.amount,
        Effect::Inflict(lasting) | Effect::Gain(lasting) => lasting.amount,
        Effect::Cost(amount) | Effect::Feed(amount) | Effect::Stoke { amount, .. } => amount,
        Effect::Draw(cards) => cards.into(),
        _ => 0,
    };
    card(id).effects.iter().map(amount).collect()
}

pub fn amount(id: &str) -> u16 {
    amounts(id)[0]
}

pub fn perks(id: &str) -> &'static Perks {
    &thing(id).equipment().unwrap().perks
}

pub fn lasting(status: Status, amount: u16, turns: u8) -> Lasting {
    Lasting {
        status,
        amount,
        turns,
    }
}

pub fn dice(number: u64) -> Random {
    Random::new(Seed::from_number(number), 0)
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

/// A hero of the last level, with strong cards and a little of everything.
pub fn veteran() -> Hero {
    let cards = "possession blood-pact moonbeam banish deep-freeze dawn pyre inferno grand-piano";
    let (deck, worn) = (things(cards).repeat(2), things("moon-sickle royal-shroud"));
    let spare = things("echo locket key permit bone iron ectoplasm lure life-potion elixir");
    Hero {
        experience: 1_000_000,
        coins: 400,
        owned: [&deck[..], &worn, &spare].concat().into_iter().collect(),
        deck: deck.into_iter().collect(),
        worn,
        ..Hero::default()
    }
}

pub fn descent(hero: Hero, seed: u64) -> GhostDungeon {
    let options = Options {
        daily: false,
        hero: Some(hero),
    };
    GhostDungeon::new(
        &options,
        SeatCount(1),
        Seed::from_number(seed),
        &mut Silence,
    )
    .unwrap()
}

pub fn listed(game: &GhostDungeon) -> Vec<Move> {
    let mut moves = Vec::new();
    game.legal_moves(PLAYER, &mut moves);
    game.extra_moves(PLAYER, &mut moves);
    moves
}

#[derive(Clone)]
pub struct Position {
    pub game: GhostDungeon,
    /// What the last move told.
    pub told: Vec<Event>,
}

fn floor(corner: Spot, side: i8) -> Room {
    let mut room = Room::empty(corner);
    for place in 0..side * side {
        room.lay(corner.shifted(place % side, place / side), Tile::Floor);
    }
    room
}

/// The starting hero, in the centre of a bare room 11 tiles square.
pub fn hall() -> Position {
    static BARE: std::sync::LazyLock<GhostDungeon> = std::sync::LazyLock::new(|| {
        let mut game = descent(Hero::default(), 0);
        game.at = CENTRE;
        game.level = Level {
            depth: Depth::FIRST,
            seen: vec![floor(Spot(0, 0), 11)],
            hidden: Vec::new(),
            doors: Vec::new(),
            fixtures: Vec::new(),
            roamers: Vec::new(),
        };
        game
    });
    Position {
        game: BARE.clone(),
        told: Vec::new(),
    }
}

/// The hero's first turn, with these cards and one more in hand, against a plain enemy.
pub fn holding(hand: &str) -> Position {
    hall().against(&[plain()]).hand(&format!("{hand} chills"))
}

impl Position {
    pub fn at(mut self, spot: Spot) -> Self {
        self.game.at = spot;
        self
    }

    pub fn with(mut self, spot: Spot, fixture: Fixture) -> Self {
        self.game.level.fixtures.push((spot, fixture));
        self
    }

    pub fn lurking(mut self, post: Spot, enemies: &[Enemy]) -> Self {
        self.game.level.roamers.push(Roamer {
            at: post,
            post,
            enemies: enemies.to_vec(),
        });
        self
    }

    /// Stands the hero on a bridge, before a door to a hidden room in the east.
    pub fn before_door(mut self, lock: Lock) -> Self {
        let (level, plank) = (&mut self.game.level, DOOR.shifted(-1, 0));
        level.seen[0].lay(plank, Tile::Bridge);
        level.seen[0].lay(DOOR, Tile::Bridge);
        level.hidden.push(floor(DOOR.shifted(1, -2), 5));
        level.doors.push(Door {
            at: DOOR,
            axis: Axis::X,
            lock,
            is_open: false,
        });
        self.at(plank)
    }

    pub fn owning(mut self, ids: &str) -> Self {
        for owned in things(ids) {
            self.game.hero.owned.add(owned, 1);
        }
        self
    }

    pub fn wearing(mut self, id: &str) -> Self {
        self.game.hero.worn.push(thing(id));
        self.owning(id)
    }

    /// A fight in which all have [`LIFE`] of twice as much, and the enemies are stunned.
    pub fn against(mut self, enemies: &[Enemy]) -> Self {
        self = self.lurking(CENTRE.towards(Direction::N), enemies);
        self.step(Direction::N);
        self.hero().most_life = 2 * LIFE;
        self.hero().life = LIFE;
        for foe in &mut self.board().foes {
            (foe.fighter.life, foe.fighter.most_life) = (LIFE, LIFE);
            foe.fighter.lasting.push(lasting(Status::Stun, 1, u8::MAX));
        }
        self
    }

    /// Puts in a place an enemy that is awake and about to play such a card.
    pub fn showing(mut self, place: u8, is_wanted: impl Fn(&EnemyCard) -> bool) -> Self {
        let next = |kind: Enemy| kind.cards().iter().position(&is_wanted);
        let kind = enemy_that(|kind| next(kind).is_some());
        self.board().put(place, kind);
        let foe = &mut self.board().foes[usize::from(place)];
        foe.next = next(kind).unwrap() as u8;
        (foe.fighter.life, foe.fighter.most_life) = (LIFE, LIFE);
        self
    }

    pub fn hand(mut self, ids: &str) -> Self {
        let held = things(ids).into_iter().map(|card| Held { card, turns: 0 });
        self.board().hand = held.collect();
        self
    }

    /// From the top down.
    pub fn deck(mut self, ids: &str) -> Self {
        self.fight().deck = things(ids).into_iter().rev().collect();
        self
    }

    pub fn under(mut self, who: Who, effect: Lasting) -> Self {
        self.board().fighter_mut(who).unwrap().lasting.push(effect);
        self
    }

    pub fn fight(&mut self) -> &mut Fight {
        &mut self.game.encounter.as_mut().expect("a fight").fight
    }

    pub fn board(&mut self) -> &mut Board {
        &mut self.fight().board
    }

    pub fn hero(&mut self) -> &mut Fighter {
        &mut self.board().hero
    }

    pub fn foe(&mut self, place: usize) -> &mut Fighter {
        &mut self.board().foes[place].fighter
    }

    /// The life that an enemy has lost.
    pub fn dealt(&mut self, place: usize) -> u16 {
        LIFE - self.foe(place).life
    }

    /// The life that the hero has lost.
    pub fn taken(&mut self) -> u16 {
        LIFE - self.hero().life
    }

    pub fn held(&mut self) -> Vec<Thing> {
        self.board().hand.iter().map(|held| held.card).collect()
    }

    pub fn intent(&self, place: usize) -> EnemyCard {
        self.view().fight.unwrap().intents[place].unwrap()
    }

    pub fn count(&self, id: &str) -> u8 {
        self.game.hero.owned.count(thing(id))
    }

    pub fn view(&self) -> View {
        self.game.view(Viewer::Seat(PLAYER))
    }

    #[track_caller]
    pub fn make(&mut self, chosen: Move) -> &mut Self {
        let mut told: Vec<Told<Event>> = Vec::new();
        self.game.play(PLAYER, &chosen, &mut told).unwrap();
        self.told = told.into_iter().map(|told| told.event).collect();
        self
    }

    #[track_caller]
    pub fn refusal(&self, chosen: Move) -> String {
        assert!(!listed(&self.game).contains(&chosen));
        let verdict = self.game.clone().play(PLAYER, &chosen, &mut Silence);
        verdict.unwrap_err().0
    }

    #[track_caller]
    pub fn step(&mut self, to: Direction) -> &mut Self {
        self.make(Move::Step { to })
    }

    #[track_caller]
    pub fn use_up(&mut self, id: &str) -> &mut Self {
        self.make(using(id))
    }

    /// Plays each card in turn, at the first enemy if it is aimed.
    #[track_caller]
    pub fn play(&mut self, ids: &str) -> &mut Self {
        for id in ids.split_whitespace() {
            let place = self.held().iter().position(|&held| held == thing(id));
            self.make(Move::Play {
                card: place.unwrap() as u8,
                target: (card(id).target == Aim::Enemy).then_some(0),
            });
        }
        self
    }

    #[track_caller]
    pub fn pass(&mut self) -> &mut Self {
        self.make(Move::Pass)
    }

    /// Fells every enemy with one card.
    pub fn win(&mut self) -> &mut Self {
        for foe in &mut self.board().foes {
            foe.fighter.life = 0;
        }
        self.foe(0).life = 1;
        self.board().hand[0].card = thing("booo");
        self.play("booo")
    }
}

pub fn using(id: &str) -> Move {
    Move::Use {
        thing: thing(id),
        kind: None,
    }
}
