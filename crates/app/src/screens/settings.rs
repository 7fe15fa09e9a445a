//! The settings form, which opens from the title screen and from a room's menu.

use glam::{Vec2, vec2};
use lobby::Name;
use lobby::text::MAX_NAME_CHARS;
use render::stage::{Body, portrait};
use render::{Icon, Sprite, theme};
use sim::Weapon;
use strum::VariantArray;
use text::{LOCALES, tr};
use ui::Role;

use super::accessibility;
use super::connection_check::ConnectionCheck;
use super::controls::ControlsPage;
use super::profile_page::ProfileForm;
use crate::content::CRESTS;
use crate::context::Context;
use crate::hud::reticle;
use crate::input::DeviceKind;
use crate::saved::{Player, Settings};
use crate::values::{Detail, InputDelay, UpTo};
use crate::widgets::{Button, Dialog, Field, GAP, Node, Stepper, Styled, Ui, slider, switch, text};

/// A page that opens from a button in the form's footer.
enum Page {
    Controls(ControlsPage),
    Accessibility,
    Check(ConnectionCheck),
    Profile(ProfileForm),
}

pub struct SettingsForm {
    name: String,
    page: Option<Page>,
}

impl SettingsForm {
    pub fn new(player: &Player) -> Self {
        Self { name: player.name().to_string(), page: None }
    }

    /// Returns whether the player closed the page.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        if let Some(page) = &mut self.page {
            let is_closed = match page {
                Page::Controls(controls) => controls.frame(&mut context.player.settings, ui),
                Page::Accessibility => accessibility::frame(&mut context.player.settings, ui),
                Page::Check(check) => check.frame(context, ui),
                Page::Profile(form) => form.frame(context, ui),
            };
            if is_closed {
                *self = Self::new(&context.player);
            }
            return false;
        }
        let dialog =
            Dialog { id: "settings", icon: Icon::Gear.into(), title: tr!("settings-title"), width: 1040.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            ui.group(Node::wrapping_row().gap(2.0 * GAP), |ui| {
                let part = |label: &str| Node::column().role(Role::Group).label(label).gap(6.0);
                ui.group(Node::column().flex(370.0).gap(6.0), |ui| {
                    ui.group(part(tr!("settings-your-fighter")).grow(), |ui| {
                        self.name_field(&mut context.player, ui);
                        let crests: Vec<_> = UpTo::all()
                            .into_iter()
                            .filter(|crest| context.player.has_crest(crest.0))
                            .collect();
                        fighter(ui, &mut context.player.settings, &crests);
                    });
                    language(ui, context);
                });
                ui.group(part(tr!("settings-sound-picture-and-network")).flex(370.0), |ui| {
                    sound_and_picture(ui, &mut context.player.settings);
                    privacy(ui, &mut context.player.settings);
                    if Button::new("check", Icon::Mast, tr!("check-title")).show(ui) {
                        self.page = Some(Page::Check(ConnectionCheck::new(context)));
                    }
                });
            });
            footer.add(ui, |ui| {
                if Button::new("controls", Icon::Keyboard, tr!("controls-title")).flex(170.0).show(ui) {
                    self.page = Some(Page::Controls(ControlsPage::default()));
                }
                if Button::new("accessibility", Icon::Eye, tr!("accessibility-title")).flex(190.0).show(ui) {
                    self.page = Some(Page::Accessibility);
                }
                if Button::new("profile", Icon::Folder, tr!("settings-profile")).flex(170.0).show(ui) {
                    self.page = Some(Page::Profile(ProfileForm::new(&context.services)));
                }
                if Button::new("fullscreen", Icon::Fullscreen, tr!("settings-fullscreen"))
                    .flex(170.0)
                    .show(ui)
                {
                    context.window.toggle_fullscreen();
                }
                // The focus would otherwise fall on the name, and bring up a phone's keyboard.
                let done = Button::new("done", Sprite::Tick, tr!("done"))
                    .takes_focus(ui.devices.source == DeviceKind::Touch);
                done.main(true).flex(170.0).show(ui)
            })
        });
        was_closed || ui.back()
    }

    fn name_field(&mut self, player: &mut Player, ui: &mut Ui) {
        let before = self.name.clone();
        Field::new("name", tr!("player-name"), &player.profile().name, MAX_NAME_CHARS)
            .show(ui, &mut self.name);
        if self.name != before {
            player.rename(Name::new(&self.name));
        }
    }
}

fn fighter(ui: &mut Ui, settings: &mut Settings, crests: &[UpTo<{ CRESTS.len() as u8 }>]) {
    settings.colour = Stepper::new("colour", tr!("settings-colour")).cyclic().show(
        ui,
        &UpTo::all(),
        settings.colour,
        |colour| {
            colour
                .0
                .checked_sub(1)
                .map_or(tr!("settings-any-colour"), |index| render::names::fighter_colour(usize::from(index)))
                .to_owned()
        },
    );
    settings.body = Stepper::new("body-shape", tr!("settings-body")).cyclic().show(
        ui,
        &UpTo::all(),
        settings.body,
        |body| render::names::body_shape(usize::from(body.0)).to_owned(),
    );
    settings.crest = Stepper::new("crest", tr!("settings-crest"))
        .cyclic()
        .hint(tr!("settings-crest-hint"))
        .show(ui, crests, settings.crest, |crest| {
            crest
                .0
                .checked_sub(1)
                .map_or(tr!("settings-no-crest"), |index| CRESTS[usize::from(index)].name())
                .to_owned()
        });
    settings.reticle = Stepper::new("reticle", tr!("settings-reticle")).cyclic().show(
        ui,
        &UpTo::all(),
        settings.reticle,
        |style| render::names::reticle(usize::from(style.0)).to_owned(),
    );
    ui.add(preview(settings));
}

fn language(ui: &mut Ui, context: &mut Context) {
    let choices = Vec::from_iter([None].into_iter().chain(LOCALES.iter().copied().map(Some)));
    let before = context.language.chosen();
    let chosen =
        Stepper::new("language", tr!("settings-language")).cyclic().show(ui, &choices, before, |choice| {
            choice.map_or(tr!("settings-language-automatic"), |locale| locale.name).to_owned()
        });
    if chosen != before {
        context.language.choose(chosen, &mut context.player.settings);
    }
}

fn privacy(ui: &mut Ui, settings: &mut Settings) {
    settings.hide_address =
        switch(ui, "hide-address", tr!("settings-hide-my-address"), settings.hide_address);
    if settings.hide_address {
        let effect = tr!("settings-hide-my-address-effect");
        ui.add(text(effect, theme::CAPTION, theme::DIM));
        return;
    }
    let was_on = settings.links_with_strangers == Some(true);
    if switch(ui, "link-with-strangers", tr!("settings-link-with-strangers"), was_on) != was_on {
        settings.links_with_strangers = Some(!was_on);
    }
}

/// A picture of the fighter and the reticle, as they will look in a match.
fn preview(settings: &Settings) -> Node {
    let paint = settings.palette().fighter(settings.colour.0.saturating_sub(1));
    let body = Body::new(Body::code(settings.body.0, settings.crest.0), false);
    let style = reticle::Style::chosen(settings.reticle.0);
    Node::column().grow().min_height(100.0).back(theme::NIGHT, 8.0).picture(move |canvas, rect| {
        let sway = 0.12 * (canvas.decoration_time_s() / 0.9).sin();
        let pos = rect.center() - vec2(55.0, 0.0);
        let aim = Vec2::from_angle(sway);
        canvas.halo(pos, 0.5 * rect.h, paint.glow(0.5));
        canvas.outlined(Weapon::Pistol, pos + aim * 36.0, 36.0, sway, theme::STEEL);
        portrait(canvas, body, pos, 72.0, sway, paint);
        reticle::draw(canvas, pos + aim * 120.0, &bytemuck::Zeroable::zeroed(), 0.0, style, theme::GREEN);
    })
}

fn sound_and_picture(ui: &mut Ui, settings: &mut Settings) {
    let levels = [
        ("sounds", tr!("settings-sounds"), &mut settings.volume),
        ("music", tr!("settings-music"), &mut settings.music),
        ("shake", tr!("settings-shake"), &mut settings.shake),
        ("flashes", tr!("settings-flashes"), &mut settings.flashes),
    ];
    for (id, label, level) in levels {
        *level = UpTo::nearest(slider(ui, id, label, level.share()));
    }
    settings.detail = Stepper::new("detail", tr!("settings-detail")).cyclic().show(
        ui,
        Detail::VARIANTS,
        settings.detail,
        |detail| {
            match detail {
                Detail::Automatic => tr!("settings-detail-automatic"),
                Detail::Low => tr!("settings-detail-low"),
                Detail::Medium => tr!("settings-detail-medium"),
                Detail::High => tr!("settings-detail-high"),
            }
            .to_owned()
        },
    );
    settings.colour_blind =
        switch(ui, "colour-blind", tr!("settings-colour-blind-palette"), settings.colour_blind);
    let text_size = Stepper::new("text-size", tr!("settings-text-size"));
    accessibility::percent_stepper(ui, text_size, 25, &mut settings.text_size);
    settings.input_delay = Stepper::new("input-delay", tr!("settings-input-delay"))
        .hint(tr!("settings-input-delay-hint"))
        .show(ui, &InputDelay::all(), settings.input_delay, |delay| match delay.ticks() {
            Some(ticks) => tr!("settings-input-delay-ticks", count = ticks),
            None => tr!("settings-input-delay-automatic").to_owned(),
        });
}
