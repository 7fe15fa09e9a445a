//! What a headless peer does in a camp: it settles trades, may make one, and may invite or be invited.

use anyhow::ensure;
use app::session::steward::Steward;
use app::wording;
use link::Destination;
use lobby::{Millis, Room};
use profile::{CampEvent, CampRequest, Collection, MonsterId, Offer};

use crate::platform::{self, services};

pub struct Camper {
    steward: Steward,
    /// Until it has been traded.
    offer: Option<MonsterId>,
    recruits: bool,
}

impl Camper {
    pub fn new(
        destination: Destination,
        kept: &Collection,
        offer: Option<MonsterId>,
        recruits: bool,
    ) -> anyhow::Result<Self> {
        if let Some(id) = offer {
            ensure!(
                kept.monsters.has_ever_owned(id),
                "you have no monster {id}: `riposte collection` lists those that you have"
            );
            if kept.monsters.get(id).is_none() {
                platform::log(&format!("{id} is no longer yours, so nothing is offered."));
            }
        }
        Ok(Self { steward: Steward::new(services().clone(), Some(destination)), offer, recruits })
    }

    pub fn update(&mut self, room: &mut Room, now: Millis) {
        self.steward.update(room, now);
        if std::mem::take(&mut self.steward.has_collection_changed)
            && let Some(kept) = self.steward.kept()
        {
            room.lobby.player_info.outfit = kept.outfit();
            room.lobby.player_info.banner = kept.guilds.banner();
        }
        for news in std::mem::take(&mut self.steward.news) {
            platform::log(&wording::camp_news(&news));
            if let CampEvent::Traded(deal) = news {
                self.offer.take_if(|id| deal.gives().monsters.iter().any(|lot| lot.id() == *id));
            }
        }
        if let Some(wish) = self.trade().or_else(|| self.recruit()) {
            self.steward.wish(wish);
        }
    }

    /// It sits down with whoever asks, or else with anyone, and says yes to any monster.
    fn trade(&self) -> Option<CampRequest> {
        let outlook = &self.steward.outlook;
        let lot = self.steward.kept()?.offerable_monster(self.offer?)?;
        if let Some(table) =
            outlook.trade.as_ref().filter(|table| table.gets.is_some() && table.gives.monsters == [lot])
        {
            let is_fair =
                table.can_receive && table.gets.as_ref().is_some_and(|gets| !gets.monsters.is_empty());
            return table
                .contract
                .clone()
                .filter(|_| is_fair && !table.is_confirmed)
                .map(CampRequest::Confirm);
        }
        let partner = outlook
            .peers
            .iter()
            .filter(|guest| !guest.has_same_profile)
            .max_by_key(|guest| guest.asks_to_trade)?
            .node;
        let is_offered =
            outlook.trade.as_ref().is_some_and(|it| it.partner == partner && it.gives.monsters == [lot]);
        (!is_offered).then(|| CampRequest::Offer(partner, Offer { monsters: vec![lot], ..Offer::default() }))
    }

    fn recruit(&self) -> Option<CampRequest> {
        let mut strangers = self.steward.outlook.peers.iter().filter(|it| self.recruits && !it.is_guild_mate);
        strangers.find_map(|guest| match guest.may_be_invited {
            Some(Ok(())) if !guest.is_invited && !guest.has_same_profile => {
                Some(CampRequest::InviteToGuild(guest.node))
            }
            None if guest.invitation.is_some() && !guest.is_invitation_accepted => {
                Some(CampRequest::AcceptInvitation(guest.node))
            }
            _ => None,
        })
    }
}
