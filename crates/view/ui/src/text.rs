//! Wraps or shortens text to fit a width, and applies typing to a field's text.

use glam::{Vec2, vec2};

use crate::Align;

/// The distance between lines, as a multiple of the text's size.
pub const LINE_HEIGHT: f32 = 1.25;
/// This margin absorbs rounding errors, so that a text always fits the width that was measured from it.
const SLACK: f32 = 0.05;
/// In typed text, `BACKSPACE` deletes the last character and `CLEAR` deletes them all.
pub const BACKSPACE: char = '\u{8}';
pub const CLEAR: char = '\u{15}';

/// Returns the width of a line, as a multiple of the text's size.
pub type Measure<'a> = &'a dyn Fn(&str) -> f32;

/// What happens to text that is wider than its node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    /// The text wraps between words. The audit reports a word that has to be broken.
    Wrap,
    /// The text wraps, and long words may be broken. Use this for links and chat.
    WrapAnywhere,
    /// The text is cut short with an ellipsis.
    Elide,
    /// Only the end of the text is shown, as in a field that is being typed in.
    Tail,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub content: String,
    pub size: f32,
    pub align: Align,
    pub fit: Fit,
}

impl Text {
    pub fn new(content: impl Into<String>, size: f32) -> Self {
        Self { content: content.into(), size, align: Align::Start, fit: Fit::Wrap }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    pub fn fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// Fits the text into `width`. The result always has at least one line.
    pub fn lines(&self, width: f32, measure: Measure) -> Vec<String> {
        let fits = |line: &str| measure(line) * self.size <= width + SLACK;
        if fits(&self.content) {
            return vec![self.content.clone()];
        }
        match self.fit {
            Fit::Wrap | Fit::WrapAnywhere => wrap(&self.content, &fits),
            Fit::Elide => vec![elide(&self.content, &fits)],
            Fit::Tail => {
                let mut tails = self.content.char_indices().map(|(at, _)| &self.content[at..]);
                vec![tails.find(|tail| fits(tail)).unwrap_or_default().to_owned()]
            }
        }
    }

    /// The size that the text takes up when it is fitted into `width`.
    pub fn extent(&self, width: f32, measure: Measure) -> Vec2 {
        let whole = measure(&self.content) * self.size;
        let wraps = whole > width + SLACK && matches!(self.fit, Fit::Wrap | Fit::WrapAnywhere);
        let lines = if wraps { self.lines(width, measure).len() } else { 1 };
        vec2(whole.min(width), lines as f32 * self.size * LINE_HEIGHT)
    }

    /// The least width in which no word is broken.
    pub fn longest_word(&self, measure: Measure) -> f32 {
        words(&self.content).map(measure).fold(0.0, f32::max) * self.size
    }
}

/// Each place in `text` where a line may end, before any spaces. Chinese has one after nearly every character.
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    unicode_linebreak::linebreaks(text).map(|(at, _)| text[..at].trim_end_matches(' ').len())
}

/// The pieces of `text` that wrapping keeps whole.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let pieces = word_ends(text).map(move |end| text[std::mem::replace(&mut start, end)..end].trim_start());
    pieces.filter(|word| !word.is_empty())
}

fn wrap(text: &str, fits: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let letter_ends = || rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
        // A word that is too long is broken, and a line takes at least one letter.
        let end = word_ends(rest)
            .take_while(|&end| fits(&rest[..end]))
            .last()
            .filter(|&end| end > 0)
            .or_else(|| letter_ends().take_while(|&end| fits(&rest[..end])).last())
            .or_else(|| letter_ends().next())
            .unwrap_or(rest.len());
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start_matches(' ');
    }
    lines
}

fn elide(text: &str, fits: &dyn Fn(&str) -> bool) -> String {
    let mut shortened = text.char_indices().rev().map(|(at, _)| format!("{}…", &text[..at]));
    shortened.find(|line| fits(line)).unwrap_or_default()
}

/// Applies the `typed` characters to `text`, and ignores any beyond `max_chars`.
pub fn edit(text: &str, typed: &str, max_chars: usize) -> String {
    // A pasted link replaces the text, since appending it to other text would make no sense.
    let mut text = if typed.contains("://") { String::new() } else { text.to_owned() };
    for symbol in typed.chars() {
        match symbol {
            BACKSPACE => _ = text.pop(),
            CLEAR => text.clear(),
            _ if !symbol.is_control() && text.chars().count() < max_chars => text.push(symbol),
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(content: &str, fit: Fit, width: f32) -> Vec<String> {
        Text::new(content, 1.0).fit(fit).lines(width, &|line| line.chars().count() as f32)
    }

    #[test]
    fn text_wraps_at_spaces_and_breaks_only_a_word_that_is_too_long() {
        assert_eq!(lines("any shot can be sent", Fit::Wrap, 8.0), ["any shot", "can be", "sent"]);
        assert_eq!(lines("to Ωμέγαμέγα", Fit::Wrap, 5.0), ["to", "Ωμέγα", "μέγα"]);
        assert_eq!(lines("ab", Fit::Wrap, 0.0), ["a", "b"]);
    }

    #[test]
    fn chinese_wraps_between_characters_but_never_before_its_punctuation() {
        assert_eq!(lines("任何子弹，都能反弹。", Fit::Wrap, 4.0), ["任何子", "弹，都能", "反弹。"]);
    }

    #[test]
    fn one_line_shows_its_start_or_its_end() {
        assert_eq!(lines("Ωμέγαμέγα", Fit::Elide, 5.0), ["Ωμέγ…"]);
        assert_eq!(lines("example.org", Fit::Tail, 5.0), ["e.org"]);
    }

    #[test]
    fn typing_keeps_to_the_limit_and_a_pasted_link_replaces_what_was_there() {
        assert_eq!(edit("ab", "\u{8}c\ndef", 4), "acde");
        assert_eq!(edit("old", "http://new", 99), "http://new");
    }
}
