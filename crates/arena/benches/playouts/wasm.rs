//! The same playouts as a WebAssembly module, which `tests/benchmarks/playouts.js` times.

mod bare_love_letter;
mod subjects;

use self::subjects::SUBJECTS;

/// Makes one run of the subject at this place in the list, and counts the moves.
#[expect(unsafe_code, reason = "a module's exports are found by name")]
#[unsafe(no_mangle)]
pub extern "C" fn run_playouts(subject: usize) -> u64 {
    let (_, play, games) = SUBJECTS[subject];
    play(games)
}
