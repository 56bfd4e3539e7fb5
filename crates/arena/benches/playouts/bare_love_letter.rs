//! The baseline: classic Love Letter for four and nothing else, with cards as their values.

use fastrand::Rng;

const DECK: [u8; 16] = [1, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8];
const SEATS: usize = 4;
/// In place of a card.
const OUT: u8 = 0;
const GUARD: u8 = 1;
const BARON: u8 = 3;
const HANDMAID: u8 = 4;
const PRINCE: u8 = 5;
const KING: u8 = 6;
const COUNTESS: u8 = 7;
const PRINCESS: u8 = 8;

pub fn random_playouts(count: u32) -> u64 {
    let dice = &mut Rng::with_seed(0);
    (0..count).map(|_| play_round(dice)).sum()
}

fn play_round(dice: &mut Rng) -> u64 {
    let mut deck = DECK;
    dice.shuffle(&mut deck);
    let mut hands: [u8; SEATS] = std::array::from_fn(|seat| deck[seat]);
    let mut is_shielded = [false; SEATS];
    let (mut top, mut seat, mut moves) = (SEATS, 0, 0);
    // The last card is the one put aside.
    while top < DECK.len() - 1 && hands.iter().filter(|&&card| card != OUT).count() > 1 {
        let (mut played, mut kept) = (hands[seat], deck[top]);
        if dice.bool() {
            (played, kept) = (kept, played);
        }
        if kept == COUNTESS && matches!(played, PRINCE | KING) {
            (played, kept) = (kept, played);
        }
        (top, moves) = (top + 1, moves + 1);
        hands[seat] = if played == PRINCESS { OUT } else { kept };
        is_shielded[seat] = played == HANDMAID;

        let (mut targets, mut count) = ([0; SEATS], 0);
        for other in 0..SEATS {
            targets[count] = other;
            count += usize::from(
                hands[other] != OUT && !is_shielded[other] && (other != seat || played == PRINCE),
            );
        }
        if count > 0 {
            let target = targets[dice.usize(..count)];
            match played {
                GUARD if hands[target] == dice.u8(2..=PRINCESS) => hands[target] = OUT,
                BARON if hands[target] < kept => hands[target] = OUT,
                BARON if hands[target] > kept => hands[seat] = OUT,
                PRINCE if hands[target] == PRINCESS => hands[target] = OUT,
                PRINCE => (hands[target], top) = (deck[top], top + 1),
                KING => hands.swap(seat, target),
                _ => {}
            }
        }
        seat = (seat + 1) % SEATS;
        while hands[seat] == OUT {
            seat = (seat + 1) % SEATS;
        }
    }
    std::hint::black_box(hands.iter().max());
    moves
}
