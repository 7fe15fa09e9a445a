//! The page that lists the other players in a camp, to trade with or invite to a guild, and any unfinished trades.

use profile::{
    CampEvent, CampRequest, Collection, Invitation, InviteError, Offer, PeerView, TradeId, TradeRecord,
};
use render::{Icon, Sprite, theme};
use text::tr;
use ui::Align;

use super::trade::TradePage;
use super::{Request, RoomSession};
use crate::saved::Player;
use crate::screens::guild;
use crate::screens::navigation::Navigation;
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, outcome, text};
use crate::wording;

#[derive(Default)]
pub struct GuestsPage {
    trade: TradePage,
    outcome: Option<String>,
}

fn row() -> Node {
    Node::wrapping_row().align(Align::Centre).pad(10.0, 6.0).gap(GAP).back(theme::RAISED.shaded(0.7), 8.0)
}

impl GuestsPage {
    pub fn take_news(&mut self, news: &CampEvent) {
        self.outcome = Some(wording::camp_event(news));
    }

    pub(super) fn frame(
        &mut self,
        player: &mut Player,
        ui: &mut Ui,
        session: &mut RoomSession,
    ) -> Option<Request> {
        if let Some(open_trade) = &session.view.camp.trade {
            let partner = session.view.camp.peers.iter().find(|guest| guest.node == open_trade.partner);
            let request =
                self.trade.frame(&player.collection, ui, open_trade, partner.map_or("", |guest| &guest.name));
            request.into_iter().for_each(|request| session.command(Command::Camp(request)));
            return None;
        }
        let dialog =
            Dialog { id: "people", icon: Icon::People.into(), title: tr!("camp-guests"), width: 760.0 };
        let request = dialog.show(ui, |ui, footer| {
            outcome(ui, self.outcome.as_deref());
            let guests: Vec<_> =
                session.view.camp.peers.iter().filter(|guest| !guest.has_same_profile).collect();
            for (index, guest) in guests.iter().enumerate() {
                if let Some(request) = ui.group(row(), |ui| guest_row(&player.collection, ui, index, guest)) {
                    self.outcome = None;
                    session.command(Command::Camp(request));
                }
            }
            if guests.is_empty() {
                let words = tr!("guests-none");
                ui.add(text(words, theme::SMALL, theme::DIM));
            }
            let unfinished = player.collection.trades.iter().filter(|(_, trade)| trade.is_pending());
            for (id, trade) in unfinished.map(|(id, trade)| (id, trade.clone())).collect::<Vec<_>>() {
                ui.group(row(), |ui| unfinished_row(player, ui, id, &trade));
            }
            footer.add(ui, |ui| {
                let label = if session.is_online() {
                    tr!("guests-copy-invite")
                } else {
                    tr!("guests-open-to-friends")
                };
                let invites = Button::new("copy-invite", Icon::Link, label).flex(220.0).show(ui);
                let closes = Button::new("done", Sprite::Tick, tr!("done")).flex(220.0).show(ui);
                if invites && !session.is_online() {
                    let is_at_house = session.view.site == profile::BuildSite::GuildHouse;
                    return Some(Request::Leave(if is_at_house {
                        Navigation::GuildHall
                    } else {
                        Navigation::HostCamp
                    }));
                }
                if invites {
                    session.copy_invite(&*ui.window);
                }
                (invites || closes).then_some(Request::Close)
            })
        });
        request.or(ui.back().then_some(Request::Close))
    }
}

fn guest_row(collection: &Collection, ui: &mut Ui, index: usize, guest: &PeerView) -> Option<CampRequest> {
    let note = match guest.may_be_invited {
        _ if guest.asks_to_trade => tr!("guests-asks-to-trade"),
        _ if guest.is_guild_mate => tr!("guests-in-your-guild"),
        _ if guest.is_invited => tr!("guests-invited"),
        Some(Err(InviteError::GuildFull)) => tr!("guests-guild-full"),
        Some(Err(InviteError::FormerMember)) => tr!("guests-only-by-leader"),
        Some(Err(InviteError::MustMeetLeader)) => tr!("guests-must-meet-leader"),
        _ if guest.invitation.is_some() && collection.guilds.current().is_some() => {
            tr!("guests-invites-in-vain")
        }
        Some(Ok(())) | None => "",
    };
    ui.group(Node::column().flex(220.0), |ui| {
        ui.add(line(&*guest.name, theme::SMALL, theme::TEXT));
        if !note.is_empty() {
            ui.add(text(note, theme::CAPTION, theme::GOLD).id(format!("note-{index}")));
        }
    });
    let button = |id: &str, icon, label| Button::new(format!("{id}-{index}"), icon, label).about(&guest.name);
    let trades = button("trade", Icon::Shuffle, tr!("guests-trade")).main(guest.asks_to_trade).show(ui);
    let mut request = trades.then(|| CampRequest::Offer(guest.node, Offer::default()));
    let can_invite = guest.may_be_invited == Some(Ok(())) && !guest.is_guild_mate && !guest.is_invited;
    if can_invite && button("recruit", Icon::Flag, tr!("guests-invite-to-guild")).show(ui) {
        request = Some(CampRequest::InviteToGuild(guest.node));
    }
    if let Some(Invitation { settings, member_count: members, .. }) =
        guest.invitation.as_ref().filter(|_| guest.may_be_invited.is_none())
    {
        let about = tr!(
            "guests-guild-facts",
            motto = &*settings.motto,
            members = *members,
            server = &*settings.server
        );
        ui.group(Node::column().flex(420.0), |ui| {
            guild::heading(ui, settings, text(about.trim(), theme::CAPTION, theme::DIM))
        });
        if button("join", Icon::Flag, tr!("guests-join-the-guild")).main(true).show(ui) {
            request = Some(CampRequest::AcceptInvitation(guest.node));
        }
    }
    request
}

fn unfinished_row(player: &mut Player, ui: &mut Ui, id: TradeId, trade: &TradeRecord) {
    let (gives, gets) = (wording::offer(trade.gives()), wording::offer(trade.gets()));
    let words = tr!("guests-unfinished-trade", gives = gives, gets = gets, partner = &*trade.partner_name);
    ui.add(text(words, theme::CAPTION, theme::GOLD).flex(380.0));
    let button = Button::new(format!("take-back-{id}"), Icon::Undo, tr!("guests-take-it-back"));
    if button.hint(tr!("guests-take-it-back-hint")).show(ui) {
        player.change_collection(move |collection| collection.trades.take_back(id));
    }
}
