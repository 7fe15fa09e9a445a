//! Building: the camp from above, drawn on with the editor's own hands. Each finished stroke is saved.

use glam::vec2;
use macroquad::math::Rect;
use profile::{BuildSite, BuildTool, Builder, Layout, LayoutChange, building};
use render::stage::structures;
use render::{Icon, theme};
use scene::point;
use sim::camp::{COLUMNS, Fixture, Plot, ROWS, Station, Structure};
use sim::wilds::Materials;
use sim::{Cell, Map};
use strum::VariantArray;
use ui::Role;

use crate::context::Context;
use crate::input::{Devices, Nav, PadButton, Source};
use crate::screens::drawing::{CANVAS, Easel, Hands, View};
use crate::screens::wilds::materials_row;
use crate::widgets::{
    Button, Dialog, GAP, MENU_LEAST_SIZE, Node, PictureCard, ROW, Styled, Ui, card_row, cycled, line,
    pressable, text,
};
use crate::{content, wording};

/// Its id and name, its icon, and the letter that picks it.
fn tool(tool: BuildTool) -> (&'static str, Icon, char) {
    match tool {
        BuildTool::Brush => ("Place", Icon::Brush, 'b'),
        BuildTool::Line => ("Line", Icon::Line, 'l'),
        BuildTool::Frame => ("Frame", Icon::Frame, 'h'),
        BuildTool::Move => ("Move", Icon::Select, 's'),
        BuildTool::TakeDown => ("Take down", Icon::Bin, 'x'),
    }
}

/// All that there is to say of a structure, on one line.
fn about(context: &Context, structure: Structure) -> String {
    let (style, tuning) = (content::structure(structure), structure.tuning());
    let lure =
        tuning.lures.map(|species| format!(" It draws a {}.", wording::species(species))).unwrap_or_default();
    let needs =
        if building::is_unlocked(&context.player.collection, structure) { "" } else { ", and a workbench" };
    format!("{}: {}{needs}. {}{lure}", style.name, content::amounts(tuning.cost), style.effect)
}

fn can_pay_for(context: &Context, stroke: &[LayoutChange]) -> bool {
    let costs = stroke.iter().filter_map(|change| Some(change.builds()?.tuning().cost));
    context.player.collection.can_afford(costs.fold(Materials::default(), Materials::plus))
}

fn picture(context: &Context, structure: Structure, height: f32) -> Node {
    let banner = context.player.collection.guilds.banner();
    Node::column()
        .height(height)
        .picture(move |canvas, rect| structures::swatch(canvas, rect, structure, banner))
}

/// The builder, as the hands work it.
#[derive(Default)]
struct Work {
    builder: Builder,
    layout: Layout,
    finished: Vec<LayoutChange>,
}

impl Easel for Work {
    fn size(&self) -> Cell {
        (Map::camp().arena.width, Map::camp().arena.height)
    }

    fn press(&mut self, cell: Cell, rubs_out: bool) {
        self.builder.press(cell, if rubs_out { BuildTool::TakeDown } else { self.builder.tool });
    }

    fn drag(&mut self, cell: Cell) {
        self.builder.drag(cell);
    }

    fn release(&mut self) {
        self.finished = self.builder.release(&self.layout);
    }

    fn cancel(&mut self) {
        self.builder.cancel();
    }
}

pub struct BuilderPage {
    work: Work,
    hands: Hands,
    view: View,
    is_choosing: bool,
    problem: Option<String>,
}

impl Default for BuilderPage {
    fn default() -> Self {
        let work = Work::default();
        Self { hands: Hands::new(work.size()), work, view: View::default(), is_choosing: true, problem: None }
    }
}

impl BuilderPage {
    /// Returns whether it was closed.
    pub fn frame(&mut self, context: &mut Context, ui: &mut Ui, site: BuildSite) -> bool {
        self.work.layout = context.player.collection.layout(site);
        self.view.lay_out(ui.pixels_of(CANVAS), ui.canvas.pixels(), self.work.size());
        let (mut closes, mut undoes) = (false, false);
        if !self.is_choosing {
            self.hands.work(&mut ui.devices, &mut self.work, &mut self.view, ui.elapsed_s);
            undoes = ui.devices.take_letter('z') || ui.devices.take_button(PadButton::LeftBumper);
            closes = self.take_shortcuts(&mut ui.devices);
            let changes = std::mem::take(&mut self.work.finished);
            if !changes.is_empty() && self.build(context, site, changes.clone()) {
                self.work.builder.record_for_undo(&context.player.collection.layout(site), &changes);
            }
        }
        self.draw(context, ui, site);
        if self.is_choosing {
            self.palette(context, ui);
        } else {
            closes |= self.panels(context, ui, &mut undoes);
        }
        if undoes {
            let changes = self.work.builder.undo();
            self.build(context, site, changes);
        }
        closes
    }

    fn take_shortcuts(&mut self, devices: &mut Devices) -> bool {
        let builder = &mut self.work.builder;
        builder.tool = BuildTool::VARIANTS
            .iter()
            .copied()
            .find(|&it| devices.take_letter(tool(it).2))
            .unwrap_or(builder.tool);
        builder.tool =
            cycled(BuildTool::VARIANTS, &builder.tool, devices.take_button(PadButton::North).into());
        let step = i32::from(devices.take_letter('e')) - i32::from(devices.take_letter('q'));
        builder.structure = cycled(Structure::VARIANTS, &builder.structure, step);
        self.is_choosing = devices.take_letter('w') || devices.take_button(PadButton::West);
        let (goes_back, was_drawing) = (devices.take_nav(Nav::Back), builder.is_in_a_stroke());
        if goes_back || self.is_choosing {
            builder.cancel();
        }
        goes_back && !was_drawing
    }

    /// Returns whether it was done.
    fn build(&mut self, context: &mut Context, site: BuildSite, changes: Vec<LayoutChange>) -> bool {
        let (keys, plots) = (context.player.identity.keys.clone(), self.work.layout.plots());
        let built = changes.iter().find_map(|change| change.builds());
        let is_new = |it: &Structure| *it == self.work.builder.structure && !plots.has(*it);
        self.problem =
            match built.filter(is_new).filter(|&it| !building::is_unlocked(&context.player.collection, it)) {
                Some(fine) => Some(format!("A {} needs a workbench.", fine.key())),
                None => building::build(&mut context.player.collection.clone(), site, &changes, &keys)
                    .err()
                    .map(wording::unbuilt),
            };
        if self.problem.is_none() {
            let touched = built.or_else(|| plots.get(changes.first()?.results()[0].0));
            touched.into_iter().for_each(|structure| context.audio.sound_structure(structure));
            context.player.change_collection(move |kept| _ = building::build(kept, site, &changes, &keys));
        }
        self.problem.is_none()
    }

    fn draw(&self, context: &Context, ui: &mut Ui, site: BuildSite) {
        let time = ui.canvas.decoration_time_s();
        let (canvas, mut plots) = (&mut ui.canvas, context.player.collection.plots(site));
        let seen = self.view.apply(canvas);
        structures::ground(canvas, seen, time);
        let (corner, hair) = (point(Plot::default().middle()) - 0.5, canvas.scale.recip());
        let (size, faint) = (vec2(COLUMNS as f32, ROWS as f32), theme::WHITE.faded(0.14));
        (0..=COLUMNS)
            .for_each(|x| canvas.fill(Rect::new(corner.x + x as f32, corner.y, hair, size.y), faint));
        (0..=ROWS).for_each(|y| canvas.fill(Rect::new(corner.x, corner.y + y as f32, size.x, hair), faint));

        let stroke = self.work.builder.preview(&self.work.layout);
        let preview: Vec<_> = stroke.iter().flat_map(|change| change.results()).collect();
        preview.iter().for_each(|&(plot, piece)| plots.set(plot, piece.map(|piece| piece.kind)));
        let fixtures =
            Fixture::VARIANTS.iter().map(|&fixture| (point(fixture.pos()), Station::Fixture(fixture)));
        let built =
            plots.iter().map(|(plot, structure)| (point(plot.middle()), Station::Structure(structure)));
        structures::draw(
            canvas,
            &Vec::from_iter(fixtures.chain(built)),
            context.player.collection.guilds.banner(),
            time,
        );

        let square = |(x, y): Cell| Rect::new(x as f32, y as f32, 1.0, 1.0);
        let paint = if can_pay_for(context, &stroke) { theme::GREEN } else { theme::DANGER };
        preview.iter().for_each(|(plot, _)| canvas.fill(square(plot.cell()), paint.faded(0.22)));
        if let Some(cell) = self.hands.shown_cursor(&ui.devices).filter(|_| !self.is_choosing) {
            canvas.frame(
                square(cell),
                0.07,
                if Plot::at(cell).is_some() { theme::GREEN } else { theme::FAINT },
            );
        }
    }

    /// Returns whether the player is done.
    fn panels(&mut self, context: &Context, ui: &mut Ui, undoes: &mut bool) -> bool {
        ui.screen("builder", MENU_LEAST_SIZE, |ui| {
            ui.group(Node::column(), |ui| {
                let bar = Node::wrapping_row()
                    .align(ui::Align::Centre)
                    .pad(6.0, 6.0)
                    .gap(4.0)
                    .back(theme::PANEL, 0.0);
                let closes = ui.group(bar.rigid(), |ui| self.toolbar(context, ui, undoes));
                let there = Plot::at(self.hands.cursor).and_then(|plot| self.work.layout.get(plot));
                let label = format!(
                    "The camp. Under the cursor: {}",
                    there.map_or("nothing", |it| content::structure(it.kind).name)
                );
                ui.add(Node::column().id(CANVAS).role(Role::Image).label(label).flex(0.0));
                ui.group(Node::column().pad(10.0, 4.0).back(theme::PANEL, 0.0).rigid(), |ui| {
                    self.status(context, ui)
                });
                closes
            })
        })
    }

    fn toolbar(&mut self, context: &Context, ui: &mut Ui, undoes: &mut bool) -> bool {
        let builder = &mut self.work.builder;
        let closes = Button::new("done", Icon::Before, "Back to the camp").icon_only().show(ui);
        let name = content::structure(builder.structure).name;
        let chooser = Node::row()
            .id("structures")
            .role(Role::Button)
            .label(format!("Build: {name}"))
            .hint("Choose what to build: W");
        self.is_choosing |= pressable(ui, chooser.height(ROW).pad(6.0, 0.0).gap(4.0), theme::RAISED, |ui| {
            ui.add(picture(context, builder.structure, ROW - 4.0).width(ROW - 4.0));
            ui.add(line(name, theme::SMALL, theme::TEXT));
        });
        for &each in BuildTool::VARIANTS {
            let (name, icon, letter) = tool(each);
            let button =
                Button::new(format!("tool-{letter}"), icon, name).main(each == builder.tool).icon_only();
            if button.hint(&format!("{name}: {}", letter.to_ascii_uppercase())).show(ui) {
                builder.tool = each;
            }
        }
        *undoes |= Button::new("undo", Icon::Undo, "Undo").icon_only().hint("Undo: Z").show(ui);
        ui.group(Node::row().justify(ui::Align::End).pad(8.0, 0.0).flex(340.0), |ui| {
            materials_row(ui, context.player.collection.materials())
        });
        closes
    }

    fn status(&self, context: &Context, ui: &mut Ui) {
        let builder = &self.work.builder;
        let (words, paint) = match (&self.problem, builder.tool) {
            (Some(problem), _) => (problem.clone(), theme::GOLD),
            (None, BuildTool::Move) => ("Drag a thing to a free plot.".to_owned(), theme::TEXT),
            (None, BuildTool::TakeDown) => {
                ("Whoever built it gets all of its materials back.".to_owned(), theme::TEXT)
            }
            (None, _) => (about(context, builder.structure), theme::TEXT),
        };
        ui.add(line(words, theme::CAPTION, paint).id("outcome").role(Role::Status));
        let keys = match ui.devices.source {
            Source::Mouse => {
                "Click or Space builds, and the right button takes down. W chooses, Z undoes and Esc goes back."
            }
            Source::Pad => "A builds, X chooses what, Y changes the tool, LB undoes and B goes back.",
            Source::Touch => return,
        };
        ui.add(line(keys, theme::CAPTION, theme::DIM));
    }

    fn palette(&mut self, context: &Context, ui: &mut Ui) {
        let builder = &mut self.work.builder;
        let dialog = Dialog {
            id: "structures",
            icon: Icon::Brush.into(),
            title: "What will you build?",
            width: 1000.0,
        };
        let closes = dialog.show(ui, |ui, footer| {
            materials_row(ui, context.player.collection.materials());
            let mut picked = None;
            for (title, are_decorations) in [("Things to use", false), ("Decorations", true)] {
                ui.add(text(title, theme::CAPTION, theme::DIM));
                ui.group(card_row(title, false).gap(GAP / 2.0), |ui| {
                    for &structure in
                        Structure::VARIANTS.iter().filter(|it| it.is_decoration() == are_decorations)
                    {
                        let is_possible = building::is_unlocked(&context.player.collection, structure)
                            && context.player.collection.can_afford(structure.tuning().cost);
                        let card = PictureCard {
                            id: format!("structure-{}", structure.key()),
                            name: content::structure(structure).name,
                            hint: &about(context, structure),
                            picture: picture(context, structure, 70.0),
                            width: 125.0,
                            is_chosen: structure == builder.structure,
                            is_locked: false,
                        };
                        let shade = Node::row().flex(125.0).up_to(160.0).opacity(if is_possible {
                            1.0
                        } else {
                            0.45
                        });
                        picked = ui.group(shade, |ui| card.show(ui)).then_some(structure).or(picked);
                    }
                });
            }
            builder.structure = picked.unwrap_or(builder.structure);
            if picked.is_some() && matches!(builder.tool, BuildTool::Move | BuildTool::TakeDown) {
                builder.tool = BuildTool::Brush;
            }
            footer.add(ui, |ui| Button::new("done", Icon::Before, "To the ground").flex(1.0).show(ui))
                || picked.is_some()
        });
        if closes || ui.back() {
            (self.is_choosing, self.problem) = (false, None);
            ui.devices.release_all();
        }
    }
}
