//! The messages that players in a camp send each other.
//!
//! A [`Status`] holds everything that its sender has to say to one peer at that moment, and replaces the previous one.
//! So any message may be lost or arrive twice.

use lobby::{Name, NodeId};
use serde::{Deserialize, Serialize};

use crate::encoding::{self, MAX_MESSAGE_BYTES, Rejection, Validate, Versioned};
use crate::guild::{Guild, GuildId, GuildSettings, RemovalProof};
use crate::id::TradeId;
use crate::keys::{PublicKey, Purpose, Signature, Signer};
use crate::trade::{Contract, Offer};

/// How many unsettled trades one status can ask about.
pub const MAX_TRADE_QUERIES: usize = 4;
/// A status has room for the sender's own queries, and for as many replies.
pub const MAX_CONTRACT_STATUSES: usize = 2 * MAX_TRADE_QUERIES;
pub const MAX_OTHER_KEYS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    Status(Box<Status>),
    /// The sender's whole copy of a guild.
    Guild(Box<Guild>),
}

impl Message {
    /// Decodes a peer's message and checks its limits, but not its signatures.
    pub fn decode(bytes: &[u8]) -> Result<Self, Rejection> {
        if bytes.len() > MAX_MESSAGE_BYTES { Err(Rejection::TooLarge) } else { encoding::decode(bytes) }
    }
}

impl Versioned for Message {
    const VERSION: u8 = 2;
}

impl Validate for Message {
    fn is_valid(&self) -> bool {
        match self {
            Self::Status(status) => status.is_valid(),
            Self::Guild(guild) => guild.is_valid(),
        }
    }
}

/// Proves that the sender holds a key. The signature covers the sender's and the receiver's node ids, so nobody can
/// replay the proof to another peer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyProof {
    pub key: PublicKey,
    signature: Signature,
}

impl KeyProof {
    pub fn new(signer: &Signer, from: NodeId, to: NodeId) -> Self {
        Self { key: signer.key(), signature: signer.sign(Purpose::KeyProof, &(from, to)) }
    }

    pub fn is_genuine(&self, from: NodeId, to: NodeId) -> bool {
        self.key.has_signed(Purpose::KeyProof, &(from, to), &self.signature)
    }
}

/// The sender's half of a trade that is still being negotiated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub offer: Offer,
    pub nonce: u64,
    /// The contract that the sender has confirmed.
    pub confirmed: Option<TradeId>,
}

/// How far the sender has come with a contract.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ContractState {
    /// The sender has stored the trade, and this is their signature.
    Signed(Signature),
    /// The sender has completed the trade. The receiver's own signature proves that the receiver had agreed to it.
    Completed { senders_signature: Signature, receivers_signature: Signature },
    /// The sender has taken their offer back, or has no record of the trade.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContractStatus {
    pub contract: Contract,
    pub state: ContractState,
    /// Whether the sender wants the receiver's state in reply.
    pub is_query: bool,
}

/// An invitation to join a guild.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub(crate) guild: GuildId,
    pub settings: GuildSettings,
    pub member_count: u8,
}

/// Says which guild the sender believes themselves to be in, and which state of it they have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuildSummary {
    pub guild: GuildId,
    /// The key that the sender joined with.
    pub member: PublicKey,
    /// The digest of the sender's copy of the guild.
    pub digest: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The key that the sender uses for a new trade or guild.
    pub first_key: KeyProof,
    /// The sender's other keys that a guild or an unsettled trade still uses.
    pub other_keys: Vec<KeyProof>,
    pub name: Name,
    pub proposal: Option<Proposal>,
    pub contracts: Vec<ContractStatus>,
    /// The summary is sent only to peers who are members according to the sender's copy of the guild.
    pub guild_summary: Option<GuildSummary>,
    pub invitation: Option<Invitation>,
    /// The guild to which the sender accepts the receiver's invitation.
    pub accepted_invitation: Option<GuildId>,
    /// Proves that the receiver is no longer in a guild that the sender knows.
    pub removal_proof: Option<Box<RemovalProof>>,
}

impl Status {
    /// A status that only says who the sender is.
    pub fn new(first_key: KeyProof, other_keys: Vec<KeyProof>, name: Name) -> Self {
        Self {
            first_key,
            other_keys,
            name,
            proposal: None,
            contracts: Vec::new(),
            guild_summary: None,
            invitation: None,
            accepted_invitation: None,
            removal_proof: None,
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = PublicKey> {
        [&self.first_key].into_iter().chain(&self.other_keys).map(|proof| proof.key)
    }

    pub fn has_key(&self, key: PublicKey) -> bool {
        self.keys().any(|own| own == key)
    }

    /// The key by which `guild` knows the sender, or else the key with which the sender would join it.
    pub fn key_in(&self, guild: &Guild) -> PublicKey {
        let stated = self.summary_of(guild).map(|summary| summary.member);
        let as_member = || self.keys().find(|&key| guild.has_member(key));
        let as_former_member =
            || self.keys().find(|&key| guild.has_admitted(key) || guild.has_former_member(key));
        stated.or_else(as_member).or_else(as_former_member).unwrap_or(self.first_key.key)
    }

    /// The sender's summary, if it is of `guild` and names a key that the sender has proved.
    pub fn summary_of(&self, guild: &Guild) -> Option<GuildSummary> {
        self.guild_summary.filter(|summary| summary.guild == guild.id() && self.has_key(summary.member))
    }

    /// Whether the sender says that they are in `guild`, and this copy of the guild agrees.
    pub fn is_member_of(&self, guild: &Guild) -> bool {
        self.summary_of(guild).is_some_and(|summary| guild.has_member(summary.member))
    }

    /// Whether the sender invites the receiver to `guild`.
    pub fn invites_to(&self, guild: GuildId) -> bool {
        self.invitation.as_ref().is_some_and(|invitation| invitation.guild == guild)
    }
}

impl Validate for Status {
    fn is_valid(&self) -> bool {
        self.proposal.as_ref().is_none_or(|proposal| proposal.offer.is_valid())
            && self.other_keys.len() <= MAX_OTHER_KEYS
            && self.removal_proof.as_ref().is_none_or(|proof| proof.is_valid())
            && self.contracts.len() <= MAX_CONTRACT_STATUSES
            && self.contracts.iter().all(|status| status.contract.is_valid())
    }
}
