//! Founding, joining, leading and leaving a guild, as changes to the player's collection.

use lobby::Name;

use crate::collection::Collection;
use crate::guild::{Guild, GuildId, GuildSettings};
use crate::keys::{Keyring, PublicKey};

/// Founds a guild, unless the player is in one. `random_bytes` become the guild's id and the name of its hall.
pub fn found_guild(
    collection: &mut Collection,
    keys: &Keyring,
    player_name: &Name,
    settings: &GuildSettings,
    random_bytes: [u8; 32],
    unix_s: u64,
) {
    let guild = Guild::found(keys.first(), settings.clone(), random_bytes);
    join_guild(collection, keys, player_name, &guild, unix_s);
}

/// Joins a guild that has admitted one of the player's keys, unless the player is in a guild already.
pub(crate) fn join_guild(
    collection: &mut Collection,
    keys: &Keyring,
    player_name: &Name,
    guild: &Guild,
    unix_s: u64,
) {
    if collection.guilds.current().is_none()
        && let Some(signer) = keys.iter().find(|signer| guild.has_admitted(signer.key()))
    {
        collection.guilds.join(signer, player_name, guild, unix_s);
        refresh_own_record(collection, keys, None);
        collection.forgive_debt();
    }
}

/// Leaves the guild, if it is still the player's current one. Their structures in its house are taken down and
/// refunded.
pub fn leave_guild(collection: &mut Collection, keys: &Keyring, guild_id: GuildId) {
    if collection.guilds.current().is_some_and(|membership| membership.guild.id() == guild_id) {
        collection.guilds.leave_current(keys);
    }
}

/// Admits a player who has accepted an invitation to the player's guild.
pub fn admit_member(collection: &mut Collection, keys: &Keyring, invitee: PublicKey) {
    collection.guilds.edit_current(keys, |guild| guild.admit(invitee));
}

/// Removes a member, if the player is the leader. `random_bytes` become the name of the guild's new hall.
pub fn remove_member(collection: &mut Collection, keys: &Keyring, member: PublicKey, random_bytes: [u8; 32]) {
    collection.guilds.edit_current(keys, |guild| guild.remove_member(member, random_bytes));
}

/// Changes the guild's name, motto, banner and server, if the player is the leader.
pub fn change_settings(collection: &mut Collection, keys: &Keyring, settings: &GuildSettings) {
    collection.guilds.edit_current(keys, |guild| guild.change_settings(settings));
}

/// Brings what the player signs in their guild up to date: their trophies, their name if one is given, and whatever
/// follows from the other members' changes.
pub(crate) fn refresh_own_record(collection: &mut Collection, keys: &Keyring, player_name: Option<&Name>) {
    let trophies = collection.trophies();
    collection.guilds.edit_current(keys, |guild| {
        guild.catch_up();
        guild.update_name_and_trophies(player_name, trophies);
    });
}

/// Merges another member's copy of the player's guild. The caller must have verified the copy's signatures.
pub(crate) fn merge_guild(collection: &mut Collection, keys: &Keyring, copy: &Guild) {
    collection.guilds.edit_current(keys, |guild| guild.merge(copy));
    collection.forgive_debt();
}
