//! Keeps the targets and their examples true to the product between runs of the fuzzer.

use parlour_fuzz::TARGETS;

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
