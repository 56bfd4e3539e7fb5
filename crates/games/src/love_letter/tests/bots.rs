use std::collections::BTreeSet;

use super::position::*;
use crate::BotLevel::{self, *};
use crate::conformance::{Playthrough, Setup};
use crate::love_letter::Card::*;
use crate::love_letter::{Edition, Event, LoveLetter, Move, Options};
use crate::{Game, Random, Seat, SeatCount, Seed, Sight, Told, Viewer};

/// A bot's move, or with no level a random one.
fn choose(
    level: Option<BotLevel>,
    game: &LoveLetter,
    history: &[Event],
    random: &mut Random,
) -> Move {
    let seat = game.current().unwrap();
    let mut legal = Vec::new();
    game.legal_moves(seat, &mut legal);
    let sight = Sight {
        seat,
        view: &game.view(Viewer::Seat(seat)),
        history,
        legal: &legal,
    };
    match level {
        Some(level) => LoveLetter::bot_move(level, &sight, random),
        None => random.pick(&legal).unwrap().clone(),
    }
}

fn record(histories: &mut [Vec<Event>], told: &[Told<Event>]) {
    for (seat, history) in (0..).map(Seat).zip(histories) {
        let seen = told
            .iter()
            .filter(|told| told.audience.includes(Viewer::Seat(seat)));
        history.extend(seen.map(|told| told.event.clone()));
    }
}

/// The share of games that one `hero` wins at a table of `rivals`. A shared win is split.
fn win_rate(
    edition: Edition,
    seats: u8,
    hero: BotLevel,
    rivals: Option<BotLevel>,
    games: u32,
) -> f64 {
    let options = Options {
        edition,
        ..Options::default()
    };
    let setup = Setup::<LoveLetter> {
        options,
        seats: SeatCount(seats),
    };
    let mut random = Random::new(Seed::from_number(seats.into()), 0);
    let mut wins = 0.0;
    for _ in 0..games {
        let (mut game, mut told) = setup.start(random.seed());
        let mut histories = vec![Vec::new(); seats.into()];
        while let Some(seat) = game.current() {
            record(&mut histories, &std::mem::take(&mut told));
            let level = if seat == Seat(0) { Some(hero) } else { rivals };
            let chosen = choose(level, &game, &histories[seat.index()], &mut random);
            game.play(seat, &chosen, &mut told).unwrap();
        }
        let winners = game.outcome().unwrap().winners;
        wins += f64::from(winners.contains(&Seat(0))) / winners.len() as f64;
    }
    wins / f64::from(games)
}

/// Every move that a bot makes here, over several seeds.
fn choices(level: BotLevel, round: &Position, history: &[Event]) -> Vec<Move> {
    let mut choices = Vec::new();
    for seed in 0..30 {
        let random = &mut Random::new(Seed::from_number(seed), 0);
        let chosen = choose(Some(level), &round.game, history, random);
        if !choices.contains(&chosen) {
            choices.push(chosen);
        }
    }
    choices
}

#[test]
fn easy_beats_random_play() {
    for edition in Edition::ALL {
        let rate = win_rate(edition, 2, Easy, None, 150);
        assert!(rate > 0.6, "{edition:?}: {rate}");
    }
}

#[test]
fn normal_beats_easy() {
    for edition in Edition::ALL {
        let rate = win_rate(edition, 2, Normal, Some(Easy), 150);
        assert!(rate > 0.6, "{edition:?}: {rate}");
    }
}

#[test]
#[ignore = "prints the table in docs/love-letter.md"]
fn win_rates() {
    for edition in Edition::ALL {
        for seats in (2..=edition.seats().max.0).step_by(2) {
            let rates = [(Easy, None), (Normal, None), (Normal, Some(Easy))]
                .map(|(hero, rivals)| win_rate(edition, seats, hero, rivals, 4000))
                .map(|rate| format!("{:.0}%", 100.0 * rate));
            println!("| `{}` | {seats} | {} |", edition.id(), rates.join(" | "));
        }
    }
}

#[test]
fn bots_move_legally_everywhere_and_never_throw_the_princess() {
    let mut random = Random::new(Seed::from_number(0), 0);
    for played in Playthrough::<LoveLetter>::all(6) {
        let mut histories = vec![Vec::new(); played.setup.seats.get()];
        record(&mut histories, &played.setup.start(played.seed).1);
        for (game, input) in &played.steps {
            let history = &histories[game.round.current.index()];
            let expert = (random.below(40) == 0).then_some(Expert);
            for level in [Easy, Normal].into_iter().chain(expert) {
                let chosen = choose(Some(level), game, history, &mut random);
                assert_eq!(game.round.check(&chosen), Ok(()));
                assert_ne!(chosen.card, Princess);
            }
            record(&mut histories, &input.applied_to(game).1);
        }
    }
}

#[test]
fn no_bot_turns_its_prince_on_its_own_princess() {
    let round = position().hand(0, [Prince, Princess]).hand(1, [Guard]);
    for level in [Easy, Normal] {
        assert_eq!(choices(level, &round, &[]), [aim(Prince, 1)]);
    }
}

#[test]
fn normal_names_the_card_it_has_seen_and_easy_forgets() {
    let mut round = position()
        .hand(0, [Priest, Guard])
        .hand(1, [King])
        .deck([Guard; 4]);
    round.play(0, aim(Priest, 1));
    round.play(1, guard(0, Baron));
    assert_eq!(choices(Normal, &round, &[]), [guard(1, King)]);
    assert!(choices(Easy, &round, &[]).len() > 3);
}

#[test]
fn normal_names_the_card_with_most_copies_unseen() {
    let round = position()
        .hand(0, [Guard, Guard])
        .hand(1, [King])
        .discarded(1, [Priest, Baron, Prince]);
    assert_eq!(choices(Normal, &round, &[]), [guard(1, Handmaid)]);
}

#[test]
fn normal_suspects_what_a_countess_was_played_from() {
    let mut round = position().hand(0, [Guard]).hand(1, [Countess, King]);
    round.play(1, plain(Countess));
    assert_eq!(
        choices(Normal, &round, &round.events(0)),
        [guard(1, Prince)]
    );
}

#[test]
fn normal_will_not_win_a_round_with_the_assassin() {
    let round = court()
        .hand(0, [Baroness, Assassin])
        .hand(1, [King])
        .hearts(0, 2);
    assert_eq!(choices(Normal, &round, &[]), [plain(Assassin)]);
}

#[test]
fn bots_spread_their_attention_over_equal_rivals() {
    let round = position()
        .hand(0, [Priest, Princess])
        .hand(1, [King])
        .hand(2, [Baron])
        .hand(3, [Guard]);
    for level in [Easy, Normal] {
        let choices = choices(level, &round, &[]);
        let targets: BTreeSet<_> = choices.iter().map(|chosen| chosen.target).collect();
        assert_eq!(targets.len(), 3);
    }
}
