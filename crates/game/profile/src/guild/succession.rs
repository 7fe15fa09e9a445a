//! Who leads a guild, and the proof of it. The founder leads until they leave. The lead then passes to the
//! longest-standing member who has not left, so every copy of the guild names the same successor.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::leader_record::LeaderRecord;
use super::member_record::MemberRecords;
use super::signed::{GuildId, Recency, Signed};
use crate::encoding::Validate;
use crate::keys::PublicKey;

/// How many times the lead of one guild can pass on.
pub const MAX_SUCCESSIONS: usize = 64;

/// The proof that the lead passed from one member to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Succession {
    /// The last record of the leader who left.
    pub old_leader_record: Signed<LeaderRecord>,
    /// The records in which that leader, and every member ahead of the successor, said that they had left.
    pub leavers: MemberRecords,
}

impl Succession {
    /// The players who were admitted when the old leader left, in the order in which they could succeed.
    pub fn candidates(&self) -> Vec<PublicKey> {
        self.old_leader_record.content.admitted(&self.leavers)
    }

    pub fn successor(&self) -> Option<PublicKey> {
        self.candidates().into_iter().find(|key| !self.leavers.contains_key(key))
    }

    /// Returns the successor, if the signatures prove that `old_leader` and the others in `leavers` have left.
    fn verified_successor(&self, old_leader: PublicKey, guild: GuildId) -> Option<PublicKey> {
        let is_proven = self.old_leader_record.is_signed_by(old_leader, guild)
            && self.leavers.contains_key(&old_leader)
            && self
                .leavers
                .iter()
                .all(|(&key, record)| record.content.has_left && record.is_signed_by(key, guild));
        self.successor().filter(|_| is_proven)
    }
}

impl Validate for [Succession] {
    fn is_valid(&self) -> bool {
        let is_valid = |succession: &Succession| {
            succession.old_leader_record.content.is_valid()
                && succession.leavers.is_valid()
                && succession.successor().is_some()
        };
        self.len() <= MAX_SUCCESSIONS && self.iter().all(is_valid)
    }
}

pub fn leader_after(guild: GuildId, successions: &[Succession]) -> PublicKey {
    successions.last().and_then(Succession::successor).unwrap_or(guild.founder)
}

/// Whether `successions` is an unbroken, signed chain from the founder. Any start that it shares with `trusted` is not
/// verified again.
pub fn are_verified(guild: GuildId, successions: &[Succession], trusted: &[Succession]) -> bool {
    let shared = successions.iter().zip(trusted).take_while(|(one, other)| one == other).count();
    let leader = leader_after(guild, &successions[..shared]);
    successions[shared..]
        .iter()
        .try_fold(leader, |leader, next| next.verified_successor(leader, guild))
        .is_some()
}

/// What one copy of a guild knows of one leader's time in office. The fields are compared in order, and the greater
/// term is the more up to date.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    has_ended: bool,
    last_record: Recency,
    /// The candidates ahead of the successor. A successor who is earlier in line beats a later one.
    passed_over: Reverse<Vec<PublicKey>>,
    /// The leavers' records only break a tie.
    leavers: Vec<Recency>,
}

/// Lists every leader's term. When two copies of a guild merge, the one with the greater list supplies the leadership.
pub fn terms(successions: &[Succession], present_record: &Signed<LeaderRecord>) -> Vec<Term> {
    let term = |record: &Signed<LeaderRecord>, leavers: &MemberRecords| {
        let candidates = record.content.admitted(leavers).into_iter();
        Term {
            has_ended: !leavers.is_empty(),
            last_record: record.recency(),
            passed_over: Reverse(candidates.take_while(|key| leavers.contains_key(key)).collect()),
            leavers: leavers.values().map(Signed::recency).collect(),
        }
    };
    let ended = successions.iter().map(|succession| term(&succession.old_leader_record, &succession.leavers));
    ended.chain([term(present_record, &MemberRecords::new())]).collect()
}
