//! The state of the camp protocol, as the screens show it.

use lobby::{Name, NodeId};

use super::message::Invitation;
use crate::guild::InviteError;
use crate::trade::{Contract, Offer};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CampView {
    /// The other players in the camp who have proved their keys.
    pub peers: Vec<PeerView>,
    pub trade: Option<TradeView>,
    /// Whether some peer has an out-of-date copy of a guild that the player is in, or has left.
    pub has_guild_changes_to_share: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PeerView {
    pub node: NodeId,
    pub name: Name,
    /// Whether the peer uses the player's own profile, as another window or a second player at this machine does.
    pub has_same_profile: bool,
    pub asks_to_trade: bool,
    pub is_guild_mate: bool,
    /// Whether the player may invite this peer. It is `None` if the player is in no guild.
    pub may_be_invited: Option<Result<(), InviteError>>,
    /// Whether the player has invited this peer.
    pub is_invited: bool,
    /// The peer's invitation to the player.
    pub invitation: Option<Invitation>,
    pub is_invitation_accepted: bool,
}

/// The trade that the player has open.
#[derive(Clone, Debug, PartialEq)]
pub struct TradeView {
    pub partner: NodeId,
    pub gives: Offer,
    /// The partner's offer, once they have opened the trade too.
    pub gets: Option<Offer>,
    /// The contract to confirm, once the two offers make a valid trade.
    pub contract: Option<Contract>,
    /// False if the player has no room for the partner's monsters, or already owns one of them.
    pub can_receive: bool,
    pub is_confirmed: bool,
    pub has_partner_confirmed: bool,
    /// Whether both have confirmed, after which the offers can no longer change.
    pub is_agreed: bool,
}
