//! The page that checks whether a server, its relay and its STUN can be reached from this machine.

use link::check::Check;
use link::{RoomName, ServerUrl};
use render::{Icon, Sprite, theme};
use text::tr;
use ui::Role;
use ui::text::Fit;

use super::join::{MAX_ADDRESS_CHARS, usual_server};
use crate::context::Context;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Styled, Ui, icon, text};
use crate::wording::{self, CheckLine};

pub struct ConnectionCheck {
    server: String,
    check: Option<Box<Check>>,
    results: Vec<CheckLine>,
}

impl ConnectionCheck {
    /// The check starts at once, if the player has a usual server.
    pub fn new(context: &Context) -> Self {
        let mut page = Self {
            server: usual_server(&context.player.settings, &*context.window),
            check: None,
            results: Vec::new(),
        };
        if !page.server.is_empty() {
            page.start(context);
        }
        page
    }

    fn start(&mut self, context: &Context) {
        self.results.clear();
        self.check = None;
        match self.server.parse::<ServerUrl>() {
            Ok(server) => {
                let room = RoomName::in_invite(&self.server).and_then(Result::ok);
                self.check = Some(Box::new(Check::start(server, room, context.services.network.transport())));
            }
            Err(error) => {
                let words = tr!("check-bad-address", cause = wording::address_error(error));
                self.results.push(CheckLine { is_good: false, words });
            }
        }
    }

    /// Returns whether the player closed the page.
    pub fn frame(&mut self, context: &Context, ui: &mut Ui) -> bool {
        if let Some(findings) = self.check.as_mut().and_then(|check| check.poll(ui.system.now_ms() as u64)) {
            self.results = wording::check_findings(&findings);
            self.check = None;
        }
        let dialog = Dialog { id: "check", icon: Icon::Mast.into(), title: tr!("check-title"), width: 760.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            let field =
                Field::new("server", tr!("join-server"), tr!("join-server-placeholder"), MAX_ADDRESS_CHARS);
            let was_entered = field.show(ui, &mut self.server);
            if self.check.is_some() {
                ui.add(text(tr!("check-running"), theme::SMALL, theme::DIM).role(Role::Status));
            }
            self.results.iter().enumerate().for_each(|(index, result)| show_result(ui, index, result));
            footer.add(ui, |ui| {
                let goes_back = Button::new("back", Icon::Before, tr!("back")).flex(170.0).show(ui);
                let start =
                    Button::new("run-check", Icon::Reset, tr!("check-start")).main(true).takes_focus(true);
                if start.flex(170.0).show(ui) || was_entered {
                    self.start(context);
                }
                goes_back
            })
        });
        was_closed || ui.back()
    }
}

fn show_result(ui: &mut Ui, index: usize, result: &CheckLine) {
    ui.group(Node::row().gap(GAP), |ui| {
        ui.add(if result.is_good {
            icon(Sprite::Tick, 24.0, theme::GREEN)
        } else {
            icon(Icon::Warning, 24.0, theme::GOLD)
        });
        let words = text(&result.words, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere).flex(0.0);
        ui.add(words.id(format!("result-{index}")).role(Role::Status));
    });
}
