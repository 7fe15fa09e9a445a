//! Who leads a guild, and the proof of it. The founder leads until they leave. Then the lead passes to whoever is first
//! on their last roster and has not left, so every copy of the record names the same member.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::MAX_MEMBERS;
use super::papers::{Cards, Charter, Decree, Dismissal, Signed};
use crate::Key;
use crate::keys::Signature;
use crate::packing::Sound;

/// The lead of one guild can pass on this many times.
pub const MAX_SUCCESSIONS: usize = 64;

/// The roster, and then those whom its members have brought in, as far as there is room.
pub fn places(decree: &Decree, cards: &Cards) -> Vec<Key> {
    let Decree { roster, barred, .. } = decree;
    let sponsored = roster.iter().filter_map(|key| cards.get(key)).flat_map(|card| &card.paper.sponsored);
    let newcomers: BTreeSet<_> =
        sponsored.filter(|key| !roster.contains(key) && !barred.contains(key)).collect();
    roster.iter().chain(newcomers).copied().take(MAX_MEMBERS).collect()
}

/// One passing of the lead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Succession {
    /// The last of the leader who left.
    pub decree: Signed<Decree>,
    /// The cards on which that leader, and everyone else before the heir, said that they had left.
    pub farewells: Cards,
}

impl Succession {
    pub fn heir(&self) -> Option<Key> {
        places(&self.decree.paper, &self.farewells).into_iter().find(|key| !self.farewells.contains_key(key))
    }

    /// The heir, if this shows that `leader` has left.
    fn proven_heir(&self, leader: Key, charter: Charter) -> Option<Key> {
        let mut farewells = self.farewells.iter();
        let is_proven = self.decree.is_by(leader, charter)
            && self.farewells.contains_key(&leader)
            && farewells.all(|(&key, card)| card.paper.has_left && card.is_by(key, charter));
        self.heir().filter(|_| is_proven)
    }
}

impl Sound for [Succession] {
    fn is_sound(&self) -> bool {
        let is_sound = |succession: &Succession| {
            succession.decree.paper.is_sound()
                && succession.farewells.is_sound()
                && succession.heir().is_some()
        };
        self.len() <= MAX_SUCCESSIONS && self.iter().all(is_sound)
    }
}

/// Who signs the decree after `successions`.
pub fn leader_after(charter: Charter, successions: &[Succession]) -> Key {
    successions.last().and_then(Succession::heir).unwrap_or(charter.founder)
}

/// Whether each of `successions` is proven. Those that are the same in `known` are not checked again.
pub fn are_proven(charter: Charter, successions: &[Succession], known: &[Succession]) -> bool {
    let agreed = successions.iter().zip(known).take_while(|(one, other)| one == other).count();
    let leader = leader_after(charter, &successions[..agreed]);
    successions[agreed..].iter().try_fold(leader, |leader, next| next.proven_heir(leader, charter)).is_some()
}

/// How far one leader's time has come in one copy of the record. The greater stands.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    is_over: bool,
    last_decree: (u64, Signature),
    /// An heir who is earlier in line beats a later one.
    passed_over: Reverse<Vec<Key>>,
    /// Only to settle a tie.
    farewells: Vec<(u64, Signature)>,
}

/// Of two copies, the one whose list is greater has the leader and the decree that stand.
pub fn terms(successions: &[Succession], decree: &Signed<Decree>) -> Vec<Term> {
    let term = |decree: &Signed<Decree>, farewells: &Cards| Term {
        is_over: !farewells.is_empty(),
        last_decree: decree.lateness(),
        passed_over: Reverse(
            places(&decree.paper, farewells)
                .into_iter()
                .take_while(|key| farewells.contains_key(key))
                .collect(),
        ),
        farewells: farewells.values().map(Signed::lateness).collect(),
    };
    let ended = successions.iter().map(|succession| term(&succession.decree, &succession.farewells));
    ended.chain([term(decree, &Cards::new())]).collect()
}

/// Shows a player that they are no longer a member, without showing them where the hall now is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DismissalProof {
    pub(super) charter: Charter,
    /// Those up to the leader who signed it.
    pub(super) successions: Vec<Succession>,
    pub(super) dismissal: Signed<Dismissal>,
}

impl Sound for DismissalProof {
    fn is_sound(&self) -> bool {
        self.successions.is_sound()
    }
}
