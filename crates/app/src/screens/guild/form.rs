//! The form that founds a guild, or changes its name, motto, banner and server.

use link::ServerUrl;
use lobby::text::Text;
use profile::{
    GuildName, GuildSettings, MAX_GUILD_NAME_CHARS, MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Motto, membership,
};
use render::{Icon, Sprite, theme};
use sim::camp::Banner;
use text::tr;

use crate::content::banners::{EMBLEMS, FIELDS, PATTERNS};
use crate::hud::wilds::banner_picture;
use crate::saved::{Player, Settings};
use crate::screens::join::usual_server;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Stepper, Ui, outcome, text};
use crate::wording;

pub struct GuildForm {
    is_new: bool,
    name: String,
    motto: String,
    server: String,
    banner: Banner,
    problem: Option<String>,
}

fn banner_stepper<T>(ui: &mut Ui, id: &str, label: &str, table: &[(&str, T)], index: &mut u8) {
    let indices: Vec<_> = (0..table.len() as u8).collect();
    *index = Stepper::new(id, label).cyclic().show(ui, &indices, *index % indices.len() as u8, |&choice| {
        text::message(table[usize::from(choice)].0).to_owned()
    });
}

impl GuildForm {
    pub fn new(preferences: &Settings, ui: &Ui, settings: Option<&GuildSettings>) -> Self {
        let [field, pattern, emblem] = ui.system.random();

        Self {
            is_new: settings.is_none(),
            name: settings.map(|settings| settings.name.to_string()).unwrap_or_default(),
            motto: settings.map(|settings| settings.motto.to_string()).unwrap_or_default(),
            server: settings.map_or_else(
                || usual_server(preferences, &*ui.window),
                |settings| settings.server.to_string(),
            ),
            banner: settings.map_or(Banner { field, pattern, emblem }, |settings| settings.banner),
            problem: None,
        }
    }

    /// Returns whether the player closed the page.
    pub fn frame(&mut self, player: &mut Player, ui: &mut Ui) -> bool {
        let title = if self.is_new { tr!("guild-found-a-guild") } else { tr!("guild-title") };
        let closes = Dialog { id: "guild-form", icon: Icon::Flag.into(), title, width: 720.0 }.show(
            ui,
            |ui, footer| {
                if self.is_new {
                    ui.add(text(tr!("guild-about"), theme::CAPTION, theme::DIM));
                }
                Field::new(
                    "guild-name",
                    tr!("guild-name"),
                    tr!("guild-name-placeholder"),
                    MAX_GUILD_NAME_CHARS,
                )
                .show(ui, &mut self.name);
                Field::new("motto", tr!("guild-motto"), tr!("guild-motto-placeholder"), MAX_MOTTO_CHARS)
                    .show(ui, &mut self.motto);
                Field::new("server", tr!("guild-server"), tr!("guild-server-placeholder"), MAX_SERVER_CHARS)
                    .show(ui, &mut self.server);
                ui.group(Node::wrapping_row().centred().gap(2.0 * GAP), |ui| {
                    ui.add(banner_picture(self.banner, 130.0));
                    ui.group(Node::column().flex(330.0).gap(GAP), |ui| {
                        banner_stepper(ui, "field", tr!("guild-colour"), &FIELDS, &mut self.banner.field);
                        banner_stepper(
                            ui,
                            "pattern",
                            tr!("guild-pattern"),
                            &PATTERNS,
                            &mut self.banner.pattern,
                        );
                        banner_stepper(ui, "emblem", tr!("guild-emblem"), &EMBLEMS, &mut self.banner.emblem);
                    });
                });
                outcome(ui, self.problem.as_deref());
                footer.add(ui, |ui| {
                    let goes_back = Button::new("back", Icon::Before, tr!("back")).flex(220.0).show(ui);
                    let save = Button::new(
                        "found",
                        Sprite::Tick,
                        if self.is_new { tr!("guild-found-it") } else { tr!("guild-save") },
                    );
                    let saves = save.main(true).takes_focus(true).flex(220.0).show(ui);
                    goes_back
                        || (saves
                            && self.save(player, ui).map_err(|problem| self.problem = Some(problem)).is_ok())
                })
            },
        );
        closes || ui.back()
    }

    fn settings(&self) -> Result<GuildSettings, String> {
        let name = Some(GuildName::new(&self.name))
            .filter(|name| !name.is_empty())
            .ok_or(tr!("guild-needs-name"))?;
        if self.server.trim().is_empty() {
            return Err(tr!("guild-needs-server").to_owned());
        }
        let server = self
            .server
            .parse::<ServerUrl>()
            .map_err(|error| tr!("guild-not-saved", cause = wording::address_error(error)))?
            .to_string();
        if server.len() > MAX_SERVER_CHARS {
            return Err(tr!("guild-server-too-long", count = MAX_SERVER_CHARS));
        }
        Ok(GuildSettings {
            name,
            motto: Motto::new(&self.motto),
            banner: self.banner,
            server: Text::new(&server),
        })
    }

    fn save(&self, player: &mut Player, ui: &Ui) -> Result<(), String> {
        let (settings, keys, name, is_new) =
            (self.settings()?, player.identity.keys.clone(), player.profile().name, self.is_new);
        let (random, now) = (ui.system.random(), ui.system.unix_seconds());
        player.change_collection(move |collection| match is_new {
            true => membership::found_guild(collection, &keys, &name, &settings, random, now),
            false => membership::change_settings(collection, &keys, &settings),
        });
        Ok(())
    }
}
