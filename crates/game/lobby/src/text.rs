//! The kinds of text that players write to each other.

pub use relay::text::{MAX_NAME_CHARS, Name, Text, is_printable};

pub const MAX_CHAT_CHARS: usize = 120;
pub type ChatLine = Text<MAX_CHAT_CHARS>;
