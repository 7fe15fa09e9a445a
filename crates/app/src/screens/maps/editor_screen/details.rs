//! The editor's dialog with the map's name, author, theme and size, and with the buttons that share it.

use editor::{Editor, LEAST_SIDE, TextField};
use render::{Icon, Sprite};
use sim::Theme;
use sim::map::MapDesign;
use strum::VariantArray;
use text::tr;

use super::command::EditorCommand;
use crate::content;
use crate::platform::Services;
use crate::saved::Settings;
use crate::screens::maps::sharing;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Stepper, Ui, outcome};

/// A stepper for the width or the height.
fn size_stepper(ui: &mut Ui, stepper: Stepper, tiles: i32, most: i32) -> i32 {
    stepper.flex(300.0).show(ui, &Vec::from_iter(LEAST_SIDE.min(tiles)..=most), tiles, i32::to_string)
}

/// `message` says how the last try at sharing went.
pub fn frame(
    editor: &mut Editor,
    message: &mut Option<String>,
    settings: &Settings,
    services: &Services,
    ui: &mut Ui,
) -> Option<EditorCommand> {
    let dialog =
        Dialog { id: "details", icon: Icon::Sliders.into(), title: tr!("map-page-title"), width: 780.0 };
    let command = dialog.show(ui, |ui, footer| {
        ui.group(Node::wrapping_row().gap(GAP), |ui| form(editor, ui));
        let command = ui.group(Node::wrapping_row().gap(GAP), |ui| {
            actions(editor.design(), message, settings, services, ui)
        });
        outcome(ui, message.as_deref());
        footer.add(ui, |ui| {
            let is_done = Button::new("done", Sprite::Tick, tr!("done"))
                .main(true)
                .takes_focus(true)
                .flex(150.0)
                .show(ui);
            let leaves = Button::new("back", Icon::Leave, tr!("map-page-all-maps"))
                .hint(tr!("editor-leave-hint"))
                .flex(150.0)
                .show(ui);
            command.or(is_done.then_some(EditorCommand::Close)).or(leaves.then_some(EditorCommand::Leave))
        })
    });

    command.or_else(|| ui.back().then_some(EditorCommand::Close))
}

fn form(editor: &mut Editor, ui: &mut Ui) {
    let mut design = editor.design().clone();
    Field::new("name", tr!("editor-name"), tr!("editor-name-placeholder"), MapDesign::MAX_NAME_CHARS)
        .flex(300.0)
        .show(ui, &mut design.name);
    Field::new("author", tr!("editor-author"), tr!("editor-author-placeholder"), MapDesign::MAX_NAME_CHARS)
        .flex(300.0)
        .show(ui, &mut design.author);
    let width =
        size_stepper(ui, Stepper::new("width", tr!("editor-width")), design.width(), MapDesign::MAX_WIDTH);
    let height = size_stepper(
        ui,
        Stepper::new("height", tr!("editor-height")),
        design.height(),
        MapDesign::MAX_HEIGHT,
    );
    design.theme = Stepper::new("theme", tr!("editor-theme")).cyclic().flex(300.0).show(
        ui,
        Theme::VARIANTS,
        design.theme,
        |&theme| content::theme_style(theme).name.to_owned(),
    );
    if (width, height) != (design.width(), design.height()) {
        editor.resize(width, height);
    } else if design.name != editor.design().name {
        editor.type_into(TextField::Name, design.name);
    } else if design.author != editor.design().author {
        editor.type_into(TextField::Author, design.author);
    } else {
        editor.change(|edited| *edited = design);
    }
}

fn actions(
    design: &MapDesign,
    message: &mut Option<String>,
    settings: &Settings,
    services: &Services,
    ui: &mut Ui,
) -> Option<EditorCommand> {
    if Button::new("copy-link", Icon::Link, tr!("map-page-copy-link")).flex(160.0).show(ui) {
        *message = Some(sharing::copy_link(settings, ui, &sim::map::write(design)));
    }
    if Button::new("export", Icon::Download, tr!("map-page-export")).once().flex(160.0).show(ui) {
        *message = Some(sharing::export(services, &design.name, &sim::map::write(design)));
    }
    let tests = Button::new("survey", Sprite::Skull, tr!("editor-bot-test")).flex(160.0).show(ui);
    let plays = Button::new("play", Icon::Play, tr!("map-page-play")).flex(160.0).show(ui);
    tests.then_some(EditorCommand::BotTest).or(plays.then_some(EditorCommand::Play))
}
