//! What a button, a key or a pad can ask of the editor's screen.

/// A dialog that covers the map.
#[derive(Clone, Copy, PartialEq)]
pub enum EditorDialog {
    Pieces,
    Tools,
    Details,
}

#[derive(Clone, Copy, PartialEq)]
pub enum EditorCommand {
    Open(EditorDialog),
    Close,
    Play,
    /// Starts the bot test, or ends the one that is shown.
    BotTest,
    /// Moves the cursor to the next mistake.
    ShowFlaw,
    Leave,
}
