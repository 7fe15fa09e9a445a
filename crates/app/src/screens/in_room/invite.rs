//! The invite's card: the link, its QR code and who can use it. A desktop that hosts can open its server to the
//! internet here.

use link::ServerUrl;
use qrcodegen::QrCode;
use render::{Icon, Paint, Sprite, theme};
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use super::RoomSession;
use super::online::Online;
use crate::platform::Audience;
use crate::screens::join::MAX_ADDRESS_CHARS;
use crate::session::Command;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, outcome, qr_code, switch, text};
use crate::wording;

#[derive(Default)]
pub struct InviteCard {
    /// The link that `code` was made from.
    encoded: String,
    code: Option<QrCode>,
    typed_url: String,
    /// The result of the last press.
    outcome: Option<String>,
}

fn paragraph(ui: &mut Ui, id: &str, words: &str, paint: Paint) {
    ui.add(text(words, theme::SMALL, paint).fit(Fit::WrapAnywhere).id(id).role(Role::Status));
}

pub fn audience_paint(audience: Audience) -> Paint {
    if audience.includes_other_homes() { theme::GREEN } else { theme::GOLD }
}

impl InviteCard {
    /// Returns whether the player closed the card.
    pub fn frame(&mut self, ui: &mut Ui, session: &mut RoomSession) -> bool {
        let dialog =
            Dialog { id: "invite", icon: Icon::Link.into(), title: tr!("invite-title"), width: 940.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            let Some(online) = &mut session.online else { return true };
            ui.group(Node::wrapping_row().justify(Align::Centre).gap(2.0 * GAP), |ui| {
                ui.group(Node::column().flex(420.0).gap(GAP), |ui| {
                    paragraph(
                        ui,
                        "audience",
                        wording::audience(online.audience),
                        audience_paint(online.audience),
                    );
                    ui.add(
                        text(&online.invite, theme::BODY, theme::TEXT).fit(Fit::WrapAnywhere).id("invite"),
                    );
                    if online.host.is_none() && !online.audience.includes_other_homes() {
                        paragraph(ui, "ways-elsewhere", tr!("invite-ways-to-reach-elsewhere"), theme::DIM);
                    }
                    self.hosting(ui, online);
                });
                ui.group(Node::column().align(Align::Centre).gap(4.0), |ui| self.qr_code(ui, online));
            });
            public_switch(ui, session);
            outcome(ui, self.outcome.as_deref());
            footer.add(ui, |ui| {
                if Button::new("copy-invite", Icon::Link, tr!("room-copy-invite"))
                    .main(true)
                    .takes_focus(true)
                    .flex(200.0)
                    .show(ui)
                {
                    self.outcome = session.copy_invite(&*ui.window).map(str::to_owned);
                }
                Button::new("close", Icon::Close, tr!("close")).flex(200.0).show(ui)
            })
        });
        was_closed || ui.back()
    }

    /// A phone in the same room is on the host's network, so the code has the address that works there.
    fn qr_code(&mut self, ui: &mut Ui, online: &Online) {
        let link = online
            .reach
            .as_ref()
            .map_or(online.invite.clone(), |reach| reach.at_home.invite(&online.address.room));
        if link != self.encoded {
            self.code = qr_code::encode(&link);
            self.encoded = link;
        }
        if let Some(code) = &self.code {
            let side = (0.7 * ui.size().min_element()).min(220.0);
            ui.add(qr_code::picture(code.clone(), tr!("invite-qr-code"), side).id("qr-code"));
            ui.add(
                text(tr!("invite-qr-code-caption"), theme::CAPTION, theme::DIM)
                    .up_to(side)
                    .text_align(Align::Centre),
            );
        }
    }

    /// Shows what only a desktop that hosts has: its other addresses, and the ways to reach friends elsewhere.
    fn hosting(&mut self, ui: &mut Ui, online: &mut Online) {
        elsewhere_button(ui, online);
        let (Some(host), Some(reach)) = (&mut online.host, &online.reach) else { return };
        let invite = |server: &ServerUrl| server.invite(&online.address.room);
        if reach.is_opening {
            paragraph(ui, "opening", tr!("invite-asking-router"), theme::DIM);
        }
        if reach.server != reach.at_home {
            paragraph(
                ui,
                "invite-at-home",
                &tr!("invite-at-home", link = invite(&reach.at_home)),
                theme::DIM,
            );
        }
        if let Some(ipv6) = &reach.ipv6 {
            paragraph(ui, "invite-ipv6", &tr!("invite-by-ipv6", link = invite(ipv6)), theme::DIM);
        }
        if let Some(shortfall) = &reach.shortfall {
            paragraph(ui, "shortfall", shortfall, theme::TEXT);
        }
        if let Some(folder) = host.missing_site() {
            paragraph(ui, "no-page", &tr!("invite-no-page", folder = folder), theme::GOLD);
        }
        if reach.audience == Audience::Internet {
            return;
        }
        let is_entered = ui.group(Node::wrapping_row().gap(GAP), |ui| {
            let field = Field::new(
                "public-url",
                tr!("invite-public-url"),
                tr!("invite-public-url-placeholder"),
                MAX_ADDRESS_CHARS,
            );
            field.flex(400.0).show(ui, &mut self.typed_url)
                | Button::new("use-url", Sprite::Tick, tr!("invite-use-url")).flex(90.0).show(ui)
        });
        if is_entered {
            let used = self.typed_url.parse().map(|url| host.use_public_url(url));
            self.outcome =
                used.err().map(|error| tr!("invite-bad-url", cause = wording::address_error(error)));
        }
    }
}

/// Offers to open a hosted server to the internet, if it is not open. Returns whether the player has asked for that.
pub fn elsewhere_button(ui: &mut Ui, online: &mut Online) -> bool {
    let (Some(host), Some(reach)) = (&mut online.host, &online.reach) else { return false };
    if reach.is_opening || reach.audience.includes_other_homes() {
        return false;
    }
    let label =
        if reach.shortfall.is_some() { tr!("invite-ask-router-again") } else { tr!("invite-elsewhere") };
    let is_pressed =
        Button::new("invite-elsewhere", Icon::Globe, label).hint(tr!("invite-elsewhere-hint")).show(ui);
    if is_pressed {
        host.open_to_internet();
    }
    is_pressed
}

/// Lets a desktop that hosts announce its room on its network, and a coordinator elsewhere have a private room listed.
pub fn public_switch(ui: &mut Ui, session: &mut RoomSession) {
    let own_name = session.own_seat().map(|seat| seat.info.name.clone()).unwrap_or_default();
    let is_coordinator = session.view.room.is_coordinator;
    let Some(online) = &mut session.online else { return };
    let label = match &online.host {
        Some(_) => tr!("invite-show-on-network"),
        None if is_coordinator && online.address.room.can_be_listed_by_choice() => tr!("invite-make-public"),
        None => return,
    };
    let is_public = switch(ui, "public", label, online.is_public);
    if std::mem::replace(&mut online.is_public, is_public) != is_public {
        online.host.iter_mut().for_each(|host| host.announce(is_public.then(|| own_name.clone())));
        session.command(Command::Public(is_public));
    }
}
