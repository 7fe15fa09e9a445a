//! The Profile page, which exports and imports the player's profile, restores its older copies, and starts it afresh.

use render::{Icon, Sprite, theme};
use system::Pending;
use text::tr;
use ui::text::Fit;
use ui::{Align, Role};

use crate::context::Context;
use crate::platform::Services;
use crate::saved::copies::{self, CopyOrigin, OlderCopy};
use crate::saved::export::{self, TaskProgress};
use crate::saved::import::{Import, Report};
use crate::widgets::{Button, Dialog, GAP, Node, Styled, Ui, icon, meter, outcome, text};
use crate::wording::{self, io_error};

/// The result of a background task.
enum TaskResult {
    Read(Box<Import>),
    /// The task is over, with this to tell the player, if anything.
    Done(Option<String>),
}

struct RunningTask {
    label: &'static str,
    progress: TaskProgress,
    result: Pending<TaskResult>,
}

struct OfferedImport {
    import: Box<Import>,
    /// Whether the import is of one of the profile's own older copies.
    is_restoring: bool,
}

/// The Profile page of the settings.
pub struct ProfileForm {
    services: Services,
    copies: Vec<OlderCopy>,
    task: Option<RunningTask>,
    /// An import that is shown as a preview, and waits for the player to confirm it.
    offered: Option<OfferedImport>,
    outcome: Option<String>,
}

/// Exports the profile to the player's downloads. Returns what to tell them.
pub async fn export_profile(services: Services, progress: TaskProgress) -> String {
    let file = services.transfer.begin_download(export::FILE_NAME).map_err(io_error);
    match async { export::export(&services.store, file?, progress).await }.await {
        Ok(exported) => wording::sentences(
            &[vec![tr!("profile-exported", place = &exported.place)], exported.omissions()].concat(),
        ),
        Err(problem) => tr!("profile-cannot-export", cause = problem),
    }
}

async fn read_export(services: Services, progress: TaskProgress) -> TaskResult {
    let Some(file) = services.transfer.choose_file().await else { return TaskResult::Done(None) };
    match async { Import::read(&services.store, file.map_err(io_error)?, progress).await }.await {
        Ok(import) => TaskResult::Read(Box::new(import)),
        Err(problem) => TaskResult::Done(Some(tr!("profile-cannot-import", cause = problem))),
    }
}

fn describe_report(Report { additions, failure }: Report, is_restoring: bool) -> String {
    let added = if additions.is_empty() {
        tr!("import-adds-nothing").to_owned()
    } else {
        wording::join(&additions.lines())
    };
    match failure {
        Some(failure) => {
            tr!("profile-import-stopped", cause = failure, added = added)
        }
        None if is_restoring => tr!("profile-copy-restored", added = added),
        None => tr!("profile-imported", added = added),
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

    /// Shows the page. Returns whether the player has closed it.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui) -> bool {
        match self.task.as_ref().and_then(|task| task.result.take()) {
            Some(TaskResult::Read(import)) => {
                (self.task, self.offered) = (None, Some(OfferedImport { import, is_restoring: false }))
            }
            Some(TaskResult::Done(outcome)) => {
                outcome.iter().for_each(|outcome| ui.system.log(outcome));
                *self = Self { outcome, ..Self::new(&self.services) };
                context.player.reload(&ui.devices.layout);
            }
            None => {}
        }
        if self.offered.is_some() {
            self.show_preview(ui);
            return false;
        }
        let is_writing = self.services.store.has_long_task();
        let dialog =
            Dialog { id: "profile", icon: Icon::Folder.into(), title: tr!("profile-title"), width: 720.0 };
        let was_closed = dialog.show(ui, |ui, footer| {
            match &self.task {
                Some(RunningTask { label, progress, .. }) if is_writing || progress.get() > 0.0 => {
                    ui.add(text(*label, theme::SMALL, theme::GOLD).role(Role::Status));
                    ui.add(meter(label, progress.get(), theme::GREEN).id("working").height(8.0));
                }
                _ => outcome(ui, self.outcome.as_deref()),
            }
            ui.add(text(tr!("profile-about"), theme::CAPTION, theme::DIM));
            if ui.window.may_clear_storage() {
                ui.add(text(tr!("storage-may-be-cleared"), theme::CAPTION, theme::GOLD));
            }
            self.show_older_copies(ui);
            self.show_start_afresh(ui, context.player.collection.guilds.current().is_some());
            footer.add(ui, |ui| {
                if Button::new("export", Icon::Download, tr!("profile-export")).once().flex(150.0).show(ui) {
                    self.start(tr!("profile-exporting"), |services, progress| async {
                        TaskResult::Done(Some(export_profile(services, progress).await))
                    });
                }
                if Button::new("import", Icon::Folder, tr!("profile-import")).flex(150.0).show(ui) {
                    self.start(tr!("profile-reading"), read_export);
                }
                Button::new("done", Sprite::Tick, tr!("done"))
                    .main(true)
                    .takes_focus(true)
                    .flex(150.0)
                    .show(ui)
            })
        });
        // The page stays open during a write, since the write's result is shown here.
        (was_closed || ui.back()) && !is_writing
    }

    fn start<F: Future<Output = TaskResult> + Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl FnOnce(Services, TaskProgress) -> F,
    ) {
        if !self.services.store.has_long_task() {
            let progress = TaskProgress::default();
            self.outcome = None;
            self.task = Some(RunningTask {
                label,
                result: Pending::start(&*self.services.system, work(self.services.clone(), progress.clone())),
                progress,
            });
        }
    }

    fn show_older_copies(&mut self, ui: &mut Ui) {
        ui.add(text(tr!("profile-older-copies"), theme::SMALL, theme::TEXT));
        if self.copies.is_empty() {
            ui.add(text(tr!("profile-no-older-copies"), theme::CAPTION, theme::DIM));
        }
        for (index, copy) in self.copies.iter().enumerate() {
            let label = match &copy.origin {
                CopyOrigin::Dated { made_at, contents } => {
                    tr!(
                        "profile-dated-copy",
                        age = wording::age(ui.system.seconds_since(*made_at)),
                        contents = contents
                    )
                }
                CopyOrigin::WindowSettings(window) => tr!("profile-window-settings-copy", window = window),
            };
            let row =
                Node::wrapping_row().align(Align::Centre).pad(10.0, 4.0).gap(GAP).back(theme::NIGHT, 10.0);
            let restores = ui.group(row, |ui| {
                ui.add(text(&label, theme::CAPTION, theme::TEXT).fit(Fit::WrapAnywhere).flex(260.0));
                Button::new(format!("restore-{index}"), Icon::Undo, tr!("profile-restore"))
                    .about(&label)
                    .show(ui)
            });
            match restores.then(|| copy.prepare_restoring(&self.services.store)) {
                Some(Ok(import)) => {
                    self.offered = Some(OfferedImport { import: Box::new(import), is_restoring: true })
                }
                Some(Err(problem)) => self.outcome = Some(tr!("profile-cannot-restore", cause = problem)),
                None => {}
            }
        }
    }

    fn show_start_afresh(&mut self, ui: &mut Ui, is_in_guild: bool) {
        let label =
            if ui.is_asking("afresh") { tr!("profile-afresh-confirm") } else { tr!("profile-afresh") };
        if ui.confirm("afresh", Button::new("afresh", Icon::Reset, label)) {
            self.start(tr!("profile-starting-afresh"), |services, _| async move {
                TaskResult::Done(Some(match copies::start_afresh(&services.store).await {
                    Ok(()) => tr!("profile-started-afresh").to_owned(),
                    Err(error) => tr!("profile-cannot-start-afresh", cause = io_error(error)),
                }))
            });
        }
        let about =
            if is_in_guild { tr!("profile-afresh-about-in-guild") } else { tr!("profile-afresh-about") };
        let paint = if ui.is_asking("afresh") { theme::GOLD } else { theme::DIM };
        ui.add(text(about, theme::CAPTION, paint));
    }

    fn show_preview(&mut self, ui: &mut Ui) {
        let Some(OfferedImport { import, is_restoring }) = self.offered.take() else { return };
        let action = if is_restoring { tr!("profile-restore") } else { tr!("profile-import") };
        let dialog = Dialog { id: "import", icon: Icon::Folder.into(), title: action, width: 560.0 };
        let (confirms, cancels) = dialog.show(ui, |ui, footer| {
            let lines = import.preview.lines();
            let heading = if lines.is_empty() {
                tr!("profile-preview-nothing-new")
            } else {
                tr!("profile-preview-heading")
            };
            ui.add(text(heading, theme::SMALL, theme::TEXT));
            ui.group(
                Node::column().id("preview").role(Role::Group).label(wording::join(&lines)).gap(4.0),
                |ui| {
                    for line in lines {
                        ui.group(Node::row().gap(GAP), |ui| {
                            ui.add(icon(Icon::Plus, 14.0, theme::GREEN));
                            ui.add(text(line, theme::SMALL, theme::TEXT).fit(Fit::WrapAnywhere).flex(1.0));
                        });
                    }
                },
            );
            outcome(ui, import.warning().as_deref());
            ui.add(text(tr!("profile-preview-copy-kept"), theme::CAPTION, theme::DIM));
            footer.add(ui, |ui| {
                let cancels = Button::new("cancel", Icon::Close, tr!("cancel")).flex(150.0).show(ui);
                let button = Button::new("confirm", Sprite::Tick, action).main(true).takes_focus(true);
                (button.flex(150.0).show(ui), cancels)
            })
        });
        if confirms {
            ui.muffle();
            self.start(tr!("profile-saving"), |services, progress| async move {
                TaskResult::Done(Some(describe_report(
                    import.apply(&services.store, progress).await,
                    is_restoring,
                )))
            });
        } else if !(cancels || ui.back()) {
            self.offered = Some(OfferedImport { import, is_restoring });
        }
    }
}
