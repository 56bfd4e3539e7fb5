//! The words of the form that the page shows before the app has arrived.

use std::collections::BTreeMap;

use anyhow::Result;

/// JSON for a `script` element: by language and id, the messages that `page` names in a
/// `data-message`. Each must be one line of plain text. `sources` are by path in `assets/lang`.
pub fn words(page: &str, sources: &BTreeMap<String, Vec<u8>>) -> Result<String> {
    let mut words: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
    for (name, contents) in sources.iter().filter(|(name, _)| name.ends_with(".ftl")) {
        let tag = name.split('/').next().unwrap_or_default();
        let lines = str::from_utf8(contents)?.lines();
        for (id, text) in lines.filter_map(|line| line.split_once(" = ")) {
            if page.contains(&format!("data-message=\"{id}\"")) {
                words.entry(tag).or_default().insert(id, text);
            }
        }
    }
    Ok(serde_json::to_string(&words)?.replace('<', r"\u003c"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_only_its_own_messages_and_cannot_end_its_element() {
        let sources = [
            ("de/app.ftl", "back = Zurück\nyour-name = Dein Name\n"),
            ("en/app.ftl", "your-name = </script>"),
        ];
        let sources = sources.map(|(name, text)| (name.to_owned(), text.into()));
        assert_eq!(
            words(r#"<p data-message="your-name">back"#, &sources.into()).unwrap(),
            r#"{"de":{"your-name":"Dein Name"},"en":{"your-name":"\u003c/script>"}}"#
        );
    }
}
