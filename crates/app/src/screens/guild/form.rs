//! A guild's name, motto, banner and server, as it is founded or changed.

use link::ServerUrl;
use lobby::text::Text;
use profile::{
    GuildName, GuildSettings, MAX_GUILD_NAME_CHARS, MAX_MOTTO_CHARS, MAX_SERVER_CHARS, Motto, membership,
};
use render::{Icon, Sprite, theme};
use sim::camp::Banner;

use crate::content::banners::{EMBLEMS, FIELDS, PATTERNS};
use crate::context::Context;
use crate::hud::wilds::banner_picture;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Stepper, Ui, outcome, text};
use crate::wording;

const ABOUT: &str = "A guild of up to 32 has a banner, a hall to meet in, and a house that all of them build. To join a friend's, visit their camp.";

pub struct GuildForm {
    is_new: bool,
    name: String,
    motto: String,
    server: String,
    banner: Banner,
    problem: Option<String>,
}

fn choose<T>(ui: &mut Ui, id: &str, label: &str, table: &[(&str, T)], place: &mut u8) {
    let places: Vec<_> = (0..table.len() as u8).collect();
    *place = Stepper::new(id, label)
        .show(ui, &places, *place % places.len() as u8, |&it| table[usize::from(it)].0.to_owned());
}

impl GuildForm {
    pub fn new(context: &Context, style: Option<&GuildSettings>) -> Self {
        let [field, pattern, emblem] = context.services.system.random();
        let usual_server =
            || context.window.home_server().unwrap_or_else(|| context.player.settings.server.clone());
        Self {
            is_new: style.is_none(),
            name: style.map(|style| style.name.to_string()).unwrap_or_default(),
            motto: style.map(|style| style.motto.to_string()).unwrap_or_default(),
            server: style.map_or_else(usual_server, |style| style.server.to_string()),
            banner: style.map_or(Banner { field, pattern, emblem }, |style| style.banner),
            problem: None,
        }
    }

    /// Returns whether it was closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        let title = if self.is_new { "Found a guild" } else { "Your guild" };
        let closes = Dialog { id: "guild-form", icon: Icon::Flag.into(), title, width: 720.0 }.show(
            ui,
            |ui, footer| {
                if self.is_new {
                    ui.add(text(ABOUT, theme::CAPTION, theme::DIM));
                }
                Field::new("guild-name", "Name", "What is it called?", MAX_GUILD_NAME_CHARS)
                    .show(ui, &mut self.name);
                Field::new("motto", "Motto", "If it has one", MAX_MOTTO_CHARS).show(ui, &mut self.motto);
                Field::new("server", "Server", "Where its hall is", MAX_SERVER_CHARS)
                    .show(ui, &mut self.server);
                ui.group(Node::wrapping_row().centred().gap(2.0 * GAP), |ui| {
                    ui.add(banner_picture(self.banner, 130.0));
                    ui.group(Node::column().flex(330.0).gap(GAP), |ui| {
                        choose(ui, "field", "Colour", &FIELDS, &mut self.banner.field);
                        choose(ui, "pattern", "Pattern", &PATTERNS, &mut self.banner.pattern);
                        choose(ui, "emblem", "Emblem", &EMBLEMS, &mut self.banner.emblem);
                    });
                });
                outcome(ui, self.problem.as_deref());
                footer.add(ui, |ui| {
                    let goes_back = Button::new("back", Icon::Before, "Back").flex(220.0).show(ui);
                    let save =
                        Button::new("found", Sprite::Tick, if self.is_new { "Found it" } else { "Save" });
                    let saves = save.main(true).takes_focus(true).flex(220.0).show(ui);
                    goes_back
                        || (saves
                            && self.save(context).map_err(|problem| self.problem = Some(problem)).is_ok())
                })
            },
        );
        closes || ui.back()
    }

    fn style(&self) -> Result<GuildSettings, String> {
        let name = Some(GuildName::new(&self.name))
            .filter(|name| !name.is_empty())
            .ok_or("A guild needs a name.")?;
        if self.server.trim().is_empty() {
            return Err("A guild needs a server for its hall: one that all its members can reach.".to_owned());
        }
        let server = self
            .server
            .parse::<ServerUrl>()
            .map_err(|error| format!("Not saved: {}.", wording::address_error(error)))?
            .to_string();
        if server.len() > MAX_SERVER_CHARS {
            return Err(format!("The server's address can have at most {MAX_SERVER_CHARS} characters."));
        }
        Ok(GuildSettings {
            name,
            motto: Motto::new(&self.motto),
            banner: self.banner,
            server: Text::new(&server),
        })
    }

    fn save(&self, context: &mut Context) -> Result<(), String> {
        let (style, keys, name, is_new) =
            (self.style()?, context.player.identity.keys.clone(), context.player.profile().name, self.is_new);
        let (chance, now) = (context.services.system.random(), context.services.system.unix_seconds());
        context.player.change_collection(move |kept| match is_new {
            true => membership::found_guild(kept, &keys, &name, &style, chance, now),
            false => membership::change_settings(kept, &keys, &style),
        });
        Ok(())
    }
}
