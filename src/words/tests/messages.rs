//! What each message of a language needs and refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

const FUNCTIONS: [&str; 4] = ["FORM", "NUMBER", "PERSON", "SOUND"];
/// Each language has its own choice of these.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Default)]
pub struct Parts {
    pub variables: BTreeSet<String>,
    pub references: BTreeSet<String>,
    /// The variables that are printed, and not only chosen by.
    shown: BTreeSet<String>,
    /// Such as `$ticket [horse]`.
    cases: BTreeSet<String>,
    functions: BTreeSet<String>,
}

impl Parts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Select { selector, variants } => (selector, variants),
            Expression::Inline(inline) => {
                if let InlineExpression::VariableReference { id } = inline {
                    self.shown.insert(id.name.into());
                }
                return self.add_inline(inline);
            }
        };
        self.add_inline(selector);
        for variant in variants {
            if let InlineExpression::VariableReference { id } = selector
                && let VariantKey::Identifier { name } = variant.key
                && !PLURALS.contains(&name)
            {
                self.cases.insert(format!("${} [{name}]", id.name));
            }
            self.add_pattern(&variant.value);
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

#[derive(Default)]
pub struct Messages {
    pub by_id: BTreeMap<String, Parts>,
    unreadable: Vec<String>,
}

impl Messages {
    pub fn parse(files: &[(PathBuf, String)]) -> Self {
        let mut all = Self::default();
        for (path, text) in files {
            let resource = parser::parse(text.as_str()).unwrap_or_else(|(rest, errors)| {
                for error in errors {
                    let line = text[..error.pos.start].matches('\n').count() + 1;
                    (all.unreadable).push(format!("{}:{line}: {error}", path.display()));
                }
                rest
            });
            for entry in resource.body {
                match entry {
                    Entry::Message(message) => all.add(message.id.name.into(), message.value),
                    Entry::Term(term) => all.add(format!("-{}", term.id.name), Some(term.value)),
                    _ => {}
                }
            }
        }
        all
    }

    pub fn of(text: &str) -> Self {
        Self::parse(&[("a.ftl".into(), text.into())])
    }

    fn add(&mut self, id: String, value: Option<Pattern<&str>>) {
        let mut parts = Parts::default();
        match value {
            Some(pattern) => parts.add_pattern(&pattern),
            None => self.unreadable.push(format!("{id} has no text")),
        }
        if self.by_id.insert(id.clone(), parts).is_some() {
            self.unreadable.push(format!("{id} stands twice"));
        }
    }

    /// A message's parts, with those of the messages that it quotes.
    pub fn whole(&self, id: &str) -> Option<Parts> {
        let mut whole = self.by_id.get(id)?.clone();
        let mut waiting = Vec::from_iter(whole.references.clone());
        while let Some(id) = waiting.pop() {
            let quoted = self.by_id.get(&id).cloned().unwrap_or_default();
            whole.variables.extend(quoted.variables);
            whole.cases.extend(quoted.cases);
            let further = quoted.references.into_iter();
            waiting.extend(further.filter(|id| whole.references.insert(id.clone())));
        }
        Some(whole)
    }

    /// What is wrong with this language by itself.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = self.unreadable.clone();
        for (id, parts) in &self.by_id {
            let quoted = parts.references.iter();
            let lost = quoted.filter(|name| !self.by_id.contains_key(*name));
            let called = parts.functions.iter();
            let unknown = called.filter(|name| !FUNCTIONS.contains(&name.as_str()));
            let names = lost.chain(unknown);
            faults.extend(names.map(|name| format!("{id} names {name}, which does not exist")));
        }
        faults
    }

    pub fn differences(&self, english: &Self) -> Vec<String> {
        let mut found = Vec::new();
        for id in english.by_id.keys() {
            let (Some(own), Some(model)) = (self.whole(id), english.whole(id)) else {
                found.push(format!("{id} is missing"));
                continue;
            };
            let added = own.variables.difference(&model.variables);
            found.extend(added.map(|name| format!("{id} has ${name}, and English does not")));
            let dropped = model.shown.difference(&own.variables);
            found.extend(dropped.map(|name| format!("{id} leaves out ${name}")));
            let cases = own.cases.symmetric_difference(&model.cases);
            found.extend(cases.map(|case| format!("{id} differs from English in {case}")));
        }
        let ids = self.by_id.keys();
        let extra = ids.filter(|id| !english.by_id.contains_key(*id));
        found.extend(extra.map(|id| format!("{id} is not in English")));
        found
    }
}

#[test]
fn a_broken_file_is_caught() {
    let faults = Messages::of("a = 1\na = 2\nb = { c } { FROM($x) }\nd = { $x\n").faults();
    assert!(faults[0].starts_with("a.ftl:5: "), "{faults:?}");
    assert_eq!(
        faults[1..],
        [
            "a stands twice",
            "b names c, which does not exist",
            "b names FROM, which does not exist",
        ]
    );
}

#[test]
fn a_translation_that_strays_is_caught() {
    let english = "a = A\nb = { $name }\nc = { $by ->\n[horse] H\n*[other] O\n}\nd = D";
    let strayed = "b = { PERSON($nome) }\nc = C\nd = { b }\ne = E";
    assert_eq!(
        Messages::of(strayed).differences(&Messages::of(english)),
        [
            "a is missing",
            "b has $nome, and English does not",
            "b leaves out $name",
            "c differs from English in $by [horse]",
            "d has $nome, and English does not",
            "e is not in English",
        ]
    );
}
