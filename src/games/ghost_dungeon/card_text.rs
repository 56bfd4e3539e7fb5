//! What cards, items and enemies do, in words made from their data.

use parlour_games::ghost_dungeon::{
    Aim, Card, Consumable, Effect, Element, Enemy, EnemyCard, Exploration, Hindrance, Kind,
    Lasting, MOST_TURNS_HELD, Measure, Perks, Rank, Scaled, School, Slot, Special, Status, Thing,
    Trick,
};

use crate::words::{list, stressed};

pub fn name(thing: Thing) -> String {
    t!(format!("ghost-thing-{}", thing.id()))
}

pub fn flavour(thing: Thing) -> String {
    t!(format!("ghost-thing-{}-flavour", thing.id()))
}

pub fn enemy_name(enemy: Enemy) -> String {
    t!(format!("ghost-enemy-{}", enemy.id()))
}

pub fn enemy_flavour(enemy: Enemy) -> String {
    t!(format!("ghost-enemy-{}-flavour", enemy.id()))
}

pub fn slot_name(slot: Slot) -> String {
    match slot {
        Slot::Weapon => t!("ghost-slot-weapon"),
        Slot::Cloak => t!("ghost-slot-cloak"),
        Slot::Charm => t!("ghost-slot-charm"),
    }
}

/// Its kind, and for a card its Skill.
pub fn caption(thing: Thing) -> String {
    let kind = match thing.kind() {
        Kind::Play(card) => match card.school {
            School::Plain => t!("ghost-school-plain"),
            School::Ember => t!("ghost-school-ember"),
            School::Poltergeist => t!("ghost-school-poltergeist"),
            School::Vigil => t!("ghost-school-vigil"),
        },
        Kind::Equipment(piece) => slot_name(piece.slot),
        Kind::Consumable(_) => return t!("ghost-kind-consumable"),
        Kind::Exploration(_) => return t!("ghost-kind-exploration"),
        Kind::Material => return t!("ghost-kind-material"),
    };
    t!("ghost-kind-and-skill", kind: kind, skill: thing.skill())
}

/// With its figures [`stressed`].
pub fn effect(thing: Thing) -> String {
    match thing.kind() {
        Kind::Play(card) => of_card(card).join(" "),
        Kind::Equipment(piece) => of_perks(&piece.perks).join(" "),
        Kind::Consumable(Consumable::Heal(amount)) => t!("ghost-heal", amount: bold(amount)),
        Kind::Consumable(Consumable::Dexterity) => t!("ghost-item-dexterity"),
        Kind::Consumable(Consumable::Escape) => t!("ghost-item-escape"),
        Kind::Consumable(Consumable::Repel(steps)) => t!("ghost-item-repel", steps: bold(steps)),
        Kind::Consumable(Consumable::Lure) => t!("ghost-item-lure"),
        Kind::Exploration(Exploration::Key) => t!("ghost-item-key"),
        Kind::Exploration(Exploration::Permit) => t!("ghost-item-permit"),
        Kind::Material => t!("ghost-item-material"),
    }
}

/// What the words on a card mean.
pub fn glossary(thing: Thing) -> Vec<String> {
    let effects = thing.card().into_iter().flat_map(|card| &card.effects);
    let mut lines: Vec<String> = effects
        .filter_map(|effect| match effect {
            Effect::Inflict(lasting) | Effect::Gain(lasting) => {
                Some(status_meaning(lasting.status))
            }
            Effect::Bonus(scaled) | Effect::Shield(scaled)
                if scaled.per == Some(Measure::TurnsHeld) =>
            {
                Some(t!("ghost-means-held", most: MOST_TURNS_HELD))
            }
            Effect::Shield(_) => Some(t!("ghost-means-shield")),
            Effect::ExileFirst => Some(t!("ghost-means-exile")),
            _ => None,
        })
        .collect();
    lines.dedup();
    lines
}

fn bold(figure: impl ToString) -> String {
    stressed(&figure.to_string())
}

pub fn element_name(element: Element) -> String {
    match element {
        Element::Fire => t!("ghost-element-fire"),
        Element::Water => t!("ghost-element-water"),
        Element::Light => t!("ghost-element-light"),
    }
}

fn status_id(status: Status) -> String {
    format!("{status:?}").to_lowercase()
}

pub fn status_name(status: Status) -> String {
    t!(format!("ghost-status-{}", status_id(status)))
}

pub fn status_meaning(status: Status) -> String {
    t!(format!("ghost-means-{}", status_id(status)))
}

pub fn lasting(
    Lasting {
        status,
        amount,
        turns,
    }: Lasting,
) -> String {
    match status {
        Status::Stun | Status::Mirror => {
            t!("ghost-lasting-plain", status: status_name(status), turns: turns)
        }
        _ => t!("ghost-lasting", status: status_name(status), amount: bold(amount), turns: turns),
    }
}

fn of_card(card: &Card) -> Vec<String> {
    let amount = bold(card.damage.unsigned_abs());
    let first = match card.damage {
        0 => None,
        1.. => Some(t!("ghost-heal", amount: amount)),
        _ => {
            let mut damage = amount;
            if let Some(element) = card.element {
                damage = t!("ghost-of-element", damage: damage, element: element_name(element));
            }
            if card.hits > 1 {
                damage = t!("ghost-times", damage: damage, hits: card.hits);
            }
            Some(match card.target {
                Aim::All => t!("ghost-deal-all", damage: damage),
                _ => t!("ghost-deal", damage: damage),
            })
        }
    };
    let notes = [
        (card.pierces, t!("ghost-pierces")),
        (card.one_use, t!("ghost-one-use")),
    ];
    let notes = notes
        .into_iter()
        .filter_map(|(holds, note)| holds.then_some(note));
    let effects = card.effects.iter().map(|effect| of_effect(*effect));
    first.into_iter().chain(effects).chain(notes).collect()
}

fn of_effect(effect: Effect) -> String {
    match effect {
        Effect::Bonus(Scaled {
            amount: 1,
            per: Some(Measure::OwnShield),
        }) => t!("ghost-plus-shield"),
        Effect::Bonus(Scaled {
            amount: 1,
            per: Some(Measure::TargetAttack),
        }) => t!("ghost-plus-attack"),
        Effect::Bonus(Scaled { amount, per }) => {
            measured(t!("ghost-more", amount: bold(amount)), per)
        }
        Effect::Shield(Scaled { amount, per }) => {
            measured(t!("ghost-shield", amount: bold(amount)), per)
        }
        Effect::Heal(Scaled { amount, per }) => {
            measured(t!("ghost-healing", amount: bold(amount)), per)
        }
        Effect::Inflict(effect) => lasting(effect),
        Effect::Gain(effect) if effect.status.is_ailment() => {
            t!("ghost-on-you", effect: lasting(effect))
        }
        Effect::Gain(effect) => lasting(effect),
        Effect::Cost(life) => t!("ghost-cost", amount: bold(life)),
        Effect::Draw(cards) => t!("ghost-draw", count: bold(cards)),
        Effect::Feed(more) => t!("ghost-feed", amount: bold(more)),
        Effect::Echo => t!("ghost-echo"),
        Effect::Stoke { amount, turns: 0 } => t!("ghost-stoke-hotter", amount: bold(amount)),
        Effect::Stoke { amount: 0, turns } => t!("ghost-stoke-longer", turns: bold(turns)),
        Effect::Stoke { amount, turns } => {
            t!("ghost-stoke", amount: bold(amount), turns: bold(turns))
        }
        Effect::Detonate => t!("ghost-detonate"),
        Effect::Spread => t!("ghost-spread"),
        Effect::Cleanse => t!("ghost-cleanse"),
        Effect::Strip => t!("ghost-strip"),
        Effect::ExileFirst => t!("ghost-exile-first"),
    }
}

fn measured(what: String, per: Option<Measure>) -> String {
    match per {
        None => t!("ghost-per-nothing", what: what),
        Some(Measure::CardsPlayed) => t!("ghost-per-cards-played", what: what),
        Some(Measure::TurnsHeld) => t!("ghost-per-turns-held", what: what),
        Some(Measure::LastCard) => t!("ghost-per-last-card", what: what),
        Some(Measure::OwnShield) => t!("ghost-per-own-shield", what: what),
        Some(Measure::BurningEnemies) => t!("ghost-per-burning-enemies", what: what),
        Some(Measure::Attackers) => t!("ghost-per-attackers", what: what),
        Some(Measure::TargetBurning) => t!("ghost-per-target-burning", what: what),
        Some(Measure::TargetWounded) => t!("ghost-per-target-wounded", what: what),
        Some(Measure::TargetAttacks) => t!("ghost-per-target-attacks", what: what),
        Some(Measure::TargetRests) => t!("ghost-per-target-rests", what: what),
        Some(Measure::TargetAttack) => t!("ghost-per-target-attack", what: what),
    }
}

fn of_perks(perks: &Perks) -> Vec<String> {
    let figures = [
        ("life", perks.life),
        ("opening", perks.opening),
        ("flurry", perks.flurry),
        ("patience", perks.patience),
        ("burn", perks.burn),
        ("shield", perks.shield),
        ("thorns", perks.thorns),
        ("first-draw", perks.first_draw),
        ("rest", perks.rest),
        ("greed", perks.greed),
        ("wary", perks.wary.into()),
    ];
    let given = figures.into_iter().filter(|&(_, amount)| amount > 0);
    let lines = given.map(|(perk, amount)| t!(format!("ghost-perk-{perk}"), amount: bold(amount)));
    let cards = perks
        .cards
        .iter()
        .map(|&card| t!("ghost-perk-card", card: stressed(&name(card))));
    lines.chain(cards).collect()
}

pub fn enemy_card(card: &EnemyCard) -> String {
    let damage = match card.hits {
        1 => bold(card.attack),
        hits => t!("ghost-times", damage: bold(card.attack), hits: hits),
    };
    let parts = [
        (card.attack > 0 && !card.drains).then(|| t!("ghost-deal", damage: damage.clone())),
        card.drains
            .then(|| t!("ghost-drains", damage: damage.clone())),
        (card.shield > 0).then(|| measured(t!("ghost-shield", amount: bold(card.shield)), None)),
        (card.rage > 0).then(|| t!("ghost-rages", amount: bold(card.rage))),
        card.inflict
            .map(|effect| t!("ghost-on-you", effect: lasting(effect))),
        card.gain.map(lasting),
        card.special.map(|special| match special {
            Special::Summon(kind) => t!("ghost-summons", enemy: enemy_name(kind)),
            Special::Web => t!("ghost-webs"),
        }),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

pub fn rank_name(rank: Rank) -> String {
    match rank {
        Rank::Normal => t!("ghost-rank-normal"),
        Rank::MiniBoss => t!("ghost-rank-mini-boss"),
        Rank::Boss => t!("ghost-rank-boss"),
    }
}

pub fn trick(trick: Trick) -> String {
    match trick {
        Trick::Retinue => t!("ghost-trick-retinue"),
        Trick::Splits(_) => t!("ghost-trick-splits"),
        Trick::Shushes => t!("ghost-trick-shushes"),
        Trick::Heat { free_cards, damage } => {
            t!("ghost-trick-heat", cards: free_cards, damage: damage)
        }
        Trick::Mirror => t!("ghost-trick-mirror"),
    }
}

pub fn amounts(things: impl Iterator<Item = (Thing, u8)>) -> String {
    list(things.map(|(thing, count)| t!("ghost-amount", count: count, thing: name(thing))))
}

pub fn hindrance(hindrance: Hindrance) -> String {
    match hindrance {
        Hindrance::NoneSpare => t!("ghost-none-spare"),
        Hindrance::Worn => t!("ghost-worn"),
        Hindrance::Skill(skill) => t!("ghost-needs-skill", skill: skill),
        Hindrance::DeckFull => t!("ghost-deck-full"),
        Hindrance::DeckShort => t!("ghost-deck-short"),
        Hindrance::Copies => t!("ghost-deck-copies"),
        Hindrance::Coins(short) => t!("ghost-coins-short", count: short),
        Hindrance::BagFull => t!("ghost-bag-full"),
        Hindrance::Ingredients => t!("ghost-ingredients-missing"),
        Hindrance::NotForSale => t!("ghost-sold-out"),
        Hindrance::WrongKind | Hindrance::NotInUse | Hindrance::NoMarket | Hindrance::NoAnvil => {
            t!("ghost-not-here")
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use parlour_games::ghost_dungeon::Depth;

    use super::*;
    use crate::games::ghost_dungeon::descent::depth_name;
    use crate::words::STRESS;

    #[test]
    fn everything_has_its_words_and_its_picture() {
        let things = Thing::all().map(|thing| {
            let words = [name(thing), flavour(thing), caption(thing), effect(thing)];
            (
                format!("things/{}", thing.id()),
                [&words[..], &glossary(thing)].concat(),
            )
        });
        let enemies = Enemy::all().map(|enemy| {
            let words = [enemy_name(enemy), enemy_flavour(enemy)].into_iter();
            let words = words
                .chain(enemy.cards().iter().map(enemy_card))
                .chain(enemy.trick().map(trick));
            (format!("enemies/{}", enemy.id()), words.collect())
        });
        let scenery = Depth::all().flat_map(|depth| {
            ["0", "1", "2", "litter", "hanging"].map(|piece| {
                (
                    format!("scenery/{}-{piece}", depth.id()),
                    vec![depth_name(depth)],
                )
            })
        });
        let art = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/art/ghost-dungeon");
        for (picture, words) in things.chain(enemies).chain(scenery) {
            assert!(art.join(format!("{picture}.svg")).is_file(), "{picture}");
            for line in words {
                assert!(
                    !line.is_empty() && !line.contains("ghost-") && !line.contains('{'),
                    "{picture}: {line}"
                );
            }
        }
    }

    #[test]
    fn the_fixed_cards_read_as_the_rules_have_them() {
        let read = |id| effect(Thing::from_id(id).unwrap()).replace(STRESS, "");
        assert_eq!(read("booo"), "Deal 2.");
        assert_eq!(read("ghostfire"), "Deal 1. Burn 2 for 3 turns.");
        assert_eq!(read("soul-sucker"), "Heal 4.");
    }
}
