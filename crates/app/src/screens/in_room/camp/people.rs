//! Who is in the camp, to trade with and to invite, and the trades that are unfinished.

use profile::{CampEvent, CampRequest, Invitation, InviteError, Offer, PeerView, TradeId, TradeRecord};
use render::{Icon, Sprite, theme};
use ui::Align;

use super::trade::Trade;
use super::{Request, Stay};
use crate::context::Context;
use crate::screens::{Go, guild};
use crate::session::Command;
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, line, outcome, text};
use crate::wording;

#[derive(Default)]
pub struct People {
    trade: Trade,
    outcome: Option<String>,
}

fn row() -> Node {
    Node::wrapping_row().align(Align::Centre).pad(10.0, 6.0).gap(GAP).back(theme::RAISED.shaded(0.7), 8.0)
}

impl People {
    pub fn take_news(&mut self, news: &CampEvent) {
        self.outcome = Some(wording::camp_news(news));
    }

    pub(in crate::screens::in_room) fn frame(
        &mut self,
        context: &mut Context,
        ui: &mut Ui,
        stay: &mut Stay,
    ) -> Option<Request> {
        if let Some(table) = &stay.view.outlook.trade {
            let partner = stay.view.outlook.peers.iter().find(|guest| guest.node == table.partner);
            let wish = self.trade.frame(context, ui, table, partner.map_or("", |guest| &guest.name));
            wish.into_iter().for_each(|wish| stay.session.command(Command::Camp(wish)));
            return None;
        }
        let dialog =
            Dialog { id: "people", icon: Icon::People.into(), title: "Trade and invite", width: 760.0 };
        let request = dialog.show(ui, |ui, footer| {
            outcome(ui, self.outcome.as_deref());
            let guests: Vec<_> = stay.view.outlook.peers.iter().filter(|guest| !guest.has_same_profile).collect();
            for (index, guest) in guests.iter().enumerate() {
                if let Some(wish) = ui.group(row(), |ui| guest_row(context, ui, index, guest)) {
                    self.outcome = None;
                    stay.session.command(Command::Camp(wish));
                }
            }
            if guests.is_empty() {
                let words = "Nobody else is here. Trades are made face to face, with a player who has a profile of their own.";
                ui.add(text(words, theme::SMALL, theme::DIM));
            }
            let unfinished = context.player.collection.trades.iter().filter(|(_, deal)| deal.is_pending());
            for (id, deal) in unfinished.map(|(id, deal)| (id, deal.clone())).collect::<Vec<_>>() {
                ui.group(row(), |ui| unfinished_row(context, ui, id, &deal));
            }
            footer.add(ui, |ui| {
                let label = if stay.is_online() { "Copy invite" } else { "Open to friends" };
                let invites = Button::new("copy-invite", Icon::Link, label).flex(220.0).show(ui);
                let closes = Button::new("done", Sprite::Tick, "Done").flex(220.0).show(ui);
                if invites && !stay.is_online() {
                    return Some(Request::Leave(Go::HostCamp));
                }
                if invites {
                    stay.copy_invite(&*ui.window);
                }
                (invites || closes).then_some(Request::Close)
            })
        });
        request.or(ui.back().then_some(Request::Close))
    }
}

fn guest_row(context: &Context, ui: &mut Ui, index: usize, guest: &PeerView) -> Option<CampRequest> {
    let note = match guest.may_be_invited {
        _ if guest.asks_to_trade => "Asks to trade",
        _ if guest.is_guild_mate => "In your guild",
        _ if guest.is_invited => "Invited to your guild",
        Some(Err(InviteError::GuildFull)) => "Your guild is full",
        Some(Err(InviteError::FormerMember)) => "Only your leader can invite them back",
        Some(Err(InviteError::MustMeetLeader)) => "You can invite once you have met your leader",
        _ if guest.invitation.is_some() && context.player.collection.guilds.current().is_some() => {
            "Invites you, but you are in a guild"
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
    let trades = button("trade", Icon::Shuffle, "Trade").main(guest.asks_to_trade).show(ui);
    let mut wish = trades.then(|| CampRequest::Offer(guest.node, Offer::default()));
    let can_invite = guest.may_be_invited == Some(Ok(())) && !guest.is_guild_mate && !guest.is_invited;
    if can_invite && button("recruit", Icon::Flag, "Invite to guild").show(ui) {
        wish = Some(CampRequest::InviteToGuild(guest.node));
    }
    if let Some(Invitation { settings: style, member_count: members, .. }) =
        guest.invitation.as_ref().filter(|_| guest.may_be_invited.is_none())
    {
        let about = format!("{} Members: {members}. Its hall is on {}.", style.motto, style.server);
        ui.group(Node::column().flex(420.0), |ui| {
            guild::heading(ui, style, text(about.trim(), theme::CAPTION, theme::DIM))
        });
        if button("join", Icon::Flag, "Join the guild").main(true).show(ui) {
            wish = Some(CampRequest::AcceptInvitation(guest.node));
        }
    }
    wish
}

fn unfinished_row(context: &mut Context, ui: &mut Ui, id: TradeId, deal: &TradeRecord) {
    let (gives, gets) = (wording::offer(deal.gives()), wording::offer(deal.gets()));
    let words = format!(
        "Unfinished: {gives} for {gets}, with {}. It settles when you next meet in a camp.",
        deal.partner_name
    );
    ui.add(text(words, theme::CAPTION, theme::GOLD).flex(380.0));
    let button = Button::new(format!("take-back-{id}"), Icon::Undo, "Take it back");
    if button.hint("If they had finished it, it is still made when you meet.").show(ui) {
        context.player.change_collection(move |kept| kept.trades.take_back(id));
    }
}
