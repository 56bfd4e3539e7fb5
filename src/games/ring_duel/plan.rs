//! What a tap or a drag means, read against what the referee offers.

use parlour_games::ring_duel::{Card, CreatureId, HandCard, HandId, Move, Target};
use serde::{Deserialize, Serialize};

/// Something that can be picked up or looked at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Piece {
    Held(HandId),
    Unit(CreatureId),
    Printed(Card),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub piece: Option<Piece>,
    /// For a card in hand. Attacks and blocks are declared at once, since they can be taken back.
    pub target: Option<Target>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Choose(Choice),
    Play(Move),
    Enlarge(Piece),
    Nothing,
}

/// Why the referee has not offered the chosen card as it stands.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Unaimed,
    Gold,
    NoTarget,
    RowFull,
}

impl Obstacle {
    pub fn to(held: HandCard, gold: u8, plan: &Plan) -> Self {
        match held.card.is_spell() {
            _ if !plan.targets().is_empty() => Self::Unaimed,
            _ if held.cost > gold => Self::Gold,
            true => Self::NoTarget,
            false => Self::RowFull,
        }
    }
}

/// The next thing to tap on the way to a move.
#[derive(Clone, Debug, PartialEq)]
pub enum Pointer {
    Piece(Piece),
    Target(Target),
    /// The button that makes it.
    Button(Move),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The referee's `legal` and `extra`.
    pub offered: Vec<Move>,
    pub choice: Choice,
}

impl Plan {
    pub fn can_use(&self, piece: Piece) -> bool {
        self.uses(piece).next().is_some()
    }

    /// Where the chosen piece can go.
    pub fn targets(&self) -> Vec<Target> {
        let uses = self
            .choice
            .piece
            .into_iter()
            .flat_map(|piece| self.uses(piece));
        uses.filter_map(|(target, _)| target).collect()
    }

    /// The move that the chosen card makes, once it has all that it needs.
    pub fn card_move(&self) -> Option<Move> {
        let piece @ Piece::Held(_) = self.choice.piece? else {
            return None;
        };
        self.use_on(piece, self.choice.target)
            .or_else(|| self.only_use(piece))
    }

    pub fn tap_card(&self, card: HandId) -> Response {
        self.toggle(Piece::Held(card))
    }

    pub fn tap_target(&self, target: Target) -> Response {
        let aimed = self
            .choice
            .piece
            .and_then(|piece| Some((piece, self.use_on(piece, Some(target))?)));
        match (aimed, target) {
            (Some((Piece::Held(_), _)), _) => Response::Choose(Choice {
                target: Some(target),
                ..self.choice
            }),
            (Some((_, declared)), _) => Response::Play(declared),
            (None, Target::Creature(creature)) => self.tap_creature(creature),
            (None, _) => Response::Nothing,
        }
    }

    /// `onto` is `None` for the open table.
    pub fn drop(&self, piece: Piece, onto: Option<Target>) -> Response {
        // A card is spent for good, so one that takes aim is never aimed for the player.
        let fallback = match piece {
            Piece::Held(_) => self.use_on(piece, None),
            _ => self.only_use(piece),
        };
        match self.use_on(piece, onto).or(fallback) {
            Some(chosen) => Response::Play(chosen),
            None => Response::Choose(Choice {
                piece: Some(piece),
                target: None,
            }),
        }
    }

    pub fn pointer_to(&self, wanted: Move) -> Pointer {
        let (piece, target) = match wanted {
            Move::Play { card, target } => (Piece::Held(card), target),
            Move::Discard { card } => (Piece::Held(card), None),
            Move::Attack { attacker, .. } => (Piece::Unit(attacker), None),
            Move::Block { blocker, attacker } => {
                (Piece::Unit(blocker), Some(Target::Creature(attacker)))
            }
            Move::TakeBack { creature } => return Pointer::Piece(Piece::Unit(creature)),
            Move::Deck { .. } | Move::Done => return Pointer::Button(wanted),
        };
        match target {
            _ if self.choice.piece != Some(piece) => Pointer::Piece(piece),
            Some(target) if self.card_move().as_ref() != Some(&wanted) => Pointer::Target(target),
            _ => Pointer::Button(wanted),
        }
    }

    fn tap_creature(&self, creature: CreatureId) -> Response {
        let (piece, take_back) = (Piece::Unit(creature), Move::TakeBack { creature });
        match self.only_use(piece) {
            _ if self.offered.contains(&take_back) => Response::Play(take_back),
            Some(declared) => Response::Play(declared),
            None if self.can_use(piece) => self.toggle(piece),
            None => Response::Enlarge(piece),
        }
    }

    fn toggle(&self, piece: Piece) -> Response {
        let piece = Some(piece).filter(|&piece| self.choice.piece != Some(piece));
        Response::Choose(Choice {
            piece,
            target: None,
        })
    }

    fn use_on(&self, piece: Piece, target: Option<Target>) -> Option<Move> {
        self.uses(piece)
            .find(|&(aim, _)| aim == target)
            .map(|(_, chosen)| chosen.clone())
    }

    fn only_use(&self, piece: Piece) -> Option<Move> {
        let mut uses = self.uses(piece);
        let (_, first) = uses.next()?;
        uses.next().is_none().then(|| first.clone())
    }

    fn uses(&self, piece: Piece) -> impl Iterator<Item = (Option<Target>, &Move)> {
        self.offered.iter().filter_map(move |offered| {
            let (mover, target) = match *offered {
                Move::Play { card, target } => (Piece::Held(card), target),
                Move::Discard { card } => (Piece::Held(card), None),
                Move::Attack { attacker, target } => (Piece::Unit(attacker), Some(target)),
                Move::Block { blocker, attacker } => {
                    (Piece::Unit(blocker), Some(Target::Creature(attacker)))
                }
                Move::Deck { .. } | Move::TakeBack { .. } | Move::Done => return None,
            };
            (mover == piece).then_some((target, offered))
        })
    }
}

#[cfg(test)]
mod tests {
    use parlour_games::Seat;

    use super::*;

    const BLADE: HandId = HandId(1);
    const SAM: CreatureId = CreatureId(4);
    const ORC: CreatureId = CreatureId(5);
    const TROLL: CreatureId = CreatureId(6);

    fn plan(offered: &[Move], piece: Option<Piece>, target: Option<Target>) -> Plan {
        Plan {
            offered: offered.to_vec(),
            choice: Choice { piece, target },
        }
    }

    fn stab(victim: CreatureId) -> Move {
        Move::Play {
            card: BLADE,
            target: Some(Target::Creature(victim)),
        }
    }

    #[test]
    fn a_card_that_takes_aim_waits_for_its_target_unless_there_is_only_one() {
        let (both, held) = ([stab(ORC), stab(TROLL)], Some(Piece::Held(BLADE)));
        assert_eq!(plan(&both, held, None).card_move(), None);
        assert_eq!(
            plan(&both, held, Some(Target::Creature(TROLL))).card_move(),
            Some(stab(TROLL))
        );
        assert_eq!(plan(&both[..1], held, None).card_move(), Some(stab(ORC)));
    }

    #[test]
    fn a_card_dropped_beside_its_target_is_chosen_and_not_spent() {
        let (plan, blade) = (plan(&[stab(ORC)], None, None), Piece::Held(BLADE));
        assert_eq!(
            plan.drop(blade, Some(Target::Creature(ORC))),
            Response::Play(stab(ORC))
        );
        assert_eq!(
            plan.drop(blade, None),
            Response::Choose(Choice {
                piece: Some(blade),
                target: None
            })
        );
    }

    #[test]
    fn a_creature_is_chosen_aimed_and_taken_back_by_taps() {
        let attacks = [Target::Ring, Target::Player(Seat(1))].map(|target| Move::Attack {
            attacker: SAM,
            target,
        });
        let (sam, chosen) = (Target::Creature(SAM), Some(Piece::Unit(SAM)));
        assert_eq!(
            plan(&attacks, None, None).tap_target(sam),
            Response::Choose(Choice {
                piece: chosen,
                target: None
            })
        );
        assert_eq!(
            plan(&attacks, chosen, None).tap_target(Target::Ring),
            Response::Play(attacks[0].clone())
        );
        let take_back = Move::TakeBack { creature: SAM };
        assert_eq!(
            plan(std::slice::from_ref(&take_back), None, None).tap_target(sam),
            Response::Play(take_back)
        );
    }

    #[test]
    fn a_lesson_points_at_the_card_then_its_target_then_the_button() {
        let (both, blade) = ([stab(ORC), stab(TROLL)], Piece::Held(BLADE));
        let (orc, troll) = (Target::Creature(ORC), Target::Creature(TROLL));
        let next = |piece, target| plan(&both, piece, target).pointer_to(stab(TROLL));
        assert_eq!(next(None, None), Pointer::Piece(blade));
        assert_eq!(next(Some(blade), Some(orc)), Pointer::Target(troll));
        assert_eq!(next(Some(blade), Some(troll)), Pointer::Button(stab(TROLL)));
    }

    #[test]
    fn a_creature_with_nothing_to_do_is_enlarged() {
        assert_eq!(
            plan(&[], None, None).tap_target(Target::Creature(ORC)),
            Response::Enlarge(Piece::Unit(ORC))
        );
    }
}
