//! Every word on screen, from the Fluent files in `assets/lang`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use parlour_table::Name;

const ENGLISH: [&str; 15] = [
    include_str!("../assets/lang/en/app.ftl"),
    include_str!("../assets/lang/en/room.ftl"),
    include_str!("../assets/lang/en/devices.ftl"),
    include_str!("../assets/lang/en/love-letter.ftl"),
    include_str!("../assets/lang/en/scotland-yard.ftl"),
    include_str!("../assets/lang/en/scotland-yard-map.ftl"),
    include_str!("../assets/lang/en/ring-duel.ftl"),
    include_str!("../assets/lang/en/ghost-dungeon.ftl"),
    include_str!("../assets/lang/en/ghost-dungeon-names.ftl"),
    include_str!("../assets/lang/en/night.ftl"),
    include_str!("../assets/lang/en/people.ftl"),
    include_str!("../assets/lang/en/guide.ftl"),
    include_str!("../assets/lang/en/coach.ftl"),
    include_str!("../assets/lang/en/replay.ftl"),
    include_str!("../assets/lang/en/errors.ftl"),
];

/// Stands on each side of a phrase to be stressed. Players' text has no control characters.
pub const STRESS: char = '\u{2}';

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle();
}

/// The message with this id: `t!("lobby-seats", taken: 3, seats: 4)`.
macro_rules! t {
    ($id:expr $(, $name:ident: $value:expr)* $(,)?) => {
        $crate::words::say(&$id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*].into_iter())
    };
}

pub fn say<'a>(
    id: &str,
    values: impl Iterator<Item = (&'a str, fluent_bundle::FluentValue<'a>)>,
) -> String {
    let arguments = FluentArgs::from_iter(values);
    BUNDLE.with(
        |bundle| match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => bundle
                .format_pattern(pattern, Some(&arguments), &mut Vec::new())
                .into_owned(),
            None => id.to_owned(),
        },
    )
}

pub fn stressed(phrase: &str) -> String {
    format!("{STRESS}{phrase}{STRESS}")
}

/// A name as it goes into a sentence, which a right-to-left name must not reorder.
pub fn isolated(name: &Name) -> String {
    if name.as_str().is_ascii() {
        name.to_string()
    } else {
        format!("\u{2068}{name}\u{2069}")
    }
}

/// "Ana", "Ana and Bo", "Ana, Bo and Cy".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    match items
        .into_iter()
        .reduce(|list, item| t!("list-more", list: list, item: item))
    {
        Some(list) => t!("list-last", list: list, item: last),
        None => last,
    }
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("a language tag")]);
    // Only names can run the other way, and `isolated` marks those.
    bundle.set_use_isolating(false);
    for source in ENGLISH {
        let resource = FluentResource::try_new(source.to_owned()).expect("the English files parse");
        bundle
            .add_resource(resource)
            .expect("no message is defined twice");
    }
    bundle
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path) -> String {
        let paths = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths
            .map(|path| {
                if path.is_dir() {
                    sources(&path)
                } else {
                    std::fs::read_to_string(path).unwrap()
                }
            })
            .collect()
    }

    #[test]
    fn every_message_that_the_app_names_exists() {
        let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let calls = source
            .match_indices("t!(")
            .filter(|(at, _)| !source[..*at].ends_with(char::is_alphabetic));
        let ids: Vec<&str> = calls
            .filter_map(|(at, call)| {
                source[at + call.len()..]
                    .trim_start()
                    .strip_prefix('"')?
                    .split('"')
                    .next()
            })
            .filter(|id| id.starts_with(char::is_alphabetic))
            .collect();
        assert!(ids.len() > 150, "found only {}", ids.len());
        let missing: Vec<_> = ids
            .iter()
            .filter(|id| !BUNDLE.with(|bundle| bundle.has_message(id)))
            .collect();
        assert!(missing.is_empty(), "{missing:?}");
    }

    #[test]
    fn a_name_is_never_read_as_fluent() {
        assert_eq!(
            t!("remove-sitter", name: "\"; --{$name}"),
            "Remove \"; --{$name}"
        );
    }

    #[test]
    fn a_right_to_left_name_is_isolated() {
        assert_eq!(
            isolated(&Name::parse("محمد").unwrap()),
            "\u{2068}محمد\u{2069}"
        );
    }

    #[test]
    fn lists_read_as_english() {
        let of = |count| {
            list(
                ["Ana", "Bo", "Cy"]
                    .map(String::from)
                    .into_iter()
                    .take(count),
            )
        };
        assert_eq!(
            [of(1), of(2), of(3)],
            ["Ana", "Ana and Bo", "Ana, Bo and Cy"]
        );
    }
}
