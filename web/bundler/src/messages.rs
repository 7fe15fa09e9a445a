//! Converts the page's Fluent messages into plain data, so that the page needs no Fluent runtime.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use serde::Serialize;

/// The language that has every message. The static text of `index.html` and `manifest.json` is in this language.
pub const SOURCE_LANGUAGE: &str = "en";

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Variable { variable: String },
}

type MessagesById = BTreeMap<String, Vec<Part>>;

/// The page's messages in each language.
pub struct Messages(BTreeMap<String, MessagesById>);

impl Messages {
    /// Reads `page.ftl` from each folder in `text_folder` that has one. A folder's name is its language code.
    pub fn read(text_folder: &Path) -> Result<Self> {
        let mut languages = BTreeMap::new();
        for entry in fs::read_dir(text_folder)? {
            let entry = entry?;
            let path = entry.path().join("page.ftl");
            if path.is_file() {
                let messages =
                    parse(&fs::read_to_string(&path)?).with_context(|| format!("in {}", path.display()))?;
                languages.insert(entry.file_name().to_string_lossy().into_owned(), messages);
            }
        }
        Ok(Self(languages))
    }

    /// The table that `web/src/messages.js` reads. It is safe to put inside a `<script>` element.
    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.0)?.replace('<', "\\u003c"))
    }

    fn get(&self, id: &str) -> Result<&[Part]> {
        let parts = self.0.get(SOURCE_LANGUAGE).and_then(|messages| messages.get(id));
        Ok(parts.with_context(|| format!("{SOURCE_LANGUAGE}/page.ftl has no message {id}"))?)
    }

    /// Replaces each `{{message-id}}` in `template` with that message, passed through `escape`.
    pub fn fill(&self, template: &str, escape: fn(&str) -> String) -> Result<String> {
        let mut pieces = template.split("{{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (id, rest) = piece.split_once("}}").context("a template has {{ without }}")?;
            for part in self.get(id)? {
                let Part::Text(text) = part else {
                    bail!("{id} is used in a template, so it cannot have a variable")
                };
                filled += &escape(text);
            }
            filled += rest;
        }
        Ok(filled)
    }

    /// Fails if a script names a message that does not exist, which would otherwise show only when an error needs it.
    pub fn check_ids_in(&self, script: &str) -> Result<()> {
        let mut ids = script.split('"').filter(|text| text.starts_with("page-"));
        ids.try_for_each(|id| self.get(id).map(drop))
    }
}

pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Escapes text for the inside of a JSON string.
pub fn escape_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

fn parse(source: &str) -> Result<MessagesById> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let mut messages = MessagesById::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let to_part = |element| match element {
            PatternElement::TextElement { value } => Ok(Part::Text(str::to_owned(value))),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => Ok(Part::Variable { variable: str::to_owned(id.name) }),
            PatternElement::Placeable { .. } => bail!("{id} may hold only text and variables"),
        };
        let pattern = message.value.with_context(|| format!("{id} has no text"))?;
        let parts = pattern.elements.into_iter().map(to_part).collect::<Result<_>>()?;
        ensure!(messages.insert(id.to_owned(), parts).is_none(), "{id} is defined twice");
    }
    Ok(messages)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn english(source: &str) -> Messages {
        Messages([(SOURCE_LANGUAGE.to_owned(), parse(source).unwrap())].into())
    }

    #[test]
    fn a_message_cannot_break_out_of_the_html_or_json_that_it_is_put_in() {
        let messages = english("page-a = \"</script>\"\npage-b = Error { $code }");
        assert_eq!(
            messages.fill("<p>{{page-a}}</p>", escape_html).unwrap(),
            "<p>&quot;&lt;/script>&quot;</p>"
        );
        assert_eq!(messages.fill("{{page-a}}", escape_json).unwrap(), r#"\"</script>\""#);
        let table = r#"{"en":{"page-a":["\"\u003c/script>\""],"page-b":["Error ",{"variable":"code"}]}}"#;
        assert_eq!(messages.to_json().unwrap(), table);
    }

    #[test]
    fn a_missing_message_or_one_that_needs_a_fluent_runtime_fails_the_build() {
        let messages = english("page-a = Error { $code }");
        assert!(messages.check_ids_in(r#"pageMessage("page-a")"#).is_ok());
        assert!(messages.check_ids_in(r#"pageMessage("page-b")"#).is_err());
        assert!(messages.fill("{{page-a}}", escape_html).is_err());
        assert!(parse("page-a = { $count ->\n *[other] Many\n}").is_err());
    }
}
