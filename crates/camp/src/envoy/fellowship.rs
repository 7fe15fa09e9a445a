//! Guilds between two envoys: inviting, joining, and bringing two copies of a record together.

use room::{Millis, NodeId};

use super::note::{Invitation, Note, Parcel};
use super::{Envoy, Errands, News, REPEAT_MS};
use crate::{Collection, Guild, Membership, packing};

impl Envoy {
    /// The player's guild, if they are in one under the key that they have now.
    pub(super) fn own_guild<'a>(&self, kept: &'a Collection) -> Option<&'a Guild> {
        kept.membership().filter(|it| it.key == self.signer.key()).map(|it| &it.guild)
    }

    /// The name is written only once, or two windows with two names would never be done.
    pub(super) fn tend_guild(&mut self, kept: &Collection, errands: &mut Errands) {
        let Some(guild) = self.own_guild(kept) else { return };
        if self.accepted.take() == Some(guild.charter()) {
            self.news.push(News::Joined(guild.style().name.clone()));
        }
        let last = self.tended.replace(guild.digest());
        if last != self.tended {
            let (signer, name) = (self.signer.clone(), last.is_none().then(|| self.name.clone()));
            errands.edit(move |collection| collection.tend_guild(&signer, name.as_ref()));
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
        let them = theirs.hello.key;
        note.accepts =
            self.accepted.filter(|&charter| theirs.invites.as_ref().is_some_and(|it| it.charter == charter));
        let Some(Membership { guild, .. }) = kept.last_membership() else { return };
        let charter = guild.charter();
        if self.own_guild(kept).is_some() {
            if theirs.dismisses == Some(charter) && them == guild.founder() {
                let signer = self.signer.clone();
                errands.edit(move |collection| collection.leave_guild(&signer));
                self.news.push(News::Dismissed(guild.style().name.clone()));
            }
            note.invites = self.invite(node, guild, &theirs, errands);
            note.dismisses =
                (self.signer.key() == guild.founder() && guild.has_barred(them)).then_some(charter);
        }
        // One who is coming back has no more need to say that they have left.
        if !guild.has_member(them) || self.accepted == Some(charter) {
            return;
        }
        note.badge = Some((charter, guild.digest()));
        // A mate who has never heard of this player shows no badge, and is sent the record that vouches for them.
        let their_digest =
            theirs.badge.filter(|&(other, _)| other == charter).map_or(0, |(_, digest)| digest);
        let digests = [guild.digest(), their_digest];
        let sent = &mut self.guest(node).sent_record;
        if digests[0] != digests[1] && sent.is_none_or(|(last, at)| last != digests || now >= at + REPEAT_MS)
        {
            *sent = Some((digests, now));
            errands.parcels.push((node, packing::pack(&Parcel::Record(Box::new(guild.clone())))));
        }
    }

    fn invite(
        &mut self,
        node: NodeId,
        guild: &Guild,
        theirs: &Note,
        errands: &mut Errands,
    ) -> Option<Invitation> {
        let (charter, them) = (guild.charter(), theirs.hello.key);
        let has_joined = guild.has_member(them) && theirs.badge.is_some_and(|(other, _)| other == charter);
        let is_open = !has_joined && guild.may_invite(self.signer.key(), them).is_ok();
        let guest = self.guest(node);
        guest.is_invited &= is_open;
        if !guest.is_invited {
            return None;
        }
        if theirs.accepts == Some(charter) && !guild.has_member(them) {
            let signer = self.signer.clone();
            errands.edit(move |it| {
                it.guild_of(&signer).into_iter().for_each(|guild| guild.sponsor(&signer, them))
            });
        }
        Some(Invitation { charter, style: guild.style().clone(), members: guild.members().len() as u8 })
    }

    /// A record proves itself, whoever brings it. One of a guild that the player has nothing to do with is ignored.
    fn read_record(&mut self, node: NodeId, kept: &Collection, errands: &mut Errands) {
        let Some(record) = self.guest(node).record.take() else { return };
        let own = self.own_guild(kept);
        if own.map(Guild::charter).or(self.accepted) != Some(record.charter()) {
            return;
        }
        match record.vet(own) {
            Err(refusal) => self.refuse(node, refusal),
            Ok(()) if own.is_some() => errands.edit(move |collection| collection.hear_of_guild(&record)),
            Ok(()) => {
                let (signer, name, unix_s) = (self.signer.clone(), self.name.clone(), self.unix_s);
                errands.edit(move |collection| collection.join(&signer, &name, &record, unix_s));
            }
        }
    }
}
