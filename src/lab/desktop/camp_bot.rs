//! What a headless peer does in a camp: it settles trades, may make one, and may invite or be invited.

use anyhow::ensure;
use app::session::camp_driver::CampDriver;
use app::wording;
use link::Destination;
use lobby::{Millis, Room};
use profile::{CampEvent, CampRequest, Collection, MonsterId, Offer};

use crate::platform::{self, services};

pub struct CampBot {
    camp_driver: CampDriver,
    /// The monster to offer, until it has been traded.
    offer: Option<MonsterId>,
    recruits: bool,
}

impl CampBot {
    pub fn new(
        destination: Destination,
        stored: &Collection,
        offer: Option<MonsterId>,
        recruits: bool,
    ) -> anyhow::Result<Self> {
        if let Some(id) = offer {
            ensure!(
                stored.monsters.has_ever_owned(id),
                "you have no monster {id}: `riposte collection` lists those that you have"
            );
            if stored.monsters.get(id).is_none() {
                platform::log(&format!("{id} is no longer yours, so nothing is offered."));
            }
        }
        Ok(Self { camp_driver: CampDriver::new(services().clone(), Some(destination)), offer, recruits })
    }

    pub fn update(&mut self, room: &mut Room, now: Millis) {
        self.camp_driver.update(room, now);
        if std::mem::take(&mut self.camp_driver.has_collection_changed)
            && let Some(stored) = self.camp_driver.stored_collection()
        {
            room.lobby.player_info.loadout = stored.loadout();
            room.lobby.player_info.banner = stored.guilds.banner();
        }
        for news in std::mem::take(&mut self.camp_driver.news) {
            platform::log(&wording::camp_event(&news));
            if let CampEvent::Traded(deal) = news {
                self.offer.take_if(|id| deal.gives().monsters.iter().any(|monster| monster.id() == *id));
            }
        }
        if let Some(request) = self.trade().or_else(|| self.recruit()) {
            self.camp_driver.request(request);
        }
    }

    /// The next step of a trade. The bot trades with whoever asks, or else with anyone, and accepts any monster in
    /// return.
    fn trade(&self) -> Option<CampRequest> {
        let camp = &self.camp_driver.camp;
        let monster = self.camp_driver.stored_collection()?.offerable_monster(self.offer?)?;
        if let Some(trade) =
            camp.trade.as_ref().filter(|trade| trade.gets.is_some() && trade.gives.monsters == [monster])
        {
            let is_fair =
                trade.can_receive && trade.gets.as_ref().is_some_and(|gets| !gets.monsters.is_empty());
            return trade
                .contract
                .clone()
                .filter(|_| is_fair && !trade.is_confirmed)
                .map(CampRequest::Confirm);
        }
        let partner = camp
            .peers
            .iter()
            .filter(|peer| !peer.has_same_profile)
            .max_by_key(|peer| peer.asks_to_trade)?
            .node;
        let is_offered =
            camp.trade.as_ref().is_some_and(|it| it.partner == partner && it.gives.monsters == [monster]);
        (!is_offered)
            .then(|| CampRequest::Offer(partner, Offer { monsters: vec![monster], ..Offer::default() }))
    }

    /// The next step of recruiting: to invite a player who is not in the guild, or to accept an invitation.
    fn recruit(&self) -> Option<CampRequest> {
        let mut strangers =
            self.camp_driver.camp.peers.iter().filter(|it| self.recruits && !it.is_guild_mate);
        strangers.find_map(|peer| match peer.may_be_invited {
            Some(Ok(())) if !peer.is_invited && !peer.has_same_profile => {
                Some(CampRequest::InviteToGuild(peer.node))
            }
            None if peer.invitation.is_some() && !peer.is_invitation_accepted => {
                Some(CampRequest::AcceptInvitation(peer.node))
            }
            _ => None,
        })
    }
}
