//! libFuzzer around one target. `cargo xtask fuzz` builds it with coverage and runs it.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, process};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use parlour_fuzz::{TARGETS, Target, edit_json};

/// With none named, the program lists them.
static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let Ok(name) = env::var("PARLOUR_FUZZ_TARGET") else {
        TARGETS
            .iter()
            .for_each(|target| println!("{}", target.name));
        process::exit(0);
    };
    let mut targets = TARGETS.into_iter();
    targets
        .find(|target| target.name == name)
        .expect("it is a listed target")
});

fn add_examples_to_corpus() {
    let examples = (TARGET.examples)();
    let Some(corpus) = env::var_os("PARLOUR_FUZZ_CORPUS").map(PathBuf::from) else {
        return;
    };
    for (number, example) in examples.iter().enumerate() {
        let path = corpus.join(format!("example-{number}"));
        fs::write(path, example).expect("the corpus can be written");
    }
}

fuzz_target!(init: add_examples_to_corpus(), |bytes: &[u8]| -> Corpus {
    // Sockets, fields and files all refuse other bytes before any parser of ours sees them.
    let Ok(text) = str::from_utf8(bytes) else {
        return Corpus::Reject;
    };
    (TARGET.run)(text);
    Corpus::Keep
});

fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let text = str::from_utf8(&bytes[..size]).ok();
    let edited = text
        .filter(|text| seed.is_multiple_of(2) && text.contains('{'))
        .and_then(|text| edit_json(text, seed));
    match edited.filter(|edited| edited.len() <= most) {
        Some(edited) => {
            bytes[..edited.len()].copy_from_slice(edited.as_bytes());
            edited.len()
        }
        None => fuzzer_mutate(bytes, size, most),
    }
});
