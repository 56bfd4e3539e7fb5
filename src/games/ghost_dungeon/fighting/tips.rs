//! A turn of a fight, explained to a beginner.

use parlour_games::ghost_dungeon::{Aim, FightView, Status};

use super::super::card_text::{enemy_name, glossary, status_meaning};

/// What the enemies' shown cards add up to.
pub fn incoming(fight: &FightView) -> u16 {
    let intent = |place: u8| fight.intents.get(usize::from(place)).copied()?;
    let intents = fight.board.standing().filter_map(intent);
    intents.map(|card| card.damage()).sum()
}

/// `card` and `enemy` are the places of those that the player has picked.
pub fn tip(fight: &FightView, card: Option<u8>, enemy: Option<u8>) -> String {
    let chosen = card
        .zip(enemy)
        .and_then(|(card, enemy)| of_card(fight, card.into(), enemy.into()));
    chosen.unwrap_or_else(|| match (incoming(fight), fight.board.hero.shield) {
        (0, _) => t!("ghost-tip-safe"),
        (damage, shield) if shield >= damage => t!("ghost-tip-covered"),
        (damage, _) => t!("ghost-tip-incoming", damage: damage),
    })
}

fn of_card(fight: &FightView, card: usize, enemy: usize) -> Option<String> {
    let (thing, foe) = (
        fight.board.hand.get(card)?.card,
        fight.board.foes.get(enemy)?,
    );
    let damage = *fight.forecasts.get(card)?.get(enemy)?;
    let name = enemy_name(foe.kind);
    let outcome = match (thing.card()?.target, damage) {
        (Aim::Hero, _) => t!("ghost-tip-on-you"),
        (_, 0) => t!("ghost-tip-no-damage", enemy: name),
        _ if damage >= foe.fighter.life + foe.fighter.shield => {
            t!("ghost-tip-finishes", enemy: name)
        }
        _ => t!("ghost-tip-damage", enemy: name, damage: damage),
    };
    let backlash = [Status::Mirror, Status::Thorns]
        .into_iter()
        .filter(|&status| damage > 0 && foe.fighter.with(status).next().is_some())
        .map(status_meaning);
    Some(
        [vec![outcome], backlash.collect(), glossary(thing)]
            .concat()
            .join(" "),
    )
}
