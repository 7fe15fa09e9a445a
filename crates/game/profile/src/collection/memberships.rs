//! The player's copies of the guilds that they are in, or have been in.

use lobby::Name;
use sim::camp::{Banner, Structure};

use crate::guild::{Guild, GuildEditor, Membership};
use crate::keys::{Keyring, Signer};

/// How many guilds that the player has left are remembered, so that their members can be told of the leaving.
const MAX_LEFT_GUILDS: usize = 4;

/// The active memberships come first, and the very first is the player's current guild. More than one is active only
/// after an import: the next takes effect when the player leaves the current one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memberships(pub(super) Vec<Membership>);

impl Memberships {
    pub fn current(&self) -> Option<&Membership> {
        self.0.first().filter(|membership| membership.is_active())
    }

    /// The current membership, if `keys` holds the key that the player joined with.
    pub(crate) fn current_with_key(&self, keys: &Keyring) -> Option<&Membership> {
        self.current().filter(|membership| keys.find(membership.key).is_some())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Membership> {
        self.0.iter()
    }

    /// The banner of the current guild.
    pub fn banner(&self) -> Option<Banner> {
        self.current().map(|membership| membership.guild.settings().banner)
    }

    /// The structures that the player pays for in the houses of their guilds.
    pub(super) fn own_structures(&self) -> impl Iterator<Item = Structure> {
        let active = self.iter().filter(|membership| membership.is_active());
        active.flat_map(|membership| membership.guild.structures_of(membership.key))
    }

    /// Edits the current guild as this player. Does nothing if they are in no guild, or `keys` lacks their key for it.
    pub(crate) fn edit_current(&mut self, keys: &Keyring, edit: impl FnOnce(&mut GuildEditor)) {
        if let Some(signer) = self.current().and_then(|membership| keys.find(membership.key)) {
            edit(&mut GuildEditor::new(&mut self.0[0].guild, signer));
            self.put_active_first();
        }
    }

    /// Makes `guild` the current one, if it has admitted `signer`.
    pub(crate) fn join(&mut self, signer: &Signer, player_name: &Name, guild: &Guild, unix_s: u64) {
        // A returning player's own old copy may be the only one to say that they left. Merging it first gives their new
        // record a higher version than the one with which they left.
        let mut guild = guild.clone();
        self.iter().for_each(|earlier| guild.merge(&earlier.guild));
        if guild.has_admitted(signer.key()) {
            GuildEditor::new(&mut guild, signer).join(player_name, unix_s);
            self.0.retain(|earlier| earlier.guild.id() != guild.id());
            self.0.insert(0, Membership { key: signer.key(), guild });
        }
        self.put_active_first();
    }

    /// A player who has lost their key cannot sign that they left, so they only forget the guild.
    pub(crate) fn leave_current(&mut self, keys: &Keyring) {
        if self.current_with_key(keys).is_some() {
            self.edit_current(keys, |guild| guild.leave());
        } else if self.current().is_some() {
            self.0.remove(0);
            self.put_active_first();
        }
    }

    /// Adds another profile's memberships. With `keys`, what one key has signed on two devices is combined.
    pub(super) fn merge(&mut self, keys: Option<&Keyring>, other: &Self) {
        for theirs in other.iter() {
            match self.0.iter_mut().find(|ours| ours.guild.id() == theirs.guild.id()) {
                Some(ours) => merge_membership(ours, keys, theirs),
                None => self.0.push(theirs.clone()),
            }
            self.put_active_first();
        }
    }

    fn put_active_first(&mut self) {
        let (active, left): (Vec<_>, Vec<_>) = self.0.drain(..).partition(Membership::is_active);
        self.0 = active;
        self.0.extend(left.into_iter().take(MAX_LEFT_GUILDS));
    }
}

/// Merges two memberships of one guild. If only their key is still a member, the player goes on under that key.
fn merge_membership(ours: &mut Membership, keys: Option<&Keyring>, theirs: &Membership) {
    let mut merged = ours.guild.clone();
    merged.merge(&theirs.guild);
    if !merged.has_member(ours.key) && merged.has_member(theirs.key) {
        ours.key = theirs.key;
    }
    match keys.and_then(|keys| keys.find(ours.key)) {
        Some(signer) => GuildEditor::new(&mut ours.guild, signer).merge(&theirs.guild),
        None => ours.guild = merged,
    }
}
