//! Takes the player's profile out as one file and in again, restores its older copies, and starts it afresh.

use render::{Icon, Sprite, theme};
use system::Pending;
use ui::text::Fit;
use ui::{Align, Role};

use crate::context::Context;
use crate::platform::Services;
use crate::saved::copies::{self, OlderCopy};
use crate::saved::export::{self, Share};
use crate::saved::import::{Import, Report};
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, icon, meter, outcome, text};
use crate::wording;

const ABOUT: &str = "An export is one file with your monsters, camp, guild, medals, maps, pinned replays and settings. \
    It opens in any Riposte. An import adds to what is here, and shows what first.";
const AFRESH: &str = "Your monsters, camp, guild, expeditions and medals are put away as a copy, which you can restore here. \
    Your settings, maps and replays stay.";
const AFRESH_IN_GUILD: &str = " Your guild will still count you as a member, unless you leave it first.";

/// What comes of something slow.
enum Answer {
    Read(Box<Import>),
    /// What to tell the player, if anything.
    Done(Option<String>),
}

struct Task {
    label: &'static str,
    share: Share,
    answer: Pending<Answer>,
}

pub struct ProfileForm {
    services: Services,
    copies: Vec<OlderCopy>,
    task: Option<Task>,
    /// It waits for the player's word. With it, whether it restores a copy.
    offered: Option<(Box<Import>, bool)>,
    outcome: Option<String>,
}

pub async fn export_profile(services: Services, share: Share) -> String {
    let file = services.transfer.begin_download(export::FILE_NAME).map_err(|error| error.to_string());
    match async { export::export(&services.store, file?, share).await }.await {
        Ok(exported) => {
            [vec![format!("Saved to {}.", exported.place)], exported.omissions()].concat().join(" ")
        }
        Err(problem) => format!("Cannot export the profile: {problem}."),
    }
}

async fn read_export(services: Services, share: Share) -> Answer {
    let Some(file) = services.transfer.choose_file().await else { return Answer::Done(None) };
    match async { Import::read(&services.store, file.map_err(|error| error.to_string())?, share).await }.await
    {
        Ok(import) => Answer::Read(Box::new(import)),
        Err(problem) => Answer::Done(Some(format!("Cannot import that: {problem}. Nothing was changed."))),
    }
}

fn report_in_words(Report { gains, failure }: Report, is_restoring: bool) -> String {
    let added = if gains.is_empty() { "nothing new".to_owned() } else { gains.lines().join(", ") };
    match failure {
        Some(failure) => {
            format!("It stopped, since {failure}. Saved so far: {added}. Try again to get the rest.")
        }
        None if is_restoring => format!("The copy is restored: {added}."),
        None => format!("The profile is imported: {added}."),
    }
}

impl ProfileForm {
    pub fn new(services: &Services) -> Self {
        Self {
            services: services.clone(),
            copies: OlderCopy::all(&services.store),
            task: None,
            offered: None,
            outcome: None,
        }
    }

    /// Returns whether it is closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        match self.task.as_ref().and_then(|task| task.answer.take()) {
            Some(Answer::Read(import)) => (self.task, self.offered) = (None, Some((import, false))),
            Some(Answer::Done(outcome)) => {
                outcome.iter().for_each(|outcome| ui.system.log(outcome));
                *self = Self { outcome, ..Self::new(&self.services) };
                context.player.reload(&ui.devices.layout);
            }
            None => {}
        }
        if self.offered.is_some() {
            self.preview(ui);
            return false;
        }
        let is_writing = self.services.store.has_long_task();
        let dialog = Dialog { id: "profile", icon: Icon::Folder.into(), title: "Profile", width: 720.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            match &self.task {
                Some(Task { label, share, .. }) if is_writing || share.get() > 0.0 => {
                    ui.add(text(*label, theme::SMALL, theme::GOLD).role(Role::Status));
                    ui.add(meter(label, share.get(), theme::GREEN).id("working").height(8.0));
                }
                _ => outcome(ui, self.outcome.as_deref()),
            }
            ui.add(text(ABOUT, theme::CAPTION, theme::DIM));
            if ui.window.may_clear_storage() {
                ui.add(text(wording::MAY_BE_CLEARED, theme::CAPTION, theme::GOLD));
            }
            self.older_copies(ui);
            self.starting_afresh(context, ui);
            footer.add(ui, |ui| {
                if Button::new("export", Icon::Download, "Export").flex(150.0).show(ui) {
                    self.start("Exporting...", |services, share| async {
                        Answer::Done(Some(export_profile(services, share).await))
                    });
                }
                if Button::new("import", Icon::Folder, "Import").flex(150.0).show(ui) {
                    self.start("Reading the file...", read_export);
                }
                Button::new("done", Sprite::Tick, "Done").main(true).takes_focus(true).flex(150.0).show(ui)
            })
        });
        // What comes of a write is said here, so the dialog waits for it.
        (was_closed || ui.back()) && !is_writing
    }

    fn start<F: Future<Output = Answer> + Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl FnOnce(Services, Share) -> F,
    ) {
        if !self.services.store.has_long_task() {
            let share = Share::default();
            self.outcome = None;
            self.task = Some(Task {
                label,
                answer: Pending::start(&*self.services.system, work(self.services.clone(), share.clone())),
                share,
            });
        }
    }

    fn older_copies(&mut self, ui: &mut Ui) {
        ui.add(text("Older copies", theme::SMALL, theme::TEXT));
        if self.copies.is_empty() {
            ui.add(text(
                "None yet. One is made on each day that your collection changes.",
                theme::CAPTION,
                theme::DIM,
            ));
        }
        for (index, copy) in self.copies.iter().enumerate() {
            let age = copy.made_at.map(|made_at| wording::age(ui.system.seconds_since(made_at)));
            let label = age.map_or(format!("A copy of {}", copy.contents), |age| {
                format!("From {age}: {}", copy.contents)
            });
            let row =
                Node::wrapping_row().align(Align::Centre).pad(10.0, 4.0).gap(GAP).back(theme::NIGHT, 10.0);
            let restores = ui.group(row, |ui| {
                ui.add(text(&label, theme::CAPTION, theme::TEXT).fit(Fit::WrapAnywhere).flex(260.0));
                Button::new(format!("restore-{index}"), Icon::Undo, "Restore").about(&label).show(ui)
            });
            match restores.then(|| copy.prepare_restoring(&self.services.store)) {
                Some(Ok(import)) => self.offered = Some((Box::new(import), true)),
                Some(Err(problem)) => self.outcome = Some(format!("Cannot restore that copy: {problem}.")),
                None => {}
            }
        }
    }

    fn starting_afresh(&mut self, context: &Context, ui: &mut Ui) {
        let label = if ui.is_asking("afresh") { "Put it all away?" } else { "Start afresh" };
        if ui.confirm("afresh", Button::new("afresh", Icon::Reset, label)) {
            self.start("Starting afresh...", |services, _| async move {
                Answer::Done(Some(match copies::start_afresh(&services.store).await {
                    Ok(()) => "You are starting afresh. What you had is the newest of the copies.".to_owned(),
                    Err(error) => format!("Cannot start afresh: {error}. Nothing is lost."),
                }))
            });
        }
        let in_guild =
            if context.player.collection.guilds.current().is_some() { AFRESH_IN_GUILD } else { "" };
        let paint = if ui.is_asking("afresh") { theme::GOLD } else { theme::DIM };
        ui.add(text(format!("{AFRESH}{in_guild}"), theme::CAPTION, paint));
    }

    fn preview(&mut self, ui: &mut Ui) {
        let Some((import, is_restoring)) = self.offered.take() else { return };
        let verb = if is_restoring { "Restore" } else { "Import" };
        let dialog = Dialog { id: "import", icon: Icon::Folder.into(), title: verb, width: 560.0 };
        let (goes_on, cancels) = dialog.show(ui, |ui, footer| {
            let lines = import.preview.lines();
            let heading = if lines.is_empty() { "You have all of it already." } else { "It will add:" };
            ui.add(text(heading, theme::SMALL, theme::TEXT));
            ui.group(Node::column().id("preview").role(Role::Group).label(lines.join(", ")).gap(4.0), |ui| {
                for line in lines {
                    ui.group(Node::row().gap(GAP), |ui| {
                        ui.add(icon(Icon::Plus, 14.0, theme::GREEN));
                        ui.add(text(line, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere).flex(1.0));
                    });
                }
            });
            outcome(ui, import.warning().as_deref());
            ui.add(text("A copy of your collection and settings is kept first.", theme::CAPTION, theme::DIM));
            footer.add(ui, |ui| {
                let cancels = Button::new("cancel", Icon::Close, "Cancel").flex(150.0).show(ui);
                let button = Button::new("confirm", Sprite::Tick, verb).main(true).takes_focus(true);
                (button.flex(150.0).show(ui), cancels)
            })
        });
        if goes_on {
            ui.muffle();
            self.start("Saving...", |services, share| async move {
                Answer::Done(Some(report_in_words(
                    import.carry_out(&services.store, share).await,
                    is_restoring,
                )))
            });
        } else if !(cancels || ui.back()) {
            self.offered = Some((import, is_restoring));
        }
    }
}
