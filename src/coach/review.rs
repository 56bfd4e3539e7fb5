//! The costliest decisions of a finished game, worked out while its sheet is open.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use dioxus::prelude::*;
use parlour_games::{MatchLog, ReplayError, Seat};

use super::wording::{Scene, Wording, percent};
use super::{Breaks, Trainer};
use crate::session::{Room, STATE};
use crate::widgets::{Glyph, Icon};

/// The reviews of the last match that had one, finished or not.
static KEPT: GlobalSignal<Vec<Kept>> = Signal::global(Vec::new);

pub type Begin = fn(&Log, Seat) -> Result<Work, ReplayError>;
type Work = Rc<RefCell<dyn Reviewing>>;

/// A match as a component's property: equal only to itself, which is cheap to tell.
#[derive(Clone)]
pub struct Log(pub Arc<MatchLog>);

impl PartialEq for Log {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

struct Kept {
    log: Log,
    seat: Seat,
    /// Outside the signal, so that a slice of it redraws nothing.
    work: Work,
    marks: Vec<usize>,
}

impl Kept {
    fn is_of(&self, log: &Log, seat: Seat) -> bool {
        self.log == *log && self.seat == seat
    }
}

/// A review of any game.
pub trait Reviewing {
    fn advance(&mut self) -> Result<(), ReplayError>;
    fn progress(&self) -> (usize, usize);
    fn marks(&self) -> Option<Vec<usize>>;
    fn findings(&self, room: &Room, seat: Seat) -> Vec<Finding>;
}

/// A mistake in words.
#[derive(Clone, PartialEq)]
pub struct Finding {
    input: usize,
    moment: String,
    stakes: String,
    /// Each move with its odds in per cent.
    played: (String, u8),
    better: (String, u8),
    reason: String,
}

#[derive(Clone)]
enum Stage {
    /// How many decisions have been judged, of how many.
    Judging(usize, usize),
    Finished(Work),
    Failed {
        is_other_version: bool,
    },
}

/// The places in the log's inputs of the decisions that [`Review`] lists, once it has finished.
pub fn marks(log: &Log, seat: Seat) -> Vec<usize> {
    let all = KEPT.read();
    let kept = all.iter().find(|kept| kept.is_of(log, seat));
    kept.map(|kept| kept.marks.clone()).unwrap_or_default()
}

/// The seat's costliest decisions. `onjump` gets the place in the log's inputs of the one tapped.
#[component]
pub fn Review(
    log: ReadSignal<Log>,
    seat: ReadSignal<Seat>,
    onjump: EventHandler<usize>,
) -> Element {
    let mut stage = use_signal(|| Stage::Judging(0, 1));
    let _judging = use_resource(move || async move {
        let last = match judge(log(), seat(), stage).await {
            Ok(work) => Stage::Finished(work),
            Err(cause) => Stage::Failed {
                is_other_version: matches!(cause, Some(ReplayError::Version { .. }) | None),
            },
        };
        stage.set(last);
    });
    let room = use_memo(|| Some(Room(STATE.read().sitting.as_ref()?.room.clone())));
    let findings = match (stage(), room()) {
        (Stage::Finished(work), Some(room)) => work.borrow().findings(&room, seat()),
        _ => Vec::new(),
    };
    let status = match stage() {
        Stage::Judging(..) => t!("coach-reviewing"),
        Stage::Failed {
            is_other_version: true,
        } => t!("coach-review-version"),
        Stage::Failed { .. } => t!("coach-review-broken"),
        Stage::Finished(work) if work.borrow().progress().1 == 0 => t!("coach-review-empty"),
        Stage::Finished(_) if findings.is_empty() => t!("coach-review-clean"),
        Stage::Finished(_) => t!("coach-review-intro"),
    };
    rsx! {
        div { class: "coach review",
            p { class: "soft", role: "status", "{status}" }
            if let Stage::Judging(value, max) = stage() {
                progress { aria_label: "{status}", max: max.max(1), value }
            }
            if !findings.is_empty() {
                ol {
                    for finding in findings {
                        li { key: "{finding.input}", Mistake { finding, onjump } }
                    }
                }
            }
        }
    }
}

#[component]
fn Mistake(finding: Finding, onjump: EventHandler<usize>) -> Element {
    let Finding {
        input,
        moment,
        stakes,
        played,
        better,
        reason,
    } = finding;
    let moves = [
        ("worse", Glyph::Close, t!("coach-played"), played),
        ("better", Glyph::Check, t!("coach-better"), better),
    ];
    rsx! {
        button { class: "panel mistake", onclick: move |_| onjump(input),
            span { class: "heading", span { class: "caps", {moment} } small { {stakes} } }
            for (kind, glyph, label, (action, percent)) in moves {
                span { class: "odds {kind}", style: "--share: {percent}%",
                    Icon { glyph }
                    span { class: "grow", small { {label} } {action} }
                    b { {t!("coach-percent", percent: percent)} }
                }
            }
            span { class: "soft", {reason} }
        }
    }
}

/// Goes on from where this review was left. The error is `None` for a game with no coach.
async fn judge(
    log: Log,
    seat: Seat,
    mut stage: Signal<Stage>,
) -> Result<Work, Option<ReplayError>> {
    let work = work_on(&log, seat)?;
    let (mut breaks, mut shown) = (Breaks::NEW, None);
    loop {
        let (progress, marks) = (work.borrow().progress(), work.borrow().marks());
        if let Some(marks) = marks {
            if let Some(kept) = KEPT.write().iter_mut().find(|kept| kept.is_of(&log, seat)) {
                kept.marks = marks;
            }
            return Ok(work);
        }
        if shown.replace(progress) != Some(progress) {
            stage.set(Stage::Judging(progress.0, progress.1));
        }
        breaks.take_if_due().await;
        work.borrow_mut().advance()?;
    }
}

fn work_on(log: &Log, seat: Seat) -> Result<Work, Option<ReplayError>> {
    if let Some(kept) = KEPT.peek().iter().find(|kept| kept.is_of(log, seat)) {
        return Ok(Rc::clone(&kept.work));
    }
    let trainer = Trainer::find(&log.0.setup.game).ok_or(None)?;
    let work = (trainer.review)(log, seat)?;
    let mut all = KEPT.write();
    all.retain(|kept| kept.log == *log);
    all.push(Kept {
        log: log.clone(),
        seat,
        work: Rc::clone(&work),
        marks: Vec::new(),
    });
    Ok(work)
}

pub fn begin<G: Wording>(log: &Log, seat: Seat) -> Result<Work, ReplayError> {
    let review = parlour_games::Review::<G>::new(Arc::clone(&log.0), seat, None)?;
    Ok(Rc::new(RefCell::new(review)))
}

impl<G: Wording> Reviewing for parlour_games::Review<G> {
    fn advance(&mut self) -> Result<(), ReplayError> {
        Self::advance(self)
    }

    fn progress(&self) -> (usize, usize) {
        Self::progress(self)
    }

    fn marks(&self) -> Option<Vec<usize>> {
        Some(self.mistakes()?.iter().map(|it| it.input).collect())
    }

    fn findings(&self, room: &Room, seat: Seat) -> Vec<Finding> {
        let word = |mistake: &parlour_games::Mistake<G>| {
            let (view, advice) = (&mistake.view, &mistake.advice);
            let scene = Scene { room, seat, view };
            Finding {
                input: mistake.input,
                moment: G::moment(view),
                stakes: G::stakes(view),
                played: (
                    G::action(&mistake.played, &scene),
                    percent(advice.odds - mistake.loss),
                ),
                better: (G::action(&advice.best, &scene), percent(advice.odds)),
                reason: G::reason(&advice.reason, &scene),
            }
        };
        self.mistakes()
            .unwrap_or_default()
            .iter()
            .map(word)
            .collect()
    }
}
