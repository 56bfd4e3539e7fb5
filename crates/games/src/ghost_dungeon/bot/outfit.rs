//! The deck and equipment that the planner wants, out of what it owns.

use std::iter;

use super::Bot;
use super::worth::Outlook;
use crate::ghost_dungeon::{
    Aim, Bag, DECK_SIZE, Effect, Errand, Hero, MOST_COPIES, School, Slot, Thing, equipment,
};

const SCHOOLS: [School; 3] = [School::Ember, School::Poltergeist, School::Vigil];
/// With more cards that only heal or shield, fights drag on until the enemies lose patience.
const MOST_DEFENCES: usize = 6;
/// Four full hands, since a draw stops where the deck ends.
const CARDS_IN_A_FIGHT: usize = 16;
/// For a card that it takes only to have a legal deck.
const UNWANTED: f32 = -20.0;

pub struct Outfit {
    pub deck: Bag,
    pub worn: Vec<Thing>,
    pub worth: f32,
    outlook: Outlook,
    /// Of the cards that its worth counts.
    weakest: f32,
}

impl Outfit {
    /// It depends on what the hero owns and not on what is in use, so changing to it ends.
    pub fn best(bot: Bot, hero: &Hero) -> Self {
        Self::choices(bot, hero)
            .max_by(|one, other| one.worth.total_cmp(&other.worth))
            .expect("every planner has a school")
    }

    /// One for each school that the bot may take up.
    pub fn choices(bot: Bot, hero: &Hero) -> impl Iterator<Item = Self> {
        let schools = SCHOOLS.into_iter();
        schools
            .filter(move |&school| bot.allows(school) || bot == Bot::Devotee(School::Plain))
            .map(move |school| Self::around(school, bot, hero))
    }

    fn around(school: School, bot: Bot, hero: &Hero) -> Self {
        let skill = hero.skill();
        let outlook = Outlook::new(skill, Some(school));
        let usable = hero.owned.kinds().filter(|thing| thing.skill() <= skill);
        let is_allowed = |thing: &Thing| thing.card().is_some_and(|card| bot.allows(card.school));

        let best_in = |slot| {
            let fits = |thing: &Thing| {
                let piece = thing.equipment().filter(|piece| piece.slot == slot);
                piece.is_some_and(|piece| piece.perks.cards.iter().all(is_allowed))
            };
            let pieces = usable.clone().filter(fits);
            pieces
                .max_by(|&one, &other| outlook.equipment(one).total_cmp(&outlook.equipment(other)))
        };
        let worn: Vec<Thing> = Slot::ALL.into_iter().filter_map(best_in).collect();

        let copies = |card| iter::repeat_n(card, hero.owned.count(card).min(MOST_COPIES).into());
        let mut cards: Vec<(f32, Thing)> = (usable.clone().filter(|thing| thing.card().is_some()))
            .flat_map(copies)
            .map(|card| {
                (
                    outlook.card(card) + UNWANTED * f32::from(!is_allowed(&card)),
                    card,
                )
            })
            .collect();
        let best_first = |one: &(f32, Thing), other: &(f32, Thing)| other.0.total_cmp(&one.0);
        cards.sort_by(best_first);
        let defences = cards.iter_mut().filter(|(_, card)| is_defence(*card));
        for (worth, _) in defences.skip(MOST_DEFENCES) {
            *worth += UNWANTED / 2.0;
        }
        cards.sort_by(best_first);

        let fewest = *DECK_SIZE.start();
        let of_cards = cards.iter().take(fewest).map(|(worth, _)| *worth);
        let weakest = of_cards.clone().fold(f32::MAX, f32::min);
        let worth = of_cards
            .chain(worn.iter().map(|&piece| outlook.equipment(piece)))
            .sum();
        let extras = equipment::total(&worn, |perks| perks.cards.len() as u16);
        let wanted = cards.iter().take_while(|(worth, _)| *worth > 0.0).count();
        cards.truncate(
            wanted
                .min(CARDS_IN_A_FIGHT - usize::from(extras))
                .max(fewest),
        );
        Self {
            deck: cards.into_iter().map(|(_, card)| card).collect(),
            worn,
            worth,
            outlook,
            weakest,
        }
    }

    /// Its worth with one more of a thing would be no higher than this.
    pub fn worth_at_most(&self, thing: Thing) -> f32 {
        match thing.card() {
            Some(_) => self.worth + self.outlook.card(thing) - self.weakest,
            None => self.worth + self.outlook.equipment(thing),
        }
    }

    pub fn uses(&self, thing: Thing) -> u8 {
        self.deck.count(thing) + u8::from(self.worn.contains(&thing))
    }

    /// The next errand on the way to this outfit.
    pub fn next_change(&self, hero: &Hero) -> Option<Errand> {
        let beyond = |more: &Bag, fewer: &Bag| {
            more.kinds()
                .find(|&card| more.count(card) > fewer.count(card))
        };
        let has_room = hero.deck.total() < *DECK_SIZE.end();
        let unworn = self.worn.iter().find(|piece| !hero.worn.contains(piece));
        let missing = beyond(&self.deck, &hero.deck).filter(|_| has_room);
        (unworn.map(|&thing| Errand::Equip { thing }))
            .or(missing.map(|thing| Errand::Add { thing }))
            .or(beyond(&hero.deck, &self.deck).map(|thing| Errand::Remove { thing }))
    }
}

impl Bot {
    fn allows(self, school: School) -> bool {
        !matches!(self, Self::Devotee(own) if school != own && school != School::Plain)
    }
}

fn is_defence(thing: Thing) -> bool {
    let draws = |effect| matches!(effect, &Effect::Draw(_));
    (thing.card()).is_some_and(|card| card.target == Aim::Hero && !card.effects.iter().any(draws))
}
