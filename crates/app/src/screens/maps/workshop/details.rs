//! The sheet with a map's name, theme and size, and with the ways to share it.

use editor::LEAST_SIDE;
use render::{Icon, Sprite};
use sim::Theme;
use sim::map::MapDesign;
use strum::VariantArray;

use super::{Order, Workshop};
use crate::content;
use crate::context::Context;
use crate::screens::drawing::Easel;
use crate::screens::maps::sharing;
use crate::widgets::{Button, Dialog, Field, GAP, Node, Stepper, Ui, outcome};

/// It stops at both ends, where going round would crop the map or blow it up.
fn side(ui: &mut Ui, stepper: Stepper, tiles: i32, most: i32) -> i32 {
    let chosen = stepper.flex(300.0).show(ui, &[tiles - 1, tiles, tiles + 1], tiles, |&chosen| {
        chosen.clamp(LEAST_SIDE.min(tiles), most).to_string()
    });
    chosen.clamp(LEAST_SIDE.min(tiles), most)
}

impl Workshop {
    pub(super) fn details(&mut self, context: &Context, ui: &mut Ui) -> Option<Order> {
        let dialog = Dialog { id: "details", icon: Icon::Sliders.into(), title: "Map", width: 780.0 };
        let order = dialog.show(ui, |ui, footer| {
            ui.group(Node::wrapping_row().gap(GAP), |ui| self.form(ui));
            let order = ui.group(Node::wrapping_row().gap(GAP), |ui| self.actions(context, ui));
            outcome(ui, self.outcome.as_deref());
            footer.add(ui, |ui| {
                let is_done = Button::new("done", Sprite::Tick, "Done")
                    .main(true)
                    .takes_focus(true)
                    .flex(150.0)
                    .show(ui);
                let leaves = Button::new("back", Icon::Leave, "All maps")
                    .hint("Your work is saved as you go.")
                    .flex(150.0)
                    .show(ui);
                order.or(is_done.then_some(Order::Close)).or(leaves.then_some(Order::Leave))
            })
        });
        self.view.lay_out(None, ui.canvas.pixels(), self.editor.size());
        order.or_else(|| ui.back().then_some(Order::Close))
    }

    fn form(&mut self, ui: &mut Ui) {
        let mut design = self.editor.design().clone();
        Field::new("name", "Name", "It needs one", MapDesign::MAX_NAME_CHARS)
            .flex(300.0)
            .show(ui, &mut design.name);
        Field::new("author", "Author", "You", MapDesign::MAX_NAME_CHARS)
            .flex(300.0)
            .show(ui, &mut design.author);
        let width = side(ui, Stepper::new("width", "Width"), design.width(), MapDesign::MAX_WIDTH);
        let height = side(ui, Stepper::new("height", "Height"), design.height(), MapDesign::MAX_HEIGHT);
        design.theme =
            Stepper::new("theme", "Theme")
                .flex(300.0)
                .show(ui, Theme::VARIANTS, design.theme, |&theme| content::decor(theme).name.to_owned());
        if (width, height) != (design.width(), design.height()) {
            self.editor.resize(width, height);
        } else {
            self.editor.change(|edited| *edited = design);
        }
    }

    fn actions(&mut self, context: &Context, ui: &mut Ui) -> Option<Order> {
        let design = self.editor.design();
        if Button::new("copy-link", Icon::Link, "Copy link").flex(160.0).show(ui) {
            self.outcome = Some(sharing::copy_link(context, &sim::map::write(design)));
        }
        if Button::new("export", Icon::Download, "Export").flex(160.0).show(ui) {
            self.outcome = Some(sharing::export(&context.services, &design.name, &sim::map::write(design)));
        }
        let surveys = Button::new("survey", Sprite::Skull, "Bot test").flex(160.0).show(ui);
        let plays = Button::new("play", Icon::Play, "Play").flex(160.0).show(ui);
        surveys.then_some(Order::BotTest).or(plays.then_some(Order::Play))
    }
}
