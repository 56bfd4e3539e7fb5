//! A card's words, made from its data so that the two cannot disagree.

use parlour_games::ring_duel::{Card, Effect, Lasts, Rarity, Reach};

pub fn name(card: Card) -> String {
    t!(format!("duel-card-{}", card.id()))
}

/// Empty for a card with no effect.
pub fn effects(card: Card) -> String {
    sentences(card.effects().iter().map(|&effect| Some(sentence(effect))))
}

/// Whole sentences, one after another.
pub fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    let said = all.into_iter().flatten().filter(|text| !text.is_empty());
    said.collect::<Vec<_>>().join(" ")
}

pub fn rarity_id(rarity: Rarity) -> &'static str {
    match rarity {
        Rarity::Normal => "normal",
        Rarity::Rare => "rare",
        Rarity::Legendary => "legendary",
    }
}

/// Such as "Rare spell".
pub fn kind(card: Card) -> String {
    let rarity = rarity_id(card.rarity());
    match card {
        _ if card.is_token() => t!("duel-kind-token"),
        _ if card.is_spell() => t!(format!("duel-kind-spell-{rarity}")),
        _ => t!(format!("duel-kind-creature-{rarity}")),
    }
}

/// All that is printed on it, for a screen reader.
pub fn spoken(card: Card, cost: u8) -> String {
    let (name, kind) = (name(card), kind(card));
    let figures = match card.figures() {
        Some((attack, life)) => {
            t!("duel-spoken-creature", name: name, kind: kind, cost: cost, attack: attack, life: life)
        }
        None => t!("duel-spoken-spell", name: name, kind: kind, cost: cost),
    };
    sentences([Some(figures), Some(effects(card))])
}

/// Each pairing of an effect and its reach is a message of its own, so that it can be inflected.
fn sentence(effect: Effect) -> String {
    let reach = effect.reach().map_or("", reach_id);
    match effect {
        Effect::Damage { amount, .. } => t!(format!("duel-effect-damage-{reach}"), amount: amount),
        Effect::Heal { amount, .. } => t!(format!("duel-effect-heal-{reach}"), amount: amount),
        Effect::Draw { cards, discount: 0 } => t!("duel-effect-draw", cards: cards),
        Effect::Draw { cards, discount } => {
            t!("duel-effect-draw-cheap", cards: cards, discount: discount)
        }
        Effect::Summon { token, count } => {
            let (attack, life) = token.figures().unwrap_or_default();
            t!(format!("duel-effect-summon-{}", token.id()), count: count, attack: attack, life: life)
        }
        Effect::Strengthen {
            attack,
            life,
            lasts,
            ..
        } => {
            let (span, turns) = span(lasts);
            sentences([
                (attack > 0).then(|| t!(format!("duel-effect-strengthen-{reach}{span}"), attack: attack, turns: turns)),
                (life > 0).then(|| t!(format!("duel-effect-toughen-{reach}"), life: life)),
            ])
        }
        Effect::Weaken { attack, lasts, .. } => {
            let (span, turns) = span(lasts);
            t!(format!("duel-effect-weaken-{reach}{span}"), attack: attack, turns: turns)
        }
        Effect::Return { .. } => t!(format!("duel-effect-return-{reach}")),
        Effect::DoubleAttack { .. } => t!(format!("duel-effect-double-{reach}")),
        Effect::DestroyRing => t!("duel-effect-destroy-ring"),
    }
}

fn reach_id(reach: Reach) -> &'static str {
    match reach {
        Reach::EnemyCreature => "enemy",
        Reach::Creature => "creature",
        Reach::CreatureOrFrodo => "creature-or-frodo",
        Reach::EnemyCreatures => "enemies",
        Reach::OwnCreatures => "own",
        Reach::Frodo => "frodo",
    }
}

/// The end of the message's id, and its `$turns`.
fn span(lasts: Lasts) -> (&'static str, u8) {
    match lasts {
        Lasts::ForGood => ("", 0),
        Lasts::ThisTurn => ("-this-turn", 0),
        Lasts::EnemyTurns(turns) => ("-enemy-turns", turns),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_of_the_vocabulary_reads_as_a_sentence() {
        let orc = Card::from_id("orc").unwrap();
        for (effect, text) in [
            (
                Effect::Damage {
                    amount: 5,
                    to: Reach::EnemyCreatures,
                },
                "5 damage to every enemy creature.",
            ),
            (
                Effect::Heal {
                    amount: 5,
                    to: Reach::CreatureOrFrodo,
                },
                "Heal a creature or Frodo by 5.",
            ),
            (
                Effect::Draw {
                    cards: 1,
                    discount: 0,
                },
                "Draw a card.",
            ),
            (
                Effect::Draw {
                    cards: 3,
                    discount: 2,
                },
                "Draw 3 cards. They cost 2 less.",
            ),
            (
                Effect::Summon {
                    token: orc,
                    count: 2,
                },
                "Summon two 3/2 Orcs.",
            ),
            (
                Effect::Strengthen {
                    attack: 3,
                    life: 1,
                    to: Reach::OwnCreatures,
                    lasts: Lasts::ThisTurn,
                },
                "+3 attack to your creatures this turn. +1 life to your creatures.",
            ),
            (
                Effect::Weaken {
                    attack: 3,
                    to: Reach::EnemyCreatures,
                    lasts: Lasts::EnemyTurns(2),
                },
                "−3 attack to every enemy creature for the enemy’s next 2 turns.",
            ),
            (
                Effect::Return {
                    to: Reach::EnemyCreature,
                },
                "Return an enemy creature to hand.",
            ),
            (
                Effect::DoubleAttack {
                    to: Reach::Creature,
                },
                "Double the attack of a creature.",
            ),
        ] {
            assert_eq!(sentence(effect), text);
        }
    }

    #[test]
    fn every_card_has_a_name_a_text_and_a_picture() {
        for card in Card::all() {
            assert!(!spoken(card, card.cost()).contains("duel-"), "{card:?}");
            let picture = super::super::cards::picture(card);
            let file = format!(
                "{}/assets/art/ring-duel/{picture}.svg",
                env!("CARGO_MANIFEST_DIR")
            );
            assert!(std::path::Path::new(&file).is_file(), "{card:?}");
        }
    }
}
