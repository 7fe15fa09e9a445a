//! What a headless peer does in a camp: it settles trades, may make one, and may invite or be invited.

use anyhow::ensure;
use app::session::steward::Steward;
use app::wording;
use link::Destination;
use lobby::{Millis, Room};
use profile::{Collection, Id, News, Offer, Wish};

use crate::platform::{self, services};

pub struct Camper {
    steward: Steward,
    /// Until it has been traded.
    offer: Option<Id>,
    recruits: bool,
}

impl Camper {
    pub fn new(
        destination: Destination,
        kept: &Collection,
        offer: Option<Id>,
        recruits: bool,
    ) -> anyhow::Result<Self> {
        if let Some(id) = offer {
            ensure!(
                kept.has_had(id),
                "you have no monster {id}: `riposte collection` lists those that you have"
            );
            if kept.pet(id).is_none() {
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
            room.lobby.player_info.banner = kept.banner();
        }
        for news in std::mem::take(&mut self.steward.news) {
            platform::log(&wording::camp_news(&news));
            if let News::Traded(deal) = news {
                self.offer.take_if(|id| deal.gives().lots.iter().any(|lot| lot.id() == *id));
            }
        }
        if let Some(wish) = self.trade().or_else(|| self.recruit()) {
            self.steward.wish(wish);
        }
    }

    /// It sits down with whoever asks, or else with anyone, and says yes to any monster.
    fn trade(&self) -> Option<Wish> {
        let outlook = &self.steward.outlook;
        let lot = self.steward.kept()?.lot(self.offer?)?;
        if let Some(table) =
            outlook.table.as_ref().filter(|table| table.gets.is_some() && table.gives.lots == [lot])
        {
            let is_fair = table.can_take && table.gets.as_ref().is_some_and(|gets| !gets.lots.is_empty());
            return table.contract.clone().filter(|_| is_fair && !table.is_confirmed).map(Wish::Confirm);
        }
        let partner = outlook
            .guests
            .iter()
            .filter(|guest| !guest.is_self)
            .max_by_key(|guest| guest.asks_to_trade)?
            .node;
        let is_offered =
            outlook.table.as_ref().is_some_and(|it| it.partner == partner && it.gives.lots == [lot]);
        (!is_offered).then(|| Wish::Offer(partner, Offer { lots: vec![lot], ..Offer::default() }))
    }

    fn recruit(&self) -> Option<Wish> {
        let mut strangers =
            self.steward.outlook.guests.iter().filter(|it| self.recruits && !it.is_guild_mate);
        strangers.find_map(|guest| match guest.may_be_invited {
            Some(Ok(())) if !guest.is_invited && !guest.is_self => Some(Wish::Invite(guest.node)),
            None if guest.invitation.is_some() && !guest.is_accepted => Some(Wish::Accept(guest.node)),
            _ => None,
        })
    }
}
