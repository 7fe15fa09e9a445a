//! Text that a player wrote. It is cleaned when it is made or decoded, so a peer cannot send anything else.

use serde::{Deserialize, Serialize};

/// One line of at most `MAX` characters, with no control character and none that reorders its neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Text<const MAX: usize>(String);

pub const MAX_NAME_CHARS: usize = 16;
pub type Name = Text<MAX_NAME_CHARS>;

pub fn is_printable(symbol: char) -> bool {
    // U+200C and U+200D are allowed, because Persian, Hindi and emoji are spelled with them.
    let invisible = matches!(symbol, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    !symbol.is_control() && !invisible
}

impl<const MAX: usize> Text<MAX> {
    pub fn new(text: &str) -> Self {
        let printable = text.chars().filter(|&symbol| is_printable(symbol));
        let is_blank = |symbol: &char| symbol.is_whitespace() || matches!(symbol, '\u{200c}' | '\u{200d}');
        let line: String = printable.skip_while(is_blank).take(MAX).collect();
        Self(line.trim_end().to_owned())
    }
}

impl<const MAX: usize> From<String> for Text<MAX> {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl<const MAX: usize> std::ops::Deref for Text<MAX> {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> std::fmt::Display for Text<MAX> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peers_text_is_cleaned_and_cut_as_it_is_decoded() {
        let sent = postcard::to_stdvec(" \u{1b}[2J\u{202e}Ωμέγα\r\n\0 and much more").unwrap();
        assert_eq!(&*postcard::from_bytes::<Name>(&sent).unwrap(), "[2JΩμέγα and muc");
    }

    #[test]
    fn joiners_stay_inside_a_word_but_make_no_name_alone() {
        assert_eq!(&*Name::new("👩\u{200d}🚀 می\u{200c}روم"), "👩\u{200d}🚀 می\u{200c}روم");
        assert!(Name::new("\u{200d} \u{200c}").is_empty());
    }
}
