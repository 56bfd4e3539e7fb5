use std::sync::LazyLock;

use serde::Deserialize;

use super::{Bag, Thing, data};

static RECIPES: LazyLock<Vec<Recipe>> =
    LazyLock::new(|| data::rows(&[include_str!("data/recipes.json")]));

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Recipe {
    pub makes: Thing,
    pub count: u8,
    pub needs: Bag,
    #[serde(default)]
    pub coins: u32,
}

impl Recipe {
    pub fn all() -> &'static [Self] {
        &RECIPES
    }

    pub fn of(thing: Thing) -> Option<&'static Self> {
        RECIPES.iter().find(|recipe| recipe.makes == thing)
    }

    /// Another of a play card that the hero owns.
    pub fn copy(card: Thing) -> Self {
        Self {
            makes: card,
            count: 1,
            needs: ["bone", "ectoplasm"]
                .map(Thing::named)
                .into_iter()
                .collect(),
            coins: card.price() / 2,
        }
    }
}
