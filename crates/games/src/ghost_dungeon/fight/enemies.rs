//! The enemies' turn.

use super::{Fight, tell};
use crate::Teller;
use crate::ghost_dungeon::{Cause, EnemyCard, Event, Special, Status, Thing, Who, equipment};

impl Fight {
    /// Anyone summoned meanwhile waits for the next, as the hero has not seen their card.
    pub(super) fn enemies_play(
        &mut self,
        shown: &[Option<EnemyCard>],
        events: &mut impl Teller<Event>,
    ) {
        for place in self.board.standing().collect::<Vec<_>>() {
            if self.board.is_over() {
                return;
            }
            self.board.start_turn_of(Who::Enemy(place), events);
            if !self.board.foe(place).fighter.is_standing() {
                continue;
            }
            let card = shown[usize::from(place)];
            tell(events, || Event::EnemyPlayed { enemy: place, card });
            if let Some(card) = card {
                self.enemy_plays(place, card, events);
            }
            let foe = self.board.foe_mut(place);
            foe.next = ((usize::from(foe.next) + 1) % foe.kind.cards().len()) as u8;
            foe.fighter.count_down(true);
        }
    }

    fn enemy_plays(&mut self, place: u8, card: EnemyCard, events: &mut impl Teller<Event>) {
        let (board, enemy) = (&mut self.board, Who::Enemy(place));
        let worn_thorns = equipment::total(&board.worn, |perks| perks.thorns);
        let thorns = board
            .hero
            .amount(Status::Thorns)
            .saturating_add(worn_thorns);
        for _ in 0..card.hits * u8::from(card.attack > 0) {
            let taken = board.hurt(Who::Hero, card.attack, Cause::Hit, events);
            if !board.hero.is_standing() {
                return;
            }
            board.heal(enemy, taken * u16::from(card.drains), events);
            board.hurt(enemy, thorns, Cause::Thorns, events);
            if !board.foe(place).fighter.is_standing() {
                return;
            }
        }
        board.shield(enemy, card.shield, events);
        board.foe_mut(place).rage = board.foe(place).rage.saturating_add(card.rage);
        if let Some(lasting) = card.inflict {
            board.affect(Who::Hero, lasting, events);
        }
        if let Some(lasting) = card.gain {
            board.affect(enemy, lasting, events);
        }
        match card.special {
            Some(Special::Summon(kind)) => board.summon(kind, events),
            Some(Special::Web) => self.deck.push(Thing::named("cobweb")),
            None => {}
        }
    }
}
