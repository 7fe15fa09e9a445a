//! Why a connection is turned away or ended.

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("a room's name is 1 to {0} letters, digits, dashes and underscores")]
    RoomName(usize),
    #[error("its host has no such room open: ask for their newest invite")]
    OtherRoom,
    #[error("the room is full ({0} players and spectators)")]
    RoomSize(usize),
    #[error("the server has as many rooms as it allows ({0})")]
    Rooms(usize),
    #[error("there are too many connections from your address (the limit is {0})")]
    Address(usize),
    #[error("the server has as many connections as its system allows")]
    OpenFiles,
    #[error("a message was over {0} bytes")]
    MessageSize(usize),
    #[error("messages came faster than {0} a second")]
    MessageRate(usize),
    #[error("a message was not one of the signaling protocol's")]
    Malformed,
    #[error("the connection did not read what it was sent")]
    Backlog,
    #[error("the connection was silent for {0} s")]
    Idle(usize),
    #[error("more than {0} bytes a second were sent through the relay")]
    RelayRate(usize),
    #[error("the server's relay is full ({0} bytes a second)")]
    RelayTotal(usize),
    #[error("the server's relay is turned off")]
    NoRelay,
}

impl Refusal {
    /// Returns the name of the limit, for metrics and logs.
    pub fn label(self) -> &'static str {
        match self {
            Self::RoomName(_) => "room_name",
            Self::OtherRoom => "other_room",
            Self::RoomSize(_) => "room_size",
            Self::Rooms(_) => "rooms",
            Self::Address(_) => "address",
            Self::OpenFiles => "open_files",
            Self::MessageSize(_) => "message_size",
            Self::MessageRate(_) => "message_rate",
            Self::Malformed => "malformed",
            Self::Backlog => "backlog",
            Self::Idle(_) => "idle",
            Self::RelayRate(_) => "relay_rate",
            Self::RelayTotal(_) => "relay_total",
            Self::NoRelay => "no_relay",
        }
    }
}
