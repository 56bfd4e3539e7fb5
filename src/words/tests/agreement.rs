//! The functions of `grammar.rs`, and the fallback to English.

use fluent_bundle::FluentArgs;

use crate::words::{Language, Phrasebook, stressed};

/// `pattern` with `$x`, for a reader called "Du" and "du".
fn said(pattern: &str, x: &str) -> String {
    let source = format!("you-subject = Du\nyou-object = du\nsample = {pattern}");
    let book = Phrasebook::new(Language::best(["de"]).unwrap(), source);
    let arguments = FluentArgs::from_iter([("x", x)]);
    book.say("sample", &arguments).unwrap()
}

#[test]
fn person_tells_the_reader_from_others_and_from_a_list() {
    for (names, person) in [
        ("Du", "you"),
        ("du", "you"),
        (&stressed("Du"), "you"),
        ("Du und Ana", "both"),
        ("Du, Ana und Bo", "both"),
        ("Ana", "other"),
        ("Duncan", "other"),
        ("\u{2068}Du\u{2069}", "other"),
        ("", "other"),
    ] {
        assert_eq!(said("{ PERSON($x) }", names), person, "{names}");
    }
}

#[test]
fn form_picks_the_word_that_agrees() {
    let verb = r#"{ FORM($x, you: "hast", both: "habt", other: "hat") }"#;
    let forms = ["Du", "Du und Ana", "Ana"].map(|names| said(verb, names));
    assert_eq!(forms, ["hast", "habt", "hat"]);
    let plural = r#"{ FORM($x, you: "habt", other: "haben") }"#;
    assert_eq!(said(plural, "Du und Ana"), "habt");
}

#[test]
fn form_without_other_puts_the_reader_in_another_case() {
    let object = |names: &str| said(r#"{ FORM($x, you: "dich") }"#, names);
    assert_eq!(object("du und Ana"), "dich und Ana");
    assert_eq!(object(&stressed("du")), stressed("dich"));
    assert_eq!(object("Duncan"), "Duncan");
}

#[test]
fn sound_hears_an_i_but_not_a_diphthong() {
    for name in ["Inés", "Hilda", "Íñigo", "\u{2068}Inés", &stressed("Iris")] {
        assert_eq!(said("{ SOUND($x) }", name), "i", "{name}");
    }
    for name in ["Hierro", "Ian", "Yago", "Ana", ""] {
        assert_eq!(said("{ SOUND($x) }", name), "other", "{name}");
    }
}

#[test]
fn a_message_that_is_missing_or_broken_stays_english() {
    let source = "back = { oops\nclose = Schließen".to_owned();
    let book = Phrasebook::new(Language::best(["de"]).unwrap(), source);
    let say = |id| book.say(id, &FluentArgs::new());
    let said = ["back", "cancel", "close"].map(|id| say(id).unwrap());
    assert_eq!(said, ["Back", "Cancel", "Schließen"]);
    assert_eq!(say("no-such-message"), None);
}
