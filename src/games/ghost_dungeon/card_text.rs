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

fn element_id(element: Element) -> &'static str {
    match element {
        Element::Fire => "fire",
        Element::Water => "water",
        Element::Light => "light",
    }
}

pub fn weakness(element: Element) -> String {
    t!("ghost-weak-to", element: element_id(element))
}

/// "4", or "2 × 5".
fn hits(damage: u16, hits: u8) -> String {
    match hits {
        ..=1 => bold(damage),
        _ => format!("{} × {hits}", bold(damage)),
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

fn on_the_hero(
    Lasting {
        status,
        amount,
        turns,
    }: Lasting,
) -> String {
    t!("ghost-lasting-on-you", status: status_name(status), amount: bold(amount), turns: turns)
}

fn of_card(card: &Card) -> Vec<String> {
    let amount = hits(card.damage.unsigned_abs(), card.hits);
    let element = card.element.map_or("none", element_id);
    let first = match (card.damage, card.target) {
        (0, _) => None,
        (1.., _) => Some(t!("ghost-heal", amount: amount)),
        (_, Aim::All) => Some(t!("ghost-deal-all", amount: amount, element: element)),
        _ => Some(t!("ghost-deal", amount: amount, element: element)),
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
            t!(format!("ghost-more{}", suffix(per)), amount: bold(amount))
        }
        Effect::Shield(Scaled { amount, per }) => {
            t!(format!("ghost-shield{}", suffix(per)), amount: bold(amount))
        }
        Effect::Heal(Scaled { amount, per }) => {
            t!(format!("ghost-heal{}", suffix(per)), amount: bold(amount))
        }
        Effect::Inflict(effect) => lasting(effect),
        Effect::Gain(effect) if effect.status.is_ailment() => on_the_hero(effect),
        Effect::Gain(effect) => lasting(effect),
        Effect::Cost(life) => t!("ghost-cost", amount: bold(life)),
        Effect::Draw(cards) => t!("ghost-draw", amount: bold(cards)),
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

/// Each pair of an effect and its measure has a whole sentence of its own, whose id ends in this.
fn suffix(per: Option<Measure>) -> &'static str {
    match per {
        None => "",
        Some(Measure::CardsPlayed) => "-per-cards-played",
        Some(Measure::TurnsHeld) => "-per-turns-held",
        Some(Measure::LastCard) => "-per-last-card",
        Some(Measure::OwnShield) => "-per-own-shield",
        Some(Measure::BurningEnemies) => "-per-burning-enemies",
        Some(Measure::Attackers) => "-per-attackers",
        Some(Measure::TargetBurning) => "-per-target-burning",
        Some(Measure::TargetWounded) => "-per-target-wounded",
        Some(Measure::TargetAttacks) => "-per-target-attacks",
        Some(Measure::TargetRests) => "-per-target-rests",
        Some(Measure::TargetAttack) => "-per-target-attack",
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
    let lines = given.map(
        |(perk, amount)| t!(format!("ghost-perk-{perk}"), amount: bold(amount), count: amount),
    );
    let cards = perks
        .cards
        .iter()
        .map(|&card| t!("ghost-perk-card", card: stressed(&name(card))));
    lines.chain(cards).collect()
}

pub fn enemy_card(card: &EnemyCard) -> String {
    let amount = hits(card.attack, card.hits);
    let parts = [
        (card.attack > 0 && !card.drains)
            .then(|| t!("ghost-deal", amount: amount.clone(), element: "none")),
        card.drains
            .then(|| t!("ghost-drains", amount: amount.clone())),
        (card.shield > 0).then(|| t!("ghost-shield", amount: bold(card.shield))),
        (card.rage > 0).then(|| t!("ghost-rages", amount: bold(card.rage))),
        card.inflict.map(on_the_hero),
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

    #[test]
    fn elements_hits_and_measures_are_in_whole_sentences() {
        let read = |id| effect(Thing::from_id(id).unwrap()).replace(STRESS, "");
        assert_eq!(read("tidal-wail"), "Deal 5 water to all.");
        assert_eq!(read("pandemonium"), "Deal 3 × 3 to all.");
        assert_eq!(read("vanish"), "Shield 2. Shield 3 per attacker.");
        assert_eq!(
            read("brimstone"),
            "Deal 6 fire. Burn 3 for 3 turns. You: Burn 1 for 2 turns."
        );
    }
}
