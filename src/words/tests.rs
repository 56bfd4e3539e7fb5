//! The language files, held against each other and against the code that says them.

mod agreement;
mod code;
mod messages;

use std::fs;
use std::path::{Path, PathBuf};

use self::code::Code;
use self::messages::Messages;
use super::Language;

/// The path and text of each file under `folder`, which is relative to the project.
fn files(folder: impl AsRef<Path>, extensions: &[&str]) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(&folder)).unwrap() {
        let path = folder.as_ref().join(entry.unwrap().file_name());
        let extension = path.extension().unwrap_or_default();
        if root.join(&path).is_dir() {
            found.extend(files(path, extensions));
        } else if extensions.iter().any(|wanted| extension == *wanted) {
            let text = fs::read_to_string(root.join(&path)).unwrap();
            found.push((path, text.replace("\r\n", "\n")));
        }
    }
    found.sort();
    found
}

fn language_files(language: Language) -> Vec<(PathBuf, String)> {
    files(format!("assets/lang/{}", language.tag), &["ftl"])
}

fn messages(language: Language) -> Messages {
    Messages::parse(&language_files(language))
}

fn code() -> Code {
    let rules = ["crates/games/src", "crates/table/src", "server/src"];
    let rules = rules.map(|folder| files(folder, &["rs", "json"])).concat();
    let games = parlour_games::CATALOGUE.iter().map(|game| game.id());
    let app = files("src", &["rs"]).into_iter();
    let pages = files("assets/web", &["html"]).into_iter();
    let pages = pages.map(|(path, page)| (path, as_calls(&page)));
    Code::new(app.chain(pages).collect(), rules, games.collect())
}

/// The messages that a page shows before the app arrives, as the app would ask for them.
fn as_calls(page: &str) -> String {
    let marked = page.split("data-message=\"").skip(1);
    let ids = marked.filter_map(|rest| rest.split('"').next());
    let calls: Vec<_> = ids.map(|id| format!("t!({id:?});")).collect();
    calls.join("\n")
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn in_each_language(faults: impl Fn(&Messages) -> Vec<String>) -> Vec<String> {
    let of = |language: Language| {
        let found = faults(&messages(language)).into_iter();
        found.map(move |fault| format!("{}: {fault}", language.tag))
    };
    Language::ALL.into_iter().flat_map(of).collect()
}

#[test]
fn each_folder_is_a_language_that_the_app_offers() {
    for (path, _) in files("assets/lang", &["ftl"]) {
        let folder = path.parent().unwrap();
        let is_its = |language: &Language| folder == Path::new("assets/lang").join(language.tag);
        assert!(Language::ALL.iter().any(is_its), "{path:?}");
    }
}

#[test]
fn every_file_parses_and_every_id_stands_once() {
    assert_none(in_each_language(Messages::faults));
}

#[test]
fn every_language_has_the_english_messages_and_their_variables() {
    let english = messages(Language::ENGLISH);
    assert_none(in_each_language(|own| own.differences(&english)));
}

#[test]
fn the_code_asks_only_for_english_messages_and_gives_their_variables() {
    assert_none(code().unanswered(&messages(Language::ENGLISH)));
}

#[test]
fn every_english_message_is_used() {
    assert_none(code().unused(&messages(Language::ENGLISH)));
}
