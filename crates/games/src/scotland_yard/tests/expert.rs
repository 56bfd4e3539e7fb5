use super::position::*;
use crate::conformance::{Playthrough, with_sight};
use crate::scotland_yard::bot::expert::{Hunts, Pieces, Stage};
use crate::scotland_yard::{Line, Map, Move, Pawn, ScotlandYard, Side};
use crate::search::{Belief, Dice, Turn, World};
use crate::{Game, Random, Seat, Seed, Viewer};

fn pieces_of(game: &ScotlandYard) -> Pieces {
    Pieces::of(&game.view(Viewer::Seat(game.mr_x.seat)))
}

/// All but who is due, which the stage says.
fn layout(pieces: &Pieces) -> impl PartialEq + std::fmt::Debug + use<> {
    let pawns = pieces.detectives.iter();
    (
        (pieces.mr_x, pieces.tickets, pieces.doubles, pieces.double),
        (pieces.moves, pieces.length, pieces.taken, pieces.stage),
        Vec::from_iter(pawns.map(|it| (it.pawn, it.station, it.tickets, it.moved))),
    )
}

#[test]
fn playouts_keep_the_referees_rules() {
    let mut winners = Vec::new();
    for played in Playthrough::<ScotlandYard>::all(6) {
        for (game, input) in &played.steps {
            let Some(chosen @ (Move::Travel { .. } | Move::Double)) = input.chosen else {
                continue;
            };
            let mut pieces = pieces_of(game);
            let due = game.detectives.iter().find(|it| it.is_due());
            let (seat, pawn) = match game.turn() {
                Some(Side::Detectives) => due.map(|it| (it.seat, it.pawn)).unwrap(),
                _ => (game.mr_x.seat, Pawn::MR_X),
            };
            let (mut legal, mut listed) = (Vec::new(), Vec::new());
            game.legal_moves(seat, &mut legal);
            legal.retain(|it| !matches!(*it, Move::Travel { pawn: other, .. } if other != pawn));
            pieces.list_moves(&mut listed);
            assert_eq!(listed, legal);

            pieces.play(chosen);
            let after = input.applied_to(game).0;
            match after.ending() {
                Some(ending) => {
                    assert_eq!(pieces.stage, Stage::WonBy(ending.winner));
                    winners.push(ending.winner);
                }
                None => assert_eq!(layout(&pieces), layout(&pieces_of(&after))),
            }
        }
    }
    assert!(winners.contains(&Side::MrX) && winners.contains(&Side::Detectives));
}

#[test]
fn every_sampled_hunt_fits_all_that_the_seat_has_seen_and_plays_out_legally() {
    let (dice, mut misplaced) = (&mut Dice::with_seed(0), 0);
    for played in Playthrough::<ScotlandYard>::all(2) {
        played.retell(|game, told, input| {
            with_sight(game, told, input.seat, |sight| {
                let mut hunt = Hunts::of(sight).sample(dice).expect("a hunt is found");
                let station = hunt.pieces.mr_x;
                assert!(sight.view.possible.contains(&station));
                assert!(sight.view.mr_x.is_none_or(|known| known == station));
                let mut real = pieces_of(game);
                misplaced += usize::from(std::mem::replace(&mut real.mr_x, station) != station);
                assert_eq!(layout(&hunt.pieces), layout(&real));

                let is_played_out = dice.u8(..4) == 0;
                while is_played_out && hunt.turn() != Turn::Over {
                    let (chosen, mut legal) = (hunt.quick_move(dice), Vec::new());
                    hunt.list_moves(&mut legal);
                    assert!(legal.contains(&chosen), "{chosen:?} is not legal");
                    hunt.play(&chosen);
                }
            });
        });
    }
    assert!(misplaced > 100, "the samples know where he is");
}

#[test]
fn an_expert_detective_takes_a_sure_capture() {
    let city = Map::city();
    for detective in city.stations().step_by(40) {
        let shown = city.neighbours(detective, Line::Motorbike)[0];
        let mut game = position_on(city, shown.0, [detective.0]).game;
        game.stage = crate::scotland_yard::game::Stage::Turn(Side::Detectives);
        game.whereabouts.0 = [shown].into_iter().collect();
        let random = &mut Random::new(Seed::from_number(0), 0);
        let chosen = with_sight(&game, &[], Seat(1), |sight| {
            ScotlandYard::ponder(sight, Some(20), random).finish()
        });
        assert!(matches!(chosen, Some(Move::Travel { to, .. }) if to == shown));
    }
}
