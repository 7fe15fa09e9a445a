//! Guilds between two envoys: inviting, joining, bringing two copies of a record together, and telling who has gone.

use lobby::{Millis, NodeId};

use super::note::{Badge, Invitation, Note, Parcel};
use super::{Envoy, Errands, News, REPEAT_MS};
use crate::guild::DismissalProof;
use crate::{Collection, Guild, Membership, packing};

impl Envoy {
    /// The player's guild, if they have the key that they joined it with.
    pub(super) fn own_membership<'a>(&self, kept: &'a Collection) -> Option<&'a Membership> {
        kept.membership().filter(|membership| self.keys.find(membership.key).is_some())
    }

    /// The name is written only once, or two windows with two names would never be done.
    pub(super) fn tend_guild(&mut self, kept: &Collection, errands: &mut Errands) {
        let Some(Membership { guild, .. }) = self.own_membership(kept) else { return };
        if self.accepted.take() == Some(guild.charter()) {
            self.news.push(News::Joined(guild.style().name.clone()));
        }
        let last = self.tended.replace(guild.digest());
        if last != self.tended {
            let (keys, name) = (self.keys.clone(), last.is_none().then(|| self.name.clone()));
            errands.edit(move |collection| collection.tend_guild(&keys, name.as_ref()));
        }
    }

    pub(super) fn talk_of_guilds(
        &mut self,
        node: NodeId,
        kept: &Collection,
        now: Millis,
        note: &mut Note,
        errands: &mut Errands,
    ) {
        self.read_record(node, kept, errands);
        let Some(theirs) = self.note_of(node).cloned() else { return };
        note.accepts =
            self.accepted.filter(|&charter| theirs.invites.as_ref().is_some_and(|it| it.charter == charter));
        note.dismissal = self.dismissal_for(node, &theirs, kept).map(Box::new);
        let mut to_share = self.guild_to_tell_of_leaving(&theirs, kept);
        if let Some(Membership { key, guild }) = self.own_membership(kept) {
            if theirs.dismissal.as_ref().is_some_and(|proof| guild.is_dismissed_by(proof, *key)) {
                let (keys, charter) = (self.keys.clone(), guild.charter());
                errands.edit(move |collection| collection.leave_this_guild(&keys, charter));
                // Every member who is there shows the same proof.
                let news = News::Dismissed(guild.style().name.clone());
                self.news.extend((!self.news.contains(&news)).then_some(news));
            }
            note.invites = self.invite(node, kept, &theirs, errands);
            if theirs.keys().any(|key| guild.has_member(key)) {
                note.badge = Some(Badge { charter: guild.charter(), member: *key, digest: guild.digest() });
                to_share = to_share.or(Some(guild));
            }
        }
        let Some(guild) = to_share else { return };
        // A mate who has never heard of this player shows no badge, and is sent the record that vouches for them.
        let digests = [guild.digest(), theirs.badge_of(guild).map_or(0, |badge| badge.digest)];
        let sent = &mut self.guest(node).sent_record;
        if digests[0] != digests[1] && sent.is_none_or(|(last, at)| last != digests || now >= at + REPEAT_MS)
        {
            *sent = Some((digests, now));
            errands.parcels.push((node, packing::pack(&Parcel::Record(Box::new(guild.clone())))));
        }
    }

    /// A guild that the player has left, whose member still takes them for one. One who is coming back has no need to.
    fn guild_to_tell_of_leaving<'a>(&self, theirs: &Note, kept: &'a Collection) -> Option<&'a Guild> {
        let mut left = kept.memberships().filter(|membership| !membership.is_current());
        let must_tell = |Membership { key, guild }: &&Membership| {
            let is_entitled = |badge: Badge| guild.has_member(badge.member) || badge.member == *key;
            theirs.badge_of(guild).is_some_and(is_entitled) && self.accepted != Some(guild.charter())
        };
        left.find(must_tell).map(|membership| &membership.guild)
    }

    /// The proof that the sender of `theirs` is barred from a guild that the player is in, or was. It is shown whether or
    /// not they show a badge, since they may not know the player for a member.
    fn dismissal_for(&mut self, node: NodeId, theirs: &Note, kept: &Collection) -> Option<DismissalProof> {
        let mut guilds = kept.memberships().map(|membership| &membership.guild);
        let Some(badge) = theirs.badge else {
            return guilds.find_map(|guild| theirs.keys().find_map(|key| guild.dismissal_of(key)));
        };
        let guild =
            guilds.find(|guild| theirs.badge_of(guild).is_some() && !guild.has_place_for(badge.member))?;
        self.guest(node).turned_away.clone().or(guild.dismissal_of(badge.member))
    }

    /// Whether the sender of `theirs` has yet to hear something about a guild that the player knows.
    pub(super) fn has_guild_news_for(&self, theirs: &Note, kept: &Collection) -> bool {
        let is_behind =
            |guild: &Guild| theirs.badge_of(guild).is_some_and(|badge| badge.digest != guild.digest());
        self.guild_to_tell_of_leaving(theirs, kept).is_some()
            || self.own_membership(kept).is_some_and(|membership| is_behind(&membership.guild))
    }

    fn invite(
        &mut self,
        node: NodeId,
        kept: &Collection,
        theirs: &Note,
        errands: &mut Errands,
    ) -> Option<Invitation> {
        let Membership { key, guild } = self.own_membership(kept)?;
        let (charter, them) = (guild.charter(), theirs.key_for(guild));
        let has_joined = guild.has_member(them) && theirs.badge_of(guild).is_some();
        let is_open = !has_joined && guild.may_invite(*key, them).is_ok();
        let guest = self.guest(node);
        guest.is_invited &= is_open;
        if !guest.is_invited {
            return None;
        }
        if theirs.accepts == Some(charter) && !guild.has_member(them) {
            let keys = self.keys.clone();
            errands.edit(move |it| _ = it.change_guild(&keys, |guild, signer| guild.sponsor(signer, them)));
        }
        Some(Invitation { charter, style: guild.style().clone(), members: guild.members().len() as u8 })
    }

    /// For a leader: a dismissal for `node`, if even their own `record` earns them no place. Whoever was brought in by a
    /// member who had been removed is told so in this way.
    fn turn_away(&self, node: NodeId, kept: &Collection, record: &Guild) -> Option<DismissalProof> {
        let Membership { key, guild } = self.own_membership(kept)?;
        let them = self.note_of(node)?.badge_of(guild)?.member;
        let (signer, mut merged) =
            (self.keys.find(*key)?, Some(guild).filter(|it| !it.has_place_for(them))?.clone());
        merged.merge_as(signer, record);
        merged.turn_away(signer, them)
    }

    /// A record proves itself, whoever brings it. One of a guild that the player has nothing to do with is ignored.
    fn read_record(&mut self, node: NodeId, kept: &Collection, errands: &mut Errands) {
        let Some(record) = self.guest(node).record.take() else { return };
        let own = self.own_membership(kept).map(|membership| &membership.guild);
        if own.map(Guild::charter).or(self.accepted) != Some(record.charter()) {
            return;
        }
        let keys = self.keys.clone();
        match record.vet(own) {
            Err(refusal) => self.refuse(node, refusal),
            Ok(()) if own.is_some() => {
                self.guest(node).turned_away = self.turn_away(node, kept, &record);
                errands.edit(move |collection| collection.hear_of_guild(&keys, &record));
            }
            Ok(()) => {
                let (name, unix_s) = (self.name.clone(), self.unix_s);
                errands.edit(move |collection| collection.join(&keys, &name, &record, unix_s));
            }
        }
    }
}
