//! What an envoy tells its player, as data.

use lobby::{Name, NodeId};

use super::{Envoy, Invitation};
use crate::{Collection, Contract, Deal, GuildName, Offer, Refusal, Uninvitable};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Traded(Box<Deal>),
    CalledOff,
    /// The partner has gone, and the trade is unfinished.
    CutShort,
    WalkedAway,
    /// What was on offer is no longer the player's to give.
    OfferGone,
    Joined(GuildName),
    Dismissed(GuildName),
    /// Something that a guest sent.
    Refused(Refusal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GuestView {
    pub node: NodeId,
    pub name: Name,
    /// Another window of the player's own profile, or someone on their couch.
    pub is_self: bool,
    pub asks_to_trade: bool,
    pub is_guild_mate: bool,
    /// `None` if the player is in no guild.
    pub may_be_invited: Option<Result<(), Uninvitable>>,
    pub is_invited: bool,
    /// Theirs, to the player.
    pub invitation: Option<Invitation>,
    pub is_accepted: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    pub partner: NodeId,
    pub gives: Offer,
    /// `None` until the partner sits down.
    pub gets: Option<Offer>,
    /// `None` while there is nothing that could be confirmed.
    pub contract: Option<Contract>,
    /// Unless the player has no room for what they would get, or has one of those very monsters.
    pub can_take: bool,
    pub is_confirmed: bool,
    pub has_partner_confirmed: bool,
    pub is_pledged: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// Those who have said who they are.
    pub guests: Vec<GuestView>,
    pub table: Option<TableView>,
    /// Whether someone here has yet to hear of a change to a guild.
    pub has_guild_news: bool,
}

impl Envoy {
    pub fn outlook(&self, kept: &Collection) -> Outlook {
        let (me, membership) = (self.keys.first().key(), self.own_membership(kept));
        let guests = self.guests.iter().filter_map(|(&node, guest)| {
            let note = guest.note.as_ref()?;
            let is_mate = |guild| note.badge_of(guild).is_some() && guild.has_member(note.key_for(guild));
            Some(GuestView {
                node,
                name: note.name.clone(),
                is_self: note.hello.key == me,
                asks_to_trade: note.bid.is_some(),
                is_guild_mate: membership.is_some_and(|it| is_mate(&it.guild)),
                may_be_invited: membership.map(|it| it.guild.may_invite(it.key, note.key_for(&it.guild))),
                is_invited: guest.is_invited,
                invitation: note.invites.clone(),
                is_accepted: note.invites.as_ref().is_some_and(|it| Some(it.charter) == self.accepted),
            })
        });
        let table = self.table.as_ref().map(|table| {
            let bid = self.partners_bid();
            let contract = table.confirmed.clone().or(self.contract());
            let gets = contract.as_ref().and_then(|it| it.sides(me)).map(|(_, theirs)| &theirs.offer);
            let gets = gets.or(bid.map(|bid| &bid.offer)).cloned();
            TableView {
                partner: table.partner,
                gives: table.offer.clone(),
                can_take: gets.as_ref().is_none_or(|gets| kept.can_take(gets, &table.offer)),
                gets,
                is_confirmed: table.confirmed.is_some(),
                has_partner_confirmed: table.is_pledged
                    || bid.zip(contract.as_ref()).is_some_and(|(bid, it)| bid.confirms == Some(it.id())),
                is_pledged: table.is_pledged,
                contract,
            }
        });
        let mut notes = self.guests.values().filter_map(|guest| guest.note.as_ref());
        let has_guild_news = notes.any(|note| self.has_guild_news_for(note, kept));
        Outlook { guests: guests.collect(), table, has_guild_news }
    }
}
