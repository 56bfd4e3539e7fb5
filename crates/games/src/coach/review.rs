use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Advice, Coach, random_for};
use crate::referee::{SeenBy, apply, read_move, start};
use crate::{MatchLog, ReplayError, Seat, Sight, Thinking, Viewer};

const MOST_MISTAKES: usize = 3;

/// Goes through one seat's decisions a slice at a time, showing the coach only what it had seen.
pub struct Review<G: Coach> {
    log: Arc<MatchLog>,
    seat: Seat,
    iterations: Option<u32>,
    /// The seat's own moves that stood, with their places in the log.
    decisions: Vec<(usize, G::Move)>,
    judged: usize,
    game: G,
    /// How many inputs `game` has had.
    position: usize,
    seen: SeenBy<G::Event>,
    thinking: Option<Thinking<Verdict<G>>>,
    mistakes: Vec<Mistake<G>>,
}

type Verdict<G> = Option<Advice<<G as crate::Game>::Move, <G as Coach>::Reason>>;

/// A decision that surely cost something.
pub struct Mistake<G: Coach> {
    /// Its place in the log's inputs.
    pub input: usize,
    /// What the seat saw as it chose.
    pub view: G::View,
    pub played: G::Move,
    /// How much lower its odds were than the advice's.
    pub loss: f32,
    pub advice: Advice<G::Move, G::Reason>,
}

impl<G: Coach> Review<G> {
    /// `iterations` replaces the game's own budget.
    pub fn new(
        log: Arc<MatchLog>,
        seat: Seat,
        iterations: Option<u32>,
    ) -> Result<Self, ReplayError> {
        let mut seen = SeenBy {
            viewer: Viewer::Seat(seat),
            events: Vec::new(),
        };
        Ok(Self {
            game: start(&log.setup, &mut seen)?,
            decisions: decisions::<G>(&log, seat)?,
            log,
            seat,
            iterations,
            judged: 0,
            position: 0,
            seen,
            thinking: None,
            mistakes: Vec::new(),
        })
    }

    /// How many decisions have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged, self.decisions.len())
    }

    /// The costliest three at most, in the order of play. `None` until all have been judged.
    pub fn mistakes(&self) -> Option<&[Mistake<G>]> {
        (self.judged == self.decisions.len()).then_some(&self.mistakes)
    }

    /// Thinks for one slice. Does nothing once the review is finished.
    pub fn advance(&mut self) -> Result<(), ReplayError> {
        let Some((input, played)) = self.decisions.get(self.judged).cloned() else {
            return Ok(());
        };
        match self.thinking.take().map(Thinking::advance) {
            None => self.thinking = Some(self.consult(input, &played)?),
            Some(ControlFlow::Continue(thinking)) => self.thinking = Some(thinking),
            Some(ControlFlow::Break(verdict)) => {
                self.judged += 1;
                if let Some(advice) = verdict {
                    self.note(input, played, advice);
                }
            }
        }
        Ok(())
    }

    fn consult(
        &mut self,
        input: usize,
        played: &G::Move,
    ) -> Result<Thinking<Verdict<G>>, ReplayError> {
        let before = &self.log.inputs[..input];
        apply(&mut self.game, before, self.position, &mut self.seen)?;
        self.position = input;
        let mut legal = Vec::new();
        self.game.legal_moves(self.seat, &mut legal);
        if legal.len() < 2 || !legal.contains(played) {
            return Ok(Thinking::decided(None));
        }
        let sight = Sight {
            seat: self.seat,
            view: &self.game.view(self.seen.viewer),
            history: &self.seen.events,
            legal: &legal,
        };
        let random = &mut random_for(&sight);
        Ok(G::advise(&sight, Some(played), self.iterations, random))
    }

    fn note(&mut self, input: usize, played: G::Move, advice: Advice<G::Move, G::Reason>) {
        let Some(comparison) = advice.played.filter(|it| it.is_mistake()) else {
            return;
        };
        self.mistakes.push(Mistake {
            input,
            view: self.game.view(self.seen.viewer),
            played,
            loss: comparison.loss,
            advice,
        });
        self.mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        self.mistakes.truncate(MOST_MISTAKES);
        self.mistakes.sort_by_key(|mistake| mistake.input);
    }
}

fn decisions<G: Coach>(log: &MatchLog, seat: Seat) -> Result<Vec<(usize, G::Move)>, ReplayError> {
    let mut decisions: Vec<(usize, G::Move)> = Vec::new();
    for (index, input) in log.inputs.iter().enumerate() {
        // A bot that stood in for a person made no decision of theirs.
        let is_own = input.seat == seat && !input.by_bot;
        let Some(chosen) = input.chosen.as_ref().filter(|_| is_own) else {
            continue;
        };
        let chosen = read_move::<G>(chosen).map_err(|cause| ReplayError::Input { index, cause })?;
        let is_withdrawn = |(_, earlier): &(usize, G::Move)| G::takes_back(&chosen, earlier);
        match decisions.iter().rposition(is_withdrawn) {
            Some(withdrawn) => drop(decisions.remove(withdrawn)),
            None => decisions.push((index, chosen)),
        }
    }
    Ok(decisions)
}
