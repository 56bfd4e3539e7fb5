//! A second referee, which knows only what is on the disk and what people tapped. Each message must
//! pass it as it leaves the hall.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use parlour_games::{Json, MatchInput, MatchSetup, Referee, Seat, Seed, Told, Viewer, find_game};
use parlour_table::protocol::{ChatLine, ErrorCode, HistoryPage, ServerMessage, Update};
use parlour_table::{Change, Day, MatchId, PlayerId};

use crate::disk::Platter;
use crate::report::{Breach, ensure};
use crate::{Counts, Rule, time};

#[derive(Default)]
pub struct Audit {
    matches: HashMap<MatchId, Shadow>,
    /// Those that have not led to a stored move.
    taps: Vec<Tap>,
    /// Lines that have been typed, and that no stored room has held yet.
    unstored_lines: Vec<String>,
    /// Those whose last update said that they have a team.
    in_teams: HashSet<PlayerId>,
}

struct Tap {
    player: PlayerId,
    match_id: MatchId,
    turn: u64,
    chosen: Json,
}

/// A match, played again from its stored inputs.
struct Shadow {
    game: String,
    seed: Seed,
    day: Option<Day>,
    referee: Box<dyn Referee>,
    /// Each seat, and then the watchers.
    viewers: Vec<Onlooker>,
    /// What may be shown: the stored position, and those that the latest commit passed through.
    sights: Vec<Sight>,
    /// Where the stored position's own sights begin.
    current: usize,
}

struct Onlooker {
    seat: Option<Seat>,
    holder: Option<PlayerId>,
    history: Vec<Json>,
}

struct Sight {
    viewer: usize,
    /// `None` if anyone may see it.
    owner: Option<PlayerId>,
    view: Json,
    legal: Vec<Json>,
    extra: Vec<Json>,
    team: bool,
    is_over: bool,
    /// In the viewer's history.
    events: Range<usize>,
}

impl Audit {
    pub fn note_tap(&mut self, player: PlayerId, match_id: MatchId, turn: u64, chosen: Json) {
        self.taps.push(Tap {
            player,
            match_id,
            turn,
            chosen,
        });
    }

    pub fn note_line(&mut self, text: &str) {
        self.unstored_lines.push(text.to_owned());
    }

    pub fn note_stored(&mut self, change: Change, counts: &mut Counts) -> Result<(), Breach> {
        match change {
            Change::Room { state, .. } => self.unstored_lines.retain(|line| !state.contains(line)),
            Change::MatchStarted {
                id, setup, players, ..
            } => {
                self.matches.insert(id, Shadow::deal(&setup, players));
            }
            Change::DailyStarted { id, day, .. } => self.shadow(&id).day = Some(day),
            Change::SeatPassed { id, seat, player } => {
                let shadow = self.shadow(&id);
                shadow.viewers[seat.index()].holder = Some(player);
                shadow.look(&[]);
                counts.seats_passed += 1;
            }
            Change::Input { id, input, .. } => {
                self.spend_tap(&id, &input)?;
                let shadow = self.shadow(&id);
                shadow.play(&input)?;
                counts.of_game(&shadow.game).moves += 1;
            }
            Change::MatchEnded { id, outcome, .. } => {
                let shadow = self.shadow(&id);
                let replayed = shadow.referee.outcome();
                ensure!(
                    outcome == replayed,
                    Rule::NothingShownIsLost,
                    "{id} is stored as {outcome:?}, but its moves give {replayed:?}"
                );
            }
            Change::RoomClosed | Change::Snapshot { .. } | Change::DailyScored { .. } => {}
        }
        Ok(())
    }

    /// The hall has told all that it will of what is stored, so no earlier position may show again.
    pub fn forget_earlier_positions(&mut self) {
        for shadow in self.matches.values_mut() {
            shadow.sights.drain(..std::mem::take(&mut shadow.current));
        }
    }

    pub fn check(
        &mut self,
        to: &PlayerId,
        message: &ServerMessage,
        disk: &Platter,
    ) -> Result<(), Breach> {
        match message {
            ServerMessage::Update(update) => self.check_update(to, update, disk)?,
            ServerMessage::History(page) => {
                let shadow = self.stored(&page.match_id)?;
                let is_it = |sight: &Sight| sight.is_for(to) && shadow.has_page(sight, page);
                ensure!(
                    shadow.sights.iter().any(is_it),
                    Rule::NoSecretLeaks,
                    "{to} was sent another's history: {page:?}"
                );
            }
            ServerMessage::Chat(line) => self.check_line(to, line)?,
            ServerMessage::ChatLog { lines } => {
                lines
                    .iter()
                    .try_for_each(|line| self.check_line(to, line))?;
            }
            ServerMessage::Pointed { .. } => ensure!(
                self.in_teams.contains(to),
                Rule::NoSecretLeaks,
                "{to} has no team, and saw one point"
            ),
            ServerMessage::Error(refusal) => ensure!(
                refusal.code != ErrorCode::RoomFailed,
                Rule::NothingPanics,
                "{refusal}"
            ),
            _ => {}
        }
        Ok(())
    }

    /// Every stored event of the match, as this seat or a watcher has seen it.
    pub fn history(&self, id: &MatchId, seat: Option<Seat>) -> &[Json] {
        let mut viewers = self.matches[id].viewers.iter();
        viewers
            .find(|viewer| viewer.seat == seat)
            .map_or(&[], |viewer| &viewer.history)
    }

    pub fn game_of(&self, id: &MatchId) -> &str {
        &self.matches[id].game
    }

    fn check_update(
        &mut self,
        to: &PlayerId,
        update: &Update,
        disk: &Platter,
    ) -> Result<(), Breach> {
        let (id, shadow) = (&update.match_id, self.stored(&update.match_id)?);
        let is_it = |sight: &Sight| sight.is_for(to) && shadow.shows(sight, update);
        if !shadow.sights.iter().any(is_it) {
            ensure!(
                !disk.has_unsynced_move(id),
                Rule::NothingShownIsLost,
                "{to} was shown a move that a crash would lose: {update:?}"
            );
            let detail = format!("the stored match does not show {to} this: {update:?}");
            return Err(Breach(Rule::NoSecretLeaks, detail));
        }
        let is_spent = update.outcome.is_some() && shadow.day < Some(Day::of(time::now()));
        ensure!(
            update
                .seed
                .is_none_or(|seed| is_spent && seed == shadow.seed)
                && update
                    .seed_hash
                    .iter()
                    .all(|hash| *hash == shadow.seed.hash()),
            Rule::NoSecretLeaks,
            "{to} was sent the seed of {id} early, or a wrong seal"
        );
        match update.team {
            true => self.in_teams.insert(to.clone()),
            false => self.in_teams.remove(to),
        };
        Ok(())
    }

    fn check_line(&self, to: &PlayerId, line: &ChatLine) -> Result<(), Breach> {
        let text = line.text.as_str();
        ensure!(
            self.unstored_lines.iter().all(|unstored| unstored != text),
            Rule::NothingShownIsLost,
            "{to} was shown the line {text} before it was stored"
        );
        ensure!(
            !line.team || line.player == *to || self.in_teams.contains(to),
            Rule::NoSecretLeaks,
            "{to} has no team, and was shown the team's line {text}"
        );
        Ok(())
    }

    /// A person's stored move needs a tap of its own. Every tap for that turn is then used up.
    fn spend_tap(&mut self, id: &MatchId, input: &MatchInput) -> Result<(), Breach> {
        let Some(chosen) = input.chosen.as_ref().filter(|_| !input.by_bot) else {
            return Ok(());
        };
        let mover = self.shadow(id).viewers[input.seat.index()].holder.clone();
        let is_theirs = |tap: &Tap| Some(&tap.player) == mover.as_ref() && tap.match_id == *id;
        let mut taps = self.taps.iter().rev();
        let Some(tap) = taps.find(|tap| is_theirs(tap) && tap.chosen.get() == chosen.get()) else {
            let detail =
                format!("{chosen} was stored for {mover:?} in {id}, with no tap left for it");
            return Err(Breach(Rule::NothingCountsTwice, detail));
        };
        let turn = tap.turn;
        self.taps.retain(|tap| !is_theirs(tap) || tap.turn > turn);
        Ok(())
    }

    fn stored(&self, id: &MatchId) -> Result<&Shadow, Breach> {
        let detail = || format!("{id} was shown before it was stored");
        (self.matches.get(id)).ok_or_else(|| Breach(Rule::NothingShownIsLost, detail()))
    }

    fn shadow(&mut self, id: &MatchId) -> &mut Shadow {
        self.matches
            .get_mut(id)
            .expect("a match starts before it changes")
    }
}

impl Shadow {
    fn deal(setup: &MatchSetup, players: Vec<Option<PlayerId>>) -> Self {
        let (rules, mut events) = (find_game(&setup.game).expect("a known game"), Vec::new());
        let seated = setup.seats.seats().map(Some).zip(players);
        let viewers = seated.chain([(None, None)]).map(|(seat, holder)| Onlooker {
            seat,
            holder,
            history: Vec::new(),
        });
        let mut shadow = Self {
            game: setup.game.clone(),
            seed: setup.seed,
            day: None,
            referee: rules
                .start(setup, &mut events)
                .expect("a stored match deals"),
            viewers: viewers.collect(),
            sights: Vec::new(),
            current: 0,
        };
        shadow.look(&events);
        shadow
    }

    fn play(&mut self, input: &MatchInput) -> Result<(), Breach> {
        let mut events = Vec::new();
        if let Some(chosen) = &input.chosen {
            let played = self.referee.play(input.seat, chosen, &mut events);
            ensure!(
                played.is_ok(),
                Rule::NothingShownIsLost,
                "{input:?} is stored, and does not replay"
            );
            if self.referee.is_aside(chosen) {
                events.clear();
            }
        } else {
            self.referee.resign(input.seat, &mut events);
            self.viewers[input.seat.index()].holder = None;
        }
        self.look(&events);
        Ok(())
    }

    fn look(&mut self, events: &[Told<Json>]) {
        let (referee, is_over) = (&self.referee, self.referee.outcome().is_some());
        self.current = self.sights.len();
        for (
            viewer,
            Onlooker {
                seat,
                holder,
                history,
            },
        ) in self.viewers.iter_mut().enumerate()
        {
            if seat.is_some() && holder.is_none() {
                continue;
            }
            let (eyes, before) = (Viewer::from(*seat), history.len());
            let seen = events.iter().filter(|told| told.audience.includes(eyes));
            history.extend(seen.map(|told| told.event.clone()));
            self.sights.push(Sight {
                viewer,
                owner: holder.clone(),
                view: referee.view(eyes),
                legal: seat.map_or_else(Vec::new, |seat| referee.legal_moves(seat)),
                extra: seat.map_or_else(Vec::new, |seat| referee.extra_moves(seat)),
                team: seat.and_then(|seat| referee.team(seat)).is_some(),
                is_over,
                events: before..history.len(),
            });
        }
    }

    fn shows(&self, sight: &Sight, update: &Update) -> bool {
        let has_its_events = match &update.recent {
            Some(page) => {
                let is_up_to_date = page.first + page.events.len() == sight.events.end;
                update.events.is_empty() && is_up_to_date && self.has_page(sight, page)
            }
            // What an aside showed is never stored.
            None if update.fleeting => sight.owner.is_some(),
            None => same(
                &update.events,
                &self.viewers[sight.viewer].history[sight.events.clone()],
            ),
        };
        has_its_events
            && update.view.get() == sight.view.get()
            && same(&update.legal, &sight.legal)
            && same(&update.extra, &sight.extra)
            && (update.team, update.outcome.is_some()) == (sight.team, sight.is_over)
    }

    fn has_page(&self, sight: &Sight, page: &HistoryPage) -> bool {
        let history = &self.viewers[sight.viewer].history[..sight.events.end];
        let stored = history.get(page.first..page.first + page.events.len());
        stored.is_some_and(|stored| same(stored, &page.events))
    }
}

impl Sight {
    fn is_for(&self, player: &PlayerId) -> bool {
        self.owner.as_ref().is_none_or(|owner| owner == player)
    }
}

pub fn same(ours: &[Json], theirs: &[Json]) -> bool {
    let theirs = theirs.iter().map(|json| json.get());
    ours.iter().map(|json| json.get()).eq(theirs)
}
