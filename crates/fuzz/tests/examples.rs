//! Keeps the targets and their examples true to the product between runs of the fuzzer.

use parlour_fuzz::{TARGETS, edit_json};

#[test]
fn every_target_accepts_its_examples_and_refuses_a_control_character() {
    for target in TARGETS {
        let examples = (target.examples)();
        assert!(!examples.is_empty(), "{}", target.name);
        for example in examples {
            assert!((target.run)(&example), "{}: {example}", target.name);
        }
        assert!(!(target.run)("\u{1}"), "{}", target.name);
    }
}

#[test]
fn edits_stay_json_and_reach_large_numbers_and_empty_and_long_lists() {
    let edit = |seed| edit_json(r#"{"é1":[7,[]],"b":7}"#, seed).unwrap();
    let edited: Vec<String> = (0..200).map(edit).collect();
    for text in &edited {
        assert!(serde_json::from_str::<serde_json::Value>(text).is_ok());
    }
    for part in [":[],", "[7,[],7,[]]", ":65535}"] {
        assert!(edited.iter().any(|text| text.contains(part)), "{part}");
    }
}
