//! Verifies the signatures in a copy of a guild that another player has sent.

use super::leader_record::RemovalNotice;
use super::member_record::MemberRecord;
use super::signed::Signed;
use super::state::Guild;
use super::succession;
use crate::encoding::Rejection;
use crate::keys::PublicKey;

/// Verifies every record in `guild`, except those that the player's own `trusted` copy has in the same form.
pub fn verify_signatures(guild: &Guild, trusted: Option<&Guild>) -> Result<(), Rejection> {
    let trusted = trusted.filter(|trusted| trusted.id == guild.id);
    let trusted_successions = trusted.map_or(&[][..], |trusted| &trusted.successions);

    let is_leader_record_genuine = || {
        let leader = guild.signing_leader();
        trusted.is_some_and(|trusted| {
            trusted.signing_leader() == leader && trusted.leader_record == guild.leader_record
        }) || guild.leader_record.is_signed_by(leader, guild.id)
    };
    let is_member_record_genuine = |(key, record): (&PublicKey, &Signed<MemberRecord>)| {
        trusted.is_some_and(|trusted| trusted.member_records.get(key) == Some(record))
            || record.is_signed_by(*key, guild.id)
    };
    let is_notice_genuine = |(key, notice): (&PublicKey, &Signed<RemovalNotice>)| {
        let is_trusted = trusted.is_some_and(|trusted| {
            trusted.successions == guild.successions && trusted.removal_notices.get(key) == Some(notice)
        });
        let successions_before = &guild.successions[..notice.content.succession_count.into()];
        is_trusted || notice.is_signed_by(succession::leader_after(guild.id, successions_before), guild.id)
    };

    let is_genuine = succession::are_verified(guild.id, &guild.successions, trusted_successions)
        && is_leader_record_genuine()
        && guild.member_records.iter().all(is_member_record_genuine)
        && guild.removal_notices.iter().all(is_notice_genuine);
    is_genuine.then_some(()).ok_or(Rejection::Forged)
}
