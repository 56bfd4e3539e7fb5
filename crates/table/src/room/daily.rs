//! A daily room holds one match, dealt from its day's seed, and never has a lobby.

use parlour_games::{Json, Rules, Seed};

use super::{Room, Step};
use crate::protocol::{DailyRoom, ErrorCode, Phase, Refusal, Standing};
use crate::{Change, Day, Moment, PlayerId};

const SCORE: &str = "score";

/// What one player's daily match starts from.
pub(crate) struct DailyDeal {
    pub day: Day,
    pub seed: Seed,
    pub is_first: bool,
}

/// Keeps the daily options out of ordinary rooms, which have neither its seed nor its ranking.
pub(crate) fn check_not_daily(rules: &dyn Rules, options: &Json) -> Result<(), Refusal> {
    if !rules.is_daily(options) {
        return Ok(());
    }
    let message = "Those are the daily game's options. It starts only with the action daily.";
    Err(Refusal::new(ErrorCode::BadOptions, message))
}

impl Room {
    pub fn begin_daily(
        &mut self,
        player: &PlayerId,
        deal: &DailyDeal,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let &DailyDeal { day, is_first, .. } = deal;
        let id = self.begin_match_from(deal.seed, step)?;
        let standing = if is_first {
            Standing::Ranked
        } else {
            Standing::Practice
        };
        self.saved.daily = Some(DailyRoom { day, standing });
        step.changes.push(Change::DailyStarted {
            id,
            day,
            player: player.clone(),
            is_first,
        });
        Ok(())
    }

    /// Called after each input, so that a score shares the write of the move that made it.
    pub(super) fn score_daily(&mut self, step: &mut Step<'_>) {
        self.unrank_if_day_ended(step);
        if self.ranked_day().is_some()
            && let Some(current) = &self.current
            && let Some(outcome) = &current.outcome
        {
            let score = outcome.figures.first().and_then(|own| own.get(SCORE));
            step.changes.push(Change::DailyScored {
                id: current.id.clone(),
                score: score.copied().unwrap_or(0),
            });
        }
    }

    pub(super) fn serve_daily(&mut self, step: &mut Step<'_>) {
        if self.phase() == Phase::Playing {
            self.unrank_if_day_ended(step);
        }
    }

    /// When a running match will stop being ranked.
    pub(super) fn ranking_ends(&self) -> Option<Moment> {
        let day = self.ranked_day().filter(|_| self.phase() == Phase::Playing);
        day.map(Day::end)
    }

    fn unrank_if_day_ended(&mut self, step: &mut Step<'_>) {
        if let Some(day) = self.ranked_day().filter(|&day| day < step.today) {
            let standing = Standing::Late;
            self.saved.daily = Some(DailyRoom { day, standing });
            // Midnight alone is no sign of life.
            step.is_aside |= !step.must_save && step.changes.is_empty();
            step.room_changed();
        }
    }

    fn ranked_day(&self) -> Option<Day> {
        let daily = self.saved.daily?;
        (daily.standing == Standing::Ranked).then_some(daily.day)
    }
}
