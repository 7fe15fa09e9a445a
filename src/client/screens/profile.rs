//! Takes the player's profile out as one file, and in again.

use std::io;

use crate::client::App;
use crate::client::gfx::{Icon, Sprite, theme};
use crate::client::saved::backup;
use crate::client::widgets::{Button, Dialog, Ui, outcome, text};
use crate::platform::{self, Pending};

const ABOUT: &str = "Your settings, graffiti, progress, medals, maps and pinned replays, as one file that opens in any Riposte. \
    An import adds to what is here, and takes over the settings that were changed in it.";
const COMMANDS: &str = "The command \"riposte profile\" does the same.";

#[derive(Default)]
pub struct ProfileForm {
    exporting: Option<Pending<Result<String, String>>>,
    picking: Option<Pending<Option<io::Result<Vec<u8>>>>>,
    outcome: Option<String>,
}

impl ProfileForm {
    /// Returns whether it is closed.
    pub fn frame(&mut self, app: &mut App, ui: &mut Ui) -> bool {
        self.take_answers(app, ui);
        let dialog = Dialog { id: "profile", icon: Icon::Folder.into(), title: "Profile", width: 640.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            ui.add(text(ABOUT, theme::SMALL, theme::DIM));
            if platform::IS_DESKTOP {
                ui.add(text(COMMANDS, theme::CAPTION, theme::DIM));
            }
            outcome(ui, self.outcome.as_deref());
            footer.add(ui, |ui| {
                if Button::new("export", Icon::Download, "Export").flex(150.0).show(ui) {
                    self.exporting = Some(Pending::start(backup::export()));
                }
                if Button::new("import", Icon::Folder, "Import").flex(150.0).show(ui) {
                    self.picking = Some(Pending::start(platform::pick_file(backup::MAX_BYTES + 1)));
                }
                Button::new("done", Sprite::Tick, "Done").main(true).flex(150.0).show(ui)
            })
        });
        was_closed || ui.back()
    }

    fn take_answers(&mut self, app: &mut App, ui: &Ui) {
        if let Some(text) = self.exporting.as_ref().and_then(Pending::take) {
            let save = |text: String| {
                platform::Download::whole(backup::FILE_NAME, text.as_bytes())
                    .map_err(|error| error.to_string())
            };
            self.say(match text.and_then(save) {
                Ok(place) => format!("Saved to {place}"),
                Err(problem) => format!("Cannot export the profile: {problem}."),
            });
        }
        if let Some(file) = self.picking.as_ref().and_then(Pending::take).flatten() {
            self.say(
                match file.map_err(|error| error.to_string()).and_then(|bytes| backup::import(&bytes)) {
                    Ok(()) => "The profile is imported.".to_owned(),
                    Err(problem) => format!("Cannot import that: {problem}. Nothing was changed."),
                },
            );
            app.reload(&ui.devices.layout);
        }
    }

    fn say(&mut self, outcome: String) {
        platform::log(&outcome);
        self.outcome = Some(outcome);
    }
}
