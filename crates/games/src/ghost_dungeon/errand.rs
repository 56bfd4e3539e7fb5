//! What a hero does with their belongings, in the camp or between fights.

use serde::{Deserialize, Serialize};

use super::{Bag, DECK_SIZE, Hero, MOST_COPIES, Market, Recipe, Thing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Errand {
    /// From the collection to the deck.
    Add {
        thing: Thing,
    },
    Remove {
        thing: Thing,
    },
    /// Replaces whatever is in its slot.
    Equip {
        thing: Thing,
    },
    Unequip {
        thing: Thing,
    },
    Buy {
        thing: Thing,
    },
    Sell {
        thing: Thing,
    },
    /// By the recipe that makes it.
    Forge {
        thing: Thing,
    },
    Copy {
        thing: Thing,
    },
}

/// What is within the hero's reach.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Services {
    pub market: Option<Market>,
    pub anvil: bool,
}

/// Why an errand cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Hindrance {
    #[error("That cannot be done with this thing.")]
    WrongKind,
    #[error("You have none to spare.")]
    NoneSpare,
    #[error("That is not in use.")]
    NotInUse,
    #[error("You are wearing that already.")]
    Worn,
    #[error("That needs Skill {0}.")]
    Skill(u8),
    #[error("A deck has at most 20 cards.")]
    DeckFull,
    #[error("A deck has at least 15 cards.")]
    DeckShort,
    #[error("A deck has at most 2 of a kind.")]
    Copies,
    #[error("There is no market here.")]
    NoMarket,
    #[error("That is not for sale here.")]
    NotForSale,
    #[error("You are {0} coins short.")]
    Coins(u32),
    #[error("You cannot carry any more of those.")]
    BagFull,
    #[error("There is no anvil here.")]
    NoAnvil,
    #[error("Some ingredients are missing.")]
    Ingredients,
}

fn need(holds: bool, otherwise: Hindrance) -> Result<(), Hindrance> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Errand {
    /// Every errand that can be run.
    pub fn possible(hero: &Hero, services: &Services) -> Vec<Self> {
        let of_owned = hero.owned.kinds().flat_map(|thing| {
            [
                Self::Add { thing },
                Self::Remove { thing },
                Self::Equip { thing },
                Self::Unequip { thing },
                Self::Sell { thing },
                Self::Copy { thing },
            ]
        });
        let wares = services.market.iter().flat_map(Market::wares);
        let made = Recipe::all().iter().map(|recipe| recipe.makes);
        of_owned
            .chain(wares.map(|thing| Self::Buy { thing }))
            .chain(made.map(|thing| Self::Forge { thing }))
            .filter(|errand| errand.check(hero, services).is_ok())
            .collect()
    }

    pub fn check(self, hero: &Hero, services: &Services) -> Result<(), Hindrance> {
        use Hindrance::*;
        let has_skill = |thing: Thing| need(thing.skill() <= hero.skill(), Skill(thing.skill()));
        let can_pay =
            |price: u32| need(price <= hero.coins, Coins(price.saturating_sub(hero.coins)));
        let has_room = |thing| need(hero.owned.count(thing) < Bag::MOST, BagFull);
        match self {
            Self::Add { thing } => {
                need(thing.card().is_some(), WrongKind)?;
                need(hero.spare(thing) > 0, NoneSpare)?;
                has_skill(thing)?;
                need(hero.deck.count(thing) < MOST_COPIES, Copies)?;
                need(hero.deck.total() < *DECK_SIZE.end(), DeckFull)
            }
            Self::Remove { thing } => {
                need(hero.deck.count(thing) > 0, NotInUse)?;
                need(hero.deck.total() > *DECK_SIZE.start(), DeckShort)
            }
            Self::Equip { thing } => {
                need(thing.equipment().is_some(), WrongKind)?;
                need(!hero.worn.contains(&thing), Worn)?;
                need(hero.spare(thing) > 0, NoneSpare)?;
                has_skill(thing)
            }
            Self::Unequip { thing } => need(hero.worn.contains(&thing), NotInUse),
            Self::Buy { thing } => {
                let market = services.market.as_ref().ok_or(NoMarket)?;
                need(market.wares().any(|ware| ware == thing), NotForSale)?;
                has_room(thing)?;
                can_pay(thing.price())
            }
            Self::Sell { thing } => {
                need(services.market.is_some(), NoMarket)?;
                need(hero.spare(thing) > 0, NoneSpare)
            }
            Self::Forge { thing } | Self::Copy { thing } => {
                need(services.anvil, NoAnvil)?;
                let recipe = self.recipe(hero).ok_or(WrongKind)?;
                let has = |(needed, count)| hero.spare(needed) >= count;
                need(recipe.needs.iter().all(has), Ingredients)?;
                has_room(thing)?;
                can_pay(recipe.coins)
            }
        }
    }

    /// What a `Forge` or `Copy` uses up and makes.
    pub fn recipe(self, hero: &Hero) -> Option<Recipe> {
        match self {
            Self::Forge { thing } => Recipe::of(thing).cloned(),
            Self::Copy { thing } if thing.card().is_some() && hero.owned.count(thing) > 0 => {
                Some(Recipe::copy(thing))
            }
            _ => None,
        }
    }

    /// On an error nothing has changed.
    pub fn run(self, hero: &mut Hero, services: &mut Services) -> Result<(), Hindrance> {
        self.check(hero, services)?;
        match self {
            Self::Add { thing } => hero.deck.add(thing, 1),
            Self::Remove { thing } => hero.deck.remove(thing, 1),
            Self::Equip { thing } => {
                let replaced = thing.equipment().and_then(|piece| hero.wears(piece.slot));
                hero.worn.retain(|&piece| Some(piece) != replaced);
                hero.worn.push(thing);
                hero.worn.sort();
            }
            Self::Unequip { thing } => hero.worn.retain(|&piece| piece != thing),
            Self::Buy { thing } => {
                hero.coins -= thing.price();
                hero.owned.add(thing, 1);
                if let Some(market) = &mut services.market {
                    market.specials.retain(|&special| special != thing);
                }
            }
            Self::Sell { thing } => {
                hero.coins = hero.coins.saturating_add(thing.resale());
                hero.owned.remove(thing, 1);
            }
            Self::Forge { .. } | Self::Copy { .. } => {
                let recipe = self.recipe(hero).ok_or(Hindrance::WrongKind)?;
                for (ingredient, count) in recipe.needs.iter() {
                    hero.owned.remove(ingredient, count);
                }
                hero.coins -= recipe.coins;
                hero.owned.add(recipe.makes, recipe.count);
            }
        }
        Ok(())
    }
}
