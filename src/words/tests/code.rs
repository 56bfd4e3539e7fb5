//! The messages that the app's source asks for; `docs/languages.md` gives the rule.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::messages::Messages;

/// What stands before an id that is built at run time.
const BUILDERS: [&str; 2] = ["t!(format!(", "lookup(&format!("];
/// `Game::word`, which is followed through its callers instead.
const GAME_WORD: &str = "{}-{name}";

type Files = Vec<(PathBuf, String)>;

pub struct Code {
    app: Vec<String>,
    /// The strings, and the variants in lower case, of the rules and their data.
    vocabulary: BTreeSet<String>,
    games: Vec<&'static str>,
}

impl Code {
    pub fn new(app: Files, rules: Files, games: Vec<&'static str>) -> Self {
        let mut vocabulary = BTreeSet::new();
        for text in shipped(rules) {
            vocabulary.extend(strings(&text).map(|(_, word, _)| word.to_owned()));
            let lines = text.lines().map(str::trim);
            let variants = lines.filter_map(|line| line.strip_suffix(','));
            let variants = variants.filter(|name| name.starts_with(char::is_uppercase));
            vocabulary.extend(variants.map(str::to_lowercase));
        }
        Self {
            app: shipped(app),
            vocabulary,
            games,
        }
    }

    /// The calls that English cannot answer.
    pub fn unanswered(&self, english: &Messages) -> Vec<String> {
        let mut faults = Vec::new();
        for (before, id, after) in self.app.iter().flat_map(|text| strings(text)) {
            if is_call(before) {
                let Some(message) = english.whole(id) else {
                    faults.push(format!("{id} is not in English"));
                    continue;
                };
                let wanted = message.variables.iter();
                let lacking = wanted.filter(|name| !is_given(name, after));
                faults.extend(lacking.map(|name| format!("{id} is not given ${name}")));
            } else if is_template(before, id)
                && !english.by_id.keys().any(|own| fits(id, own, &|_| true))
            {
                faults.push(format!("{id} fits nothing in English"));
            }
        }
        faults
    }

    pub fn unused(&self, english: &Messages) -> Vec<String> {
        let mut used = BTreeSet::new();
        for text in &self.app {
            let nearby: BTreeSet<_> = strings(text).map(|(_, word, _)| word).collect();
            let is_known = |word: &str| {
                nearby.contains(word)
                    || self.vocabulary.contains(word)
                    || word.parse::<u8>().is_ok()
            };
            for (before, string, _) in strings(text) {
                if is_template(before, string) {
                    let ids = english.by_id.keys();
                    used.extend(ids.filter(|id| fits(string, id, &is_known)).cloned());
                } else if before.ends_with(".word(") {
                    used.extend(self.games.iter().map(|game| format!("{game}-{string}")));
                } else if is_call(before) || is_passed_on(before, string) {
                    used.insert(string.to_owned());
                }
            }
        }
        let said = used.iter().filter_map(|id| english.whole(id));
        let quoted: Vec<_> = said.flat_map(|parts| parts.references).collect();
        used.extend(quoted);
        let ids = english.by_id.keys();
        ids.filter(|id| !used.contains(*id)).cloned().collect()
    }
}

/// Each file's text without its comments and tests, which use no message.
fn shipped(files: Files) -> Vec<String> {
    let is_test = |path: &PathBuf| path.with_extension("").iter().any(|part| part == "tests");
    let files = files.iter().filter(|(path, _)| !is_test(path));
    let kept = files.map(|(_, text)| {
        let lines = text.lines().map(str::trim);
        let lines = lines.take_while(|line| !line.ends_with("mod tests {"));
        let lines: Vec<_> = lines.filter(|line| !line.starts_with("//")).collect();
        lines.join("\n")
    });
    kept.collect()
}

/// Whatever stands between two quotes and could be an id, a part or a template of one, with the
/// text before and after it.
fn strings(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    text.match_indices('"').filter_map(|(at, _)| {
        let (string, after) = text[at + 1..].split_once('"')?;
        let belongs = |letter: char| letter.is_ascii_alphanumeric() || "-_{}".contains(letter);
        let is_wanted = string.chars().all(belongs);
        is_wanted.then(|| (text[..at].trim_end(), string, after))
    })
}

fn is_call(before: &str) -> bool {
    let rest = before.strip_suffix("t!(");
    rest.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
}

fn is_template(before: &str, string: &str) -> bool {
    string != GAME_WORD && BUILDERS.iter().any(|builder| before.ends_with(builder))
}

/// An id in a table or a lesson. One word alone, or a class, is likelier to be something else.
fn is_passed_on(before: &str, string: &str) -> bool {
    string.contains('-') && !before.ends_with("class:")
}

/// Whether the rest of a call to `t!` has this argument.
fn is_given(name: &str, rest: &str) -> bool {
    let mut depth = 1;
    let own_level = rest.chars().map_while(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        (depth > 0).then_some(if depth == 1 { letter } else { ' ' })
    });
    let arguments: String = own_level.collect();
    let mut named = arguments.split(',').filter_map(|one| one.split_once(':'));
    named.any(|(given, _)| given.trim() == name)
}

/// Whether known words in the template's holes make this id.
fn fits(template: &str, id: &str, is_known: &dyn Fn(&str) -> bool) -> bool {
    let Some((start, hole)) = template.split_once('{') else {
        return template == id;
    };
    let (Some(id), Some((_, rest))) = (id.strip_prefix(start), hole.split_once('}')) else {
        return false;
    };
    (0..=id.len()).any(|end| is_known(&id[..end]) && fits(rest, &id[end..], is_known))
}

fn sample(app: &str) -> Code {
    let rules = vec![
        ("cards.json".into(), r#"[{ "id": "king" }]"#.into()),
        ("card.rs".into(), "enum Card {\n    Spy,\n}".into()),
        ("tests/deal.rs".into(), r#"card("joker")"#.into()),
    ];
    Code::new(vec![("app.rs".into(), app.into())], rules, vec!["chess"])
}

#[test]
fn a_call_that_english_cannot_answer_is_caught() {
    let code = sample(
        r#"t!("hello", name: of(a, count: 1)); t!(
            "gone"); t!(format!("lost-{}", id)); format!("other"); f(x, count: 2)"#,
    );
    assert_eq!(
        code.unanswered(&Messages::of("hello = { $name } { $count }")),
        [
            "hello is not given $count",
            "gone is not in English",
            "lost-{} fits nothing in English",
        ]
    );
}

#[test]
fn a_message_that_nothing_says_is_caught() {
    let code = sample(
        r#"t!("said"); step("a-step"); t!(format!("card-{}", id)); game.word("title");
        t!(format!("{}-{name}", id)); "pawn"; class: "a-class"; "word"
        // t!("remark")
        mod tests {
            t!("tested")"#,
    );
    let used = "quoted a-step card-king card-spy card-pawn chess-title";
    let unused = "a-class card-joker card-queen chess-pitch king-spy remark tested word";
    let ids = used.split(' ').chain(unused.split(' '));
    let lines: Vec<_> = ids.map(|id| format!("{id} = Text")).collect();
    let english = Messages::of(&format!("said = {{ quoted }}\n{}", lines.join("\n")));
    assert_eq!(code.unused(&english).join(" "), unused);
}
