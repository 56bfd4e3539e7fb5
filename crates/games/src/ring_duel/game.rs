//! The state of a duel, and its place in the Game contract.

use serde::{Deserialize, Serialize};

use super::options::PLAYERS;
use super::view::rival;
use super::{Card, Cause, Event, HandCard, Move, Options, Setup, Step, View, bot, ending};
use crate::{
    Audience, BadOptions, BotLevel, Game, IllegalMove, Outcome, Random, Seat, SeatCount, SeatRange,
    Seed, Sight, Teller, Thinking, Viewer,
};

/// The seed's stream for drawing sides. Later lots and shuffles take one each after it.
const SIDES_STREAM: u64 = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RingDuel {
    /// What a watcher sees, less the derived fields. Only events change it.
    pub(super) table: View,
    /// By seat.
    pub(super) secrets: [Secrets; 2],
    pub(super) seed: Seed,
    pub(super) streams_used: u64,
    pub(super) last_id: u16,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Secrets {
    /// The deck as it was chosen.
    pub list: Vec<Card>,
    /// The top card is the last.
    pub deck: Vec<Card>,
    pub hand: Vec<HandCard>,
}

impl Game for RingDuel {
    const ID: &'static str = "ring-duel";
    const VERSION: u32 = 1;

    type Options = Options;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn check_options(options: &Options) -> Result<SeatRange, BadOptions> {
        options.check()
    }

    fn options_for(options: &Options, seats: SeatCount) -> Option<Options> {
        (seats == PLAYERS).then(|| options.clone())
    }

    fn usual_seats() -> SeatCount {
        PLAYERS
    }

    fn reseat_options(options: &mut Options, moved: &dyn Fn(Seat) -> Option<Seat>) {
        options.fellowship = options
            .fellowship
            .and_then(moved)
            .filter(|seat| seat.0 < PLAYERS.0);
    }

    fn rematch_options(options: &mut Options, last: &Outcome, stays: &dyn Fn(Seat) -> bool) {
        options.fellowship = ending::fellowship_in(last)
            .map(rival)
            .filter(|&seat| stays(seat));
    }

    fn new(
        options: &Options,
        seats: SeatCount,
        seed: Seed,
        events: &mut impl Teller<Event>,
    ) -> Result<Self, BadOptions> {
        if !options.check()?.contains(seats) {
            return Err(BadOptions("The game is for 2 players.".to_owned()));
        }
        let lot = || Seat(Random::new(seed, SIDES_STREAM).below(PLAYERS.get()) as u8);
        let fellowship = options.fellowship.unwrap_or_else(lot);
        let &Setup {
            life, frodo, ward, ..
        } = Setup::get();
        let mut game = Self {
            table: View::default(),
            secrets: Default::default(),
            seed,
            streams_used: SIDES_STREAM,
            last_id: 0,
        };
        game.tell(
            Event::Started {
                fellowship,
                gold: options.gold,
                life,
                frodo,
                ward,
            },
            events,
        );
        Ok(game)
    }

    fn legal_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        self.list_legal(seat, into);
    }

    fn extra_moves(&self, seat: Seat, into: &mut Vec<Move>) {
        self.list_take_backs(seat, into);
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &Move,
        events: &mut impl Teller<Event>,
    ) -> Result<(), IllegalMove> {
        let refuse = |cause: &str| IllegalMove(cause.to_owned());
        self.check_turn(seat, chosen).map_err(refuse)?;
        match *chosen {
            Move::Deck { ref cards } => {
                let deck = self.checked_deck(seat, cards)?;
                self.choose_deck(seat, &deck, events);
            }
            Move::Play { card, target } => {
                let held = self.held(seat, card).map_err(refuse)?;
                self.check_play(seat, held, target).map_err(refuse)?;
                self.play_card(seat, held, target, events);
            }
            Move::Attack { attacker, target } => {
                self.table
                    .check_attack(seat, attacker, target)
                    .map_err(refuse)?;
                self.tell(Event::AttackDeclared { attacker, target }, events);
            }
            Move::Block { blocker, attacker } => {
                self.table
                    .check_block(seat, blocker, attacker)
                    .map_err(refuse)?;
                self.tell(Event::BlockDeclared { blocker, attacker }, events);
            }
            Move::TakeBack { creature } => {
                self.table.check_take_back(creature).map_err(refuse)?;
                self.tell(Event::TookBack { creature }, events);
            }
            Move::Discard { card } => {
                let held = self.held(seat, card).map_err(refuse)?;
                self.discard(seat, held, events);
            }
            Move::Done => self.finish_step(events),
        }
        Ok(())
    }

    fn resign(&mut self, seat: Seat, events: &mut impl Teller<Event>) {
        if seat.0 < PLAYERS.0 && !self.is_over() {
            self.end(rival(seat), Cause::Surrender, events);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.table.clone();
        if let Some(own) = viewer
            .seat()
            .and_then(|seat| self.secrets.get(seat.index()))
        {
            (view.hand, view.deck_list) = (own.hand.clone(), own.list.clone());
        }
        view.derive();
        view
    }

    fn outcome(&self) -> Option<Outcome> {
        ending::outcome(&self.table)
    }

    fn bot_move(level: BotLevel, sight: &Sight<'_, Self>, random: &mut Random) -> Move {
        bot::choose(level, sight, random)
    }

    fn budget() -> u32 {
        crate::search::budget::<bot::expert::Duels>()
    }

    fn ponder(
        sight: &Sight<'_, Self>,
        iterations: Option<u32>,
        random: &mut Random,
    ) -> Thinking<Move> {
        bot::expert::ponder(sight, iterations, random)
    }
}

impl RingDuel {
    /// Makes an event happen on the table, and tells each viewer their share of it.
    pub(super) fn tell(&mut self, event: Event, events: &mut impl Teller<Event>) {
        if let Some((seat, veiled)) = event.veiled() {
            self.table.apply(&veiled);
            let owner = Audience::only([seat]);
            events.tell(owner, || event);
            events.tell(owner.others(), || veiled);
        } else {
            self.table.apply(&event);
            events.tell(Audience::EVERYONE, || event);
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.table.step == Step::Over
    }

    pub(super) fn next_id(&mut self) -> u16 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    pub(super) fn next_random(&mut self) -> Random {
        self.streams_used += 1;
        Random::new(self.seed, self.streams_used)
    }
}
