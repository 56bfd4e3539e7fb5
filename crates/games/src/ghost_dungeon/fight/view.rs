use serde::{Deserialize, Serialize};

use super::{Board, Fight};
use crate::Silence;
use crate::ghost_dungeon::{Aim, Bag, EnemyCard};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightView {
    pub board: Board,
    /// What is left to draw, in no order.
    pub deck: Bag,
    /// What each enemy will play.
    pub intents: Vec<Option<EnemyCard>>,
    /// For each card in hand, the life and shield that it would take from each enemy.
    pub forecasts: Vec<Vec<u16>>,
}

impl Fight {
    pub fn view(&self) -> FightView {
        let (cards, places) = (
            0..self.board.hand.len() as u8,
            0..self.board.foes.len() as u8,
        );
        let forecasts = |card| {
            places
                .clone()
                .map(|place| self.forecast(card, place))
                .collect()
        };
        FightView {
            board: self.board.clone(),
            deck: self.deck.iter().copied().collect(),
            intents: self.board.intents(),
            forecasts: cards.map(forecasts).collect(),
        }
    }

    fn forecast(&self, card: u8, place: u8) -> u16 {
        let aim = self.board.hand[usize::from(card)]
            .card
            .card()
            .map(|card| card.target);
        // With no deck, so that nothing here can depend on its order.
        let mut trial = Self {
            deck: Vec::new(),
            ..self.clone()
        };
        trial.board.discards.clear();
        trial.resolve(
            card,
            (aim == Some(Aim::Enemy)).then_some(place),
            &mut Silence,
        );
        let left = |board: &Board| {
            board
                .foe(place)
                .fighter
                .life
                .saturating_add(board.foe(place).fighter.shield)
        };
        left(&self.board).saturating_sub(left(&trial.board))
    }
}
