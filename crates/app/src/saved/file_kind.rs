//! Tells Riposte's kinds of file and link apart, so that one given in the wrong place is named for what it is.

use editor::link;
use text::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    /// A map's file, or its link.
    Map,
    Replay,
    Export,
    /// One of the files in a profile's folder.
    ProfileDocument,
    Invite,
    /// Nothing that Riposte writes.
    Foreign,
}

impl FileKind {
    /// This many of a file's first bytes say what kind it is.
    pub const HEAD_BYTES: usize = 4096;

    /// Returns `None` for what may be any kind that is cut short or mistyped. Every mark that is looked for is ASCII.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(Self::HEAD_BYTES)];
        let ascii: String =
            head.iter().filter(|byte| matches!(byte, 1..128)).map(|&byte| char::from(byte)).collect();
        let lines = || ascii.lines().map(str::trim);
        let has_key =
            |key: &str| lines().any(|line| line.split_once('=').is_some_and(|(own, _)| own.trim() == key));
        let is_table = |line: &str| line.starts_with('[') && line.ends_with(']');
        Some(match () {
            _ if head.starts_with(replay::MAGIC) => Self::Replay,
            _ if lines().any(|line| line.starts_with("[documents]")) => Self::Export,
            _ if has_key("changed_at") => Self::ProfileDocument,
            _ if has_key("grid") || link::has_link(&ascii) => Self::Map,
            _ if has_key("version") && lines().any(is_table) => Self::ProfileDocument,
            _ if lines().count() == 1 && ["?room=", "&room="].iter().any(|mark| ascii.contains(mark)) => {
                Self::Invite
            }
            _ if ["version", "name", "theme", "author"].into_iter().any(has_key) => return None,
            _ if ascii.trim().is_empty() || ascii.contains("####") || link::is_link(&ascii) => return None,
            _ => Self::Foreign,
        })
    }

    /// Fails if `bytes` are plainly of another kind than this. The error is a cause for a message.
    pub fn expect(self, bytes: &[u8]) -> Result<(), String> {
        let cause = match Self::of(bytes).filter(|&kind| kind != self) {
            Some(Self::Map) => tr!("file-is-a-map"),
            Some(Self::Replay) => tr!("file-is-a-replay"),
            Some(Self::Export) => tr!("file-is-an-export"),
            Some(Self::ProfileDocument) => tr!("file-is-a-profile-document"),
            Some(Self::Invite) => tr!("file-is-an-invite"),
            // The readers of replays and exports say this themselves.
            Some(Self::Foreign) if self == Self::Map => tr!("file-is-no-map"),
            Some(Self::Foreign) | None => return Ok(()),
        };
        Err(cause.to_owned())
    }
}
