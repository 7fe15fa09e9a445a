//! The page for building in a camp or a guild's house. It shows the ground from above, and takes the same input as the
//! map editor. Each finished stroke is saved.

use audio::Mixer;
use glam::vec2;
use macroquad::math::Rect;
use profile::{BuildSite, BuildTool, Builder, Collection, Layout, LayoutChange, building};
use render::stage::{Ground, structures};
use render::{Icon, names, theme};
use scene::point;
use sim::camp::{COLUMNS, Fixture, Plot, ROWS, Station, Structure};
use sim::wilds::Materials;
use sim::{Cell, Map};
use strum::VariantArray;
use text::tr;
use ui::Role;
use ui::text::Fit;

use crate::input::{DeviceKind, Devices, MenuInput, PadButton};
use crate::saved::Player;
use crate::screens::drawing::{CANVAS, DrawingInput, DrawingTarget, GridView};
use crate::screens::wilds::materials_row;
use crate::widgets::{
    Button, Dialog, GAP, MENU_LEAST_SIZE, Node, PictureCard, ROW, Styled, Ui, card_row, cycled, line,
    pressable, status_bar, text,
};
use crate::{content, wording};

struct ToolStyle {
    name: &'static str,
    icon: Icon,
    /// The key that picks the tool.
    letter: char,
}

fn tool_style(tool: BuildTool) -> ToolStyle {
    let (name, icon, letter) = match tool {
        BuildTool::Brush => (tr!("builder-place"), Icon::Brush, 'b'),
        BuildTool::Line => (tr!("builder-line"), Icon::Line, 'l'),
        BuildTool::Frame => (tr!("builder-frame"), Icon::Frame, 'h'),
        BuildTool::Move => (tr!("builder-move"), Icon::Select, 's'),
        BuildTool::TakeDown => (tr!("builder-take-down"), Icon::Bin, 'x'),
    };
    ToolStyle { name, icon, letter }
}

/// Describes a structure on one line: its cost, its effect, and any species that it attracts.
fn describe(collection: &Collection, structure: Structure) -> String {
    let (style, tuning) = (content::structure(structure), structure.tuning());
    let id = if building::is_unlocked(collection, structure) {
        "builder-cost"
    } else {
        "builder-cost-and-workbench"
    };
    let cost = tr!(id, structure = style.name, materials = content::amounts(tuning.cost));
    let lure = tuning.lures.map(|species| tr!("builder-lure", species = names::species(species)));
    wording::sentences(&Vec::from_iter([cost, style.effect.to_owned()].into_iter().chain(lure)))
}

fn can_pay_for(collection: &Collection, stroke: &[LayoutChange]) -> bool {
    let costs = stroke.iter().filter_map(|change| Some(change.builds()?.tuning().cost));
    collection.can_afford(costs.fold(Materials::default(), Materials::plus))
}

fn picture(collection: &Collection, structure: Structure, height: f32) -> Node {
    let banner = collection.guilds.banner();
    Node::column()
        .height(height)
        .picture(move |canvas, rect| structures::swatch(canvas, rect, structure, banner))
}

/// Passes the player's strokes to the [`Builder`], and keeps the changes of the last finished one.
#[derive(Default)]
struct BuilderTarget {
    builder: Builder,
    layout: Layout,
    finished: Vec<LayoutChange>,
}

impl DrawingTarget for BuilderTarget {
    fn size(&self) -> Cell {
        (Map::camp().arena.width, Map::camp().arena.height)
    }

    fn press(&mut self, cell: Cell, erases: bool) {
        self.builder.press(cell, if erases { BuildTool::TakeDown } else { self.builder.tool });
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
    target: BuilderTarget,
    input: DrawingInput,
    view: GridView,
    ground: Ground,
    is_choosing: bool,
    problem: Option<String>,
}

impl Default for BuilderPage {
    fn default() -> Self {
        let target = BuilderTarget::default();
        Self {
            input: DrawingInput::new(target.size()),
            target,
            view: GridView::default(),
            ground: Ground::default(),
            is_choosing: true,
            problem: None,
        }
    }
}

impl BuilderPage {
    /// Returns whether the player closed the page.
    pub fn frame(&mut self, player: &mut Player, mixer: &mut Mixer, ui: &mut Ui, site: BuildSite) -> bool {
        self.target.layout = player.collection.layout(site);
        self.view.lay_out(ui.pixels_of(CANVAS), ui.canvas.pixels(), self.target.size());
        let (mut closes, mut undoes) = (false, false);
        if !self.is_choosing {
            self.input.update(&mut ui.devices, &mut self.target, &mut self.view, ui.elapsed_s);
            undoes = ui.devices.take_letter('z') || ui.devices.take_button(PadButton::LeftBumper);
            closes = self.take_shortcuts(&mut ui.devices);
            let changes = std::mem::take(&mut self.target.finished);
            if !changes.is_empty() && self.build(player, mixer, site, changes.clone()) {
                self.target.builder.record_for_undo(&player.collection.layout(site), &changes);
            }
        }
        self.draw(&player.collection, ui, site);
        if self.is_choosing {
            self.structure_chooser(&player.collection, ui);
        } else {
            closes |= self.panels(&player.collection, ui, &mut undoes);
        }
        if undoes {
            let changes = self.target.builder.undo();
            self.build(player, mixer, site, changes);
        }
        closes
    }

    /// Returns whether the player asked to close the page.
    fn take_shortcuts(&mut self, devices: &mut Devices) -> bool {
        let builder = &mut self.target.builder;
        builder.tool = BuildTool::VARIANTS
            .iter()
            .copied()
            .find(|&it| devices.take_letter(tool_style(it).letter))
            .unwrap_or(builder.tool);
        builder.tool =
            cycled(BuildTool::VARIANTS, &builder.tool, devices.take_button(PadButton::North).into());
        let step = i32::from(devices.take_letter('e')) - i32::from(devices.take_letter('q'));
        builder.structure = cycled(Structure::VARIANTS, &builder.structure, step);
        self.is_choosing = devices.take_letter('w') || devices.take_button(PadButton::West);
        let (goes_back, was_drawing) = (devices.take_menu_input(MenuInput::Back), builder.is_in_a_stroke());
        if goes_back || self.is_choosing {
            builder.cancel();
        }
        goes_back && !was_drawing
    }

    /// Makes `changes`, or notes why they cannot be made. Returns whether they were made.
    fn build(
        &mut self,
        player: &mut Player,
        mixer: &mut Mixer,
        site: BuildSite,
        changes: Vec<LayoutChange>,
    ) -> bool {
        let (keys, plots) = (player.identity.keys.clone(), self.target.layout.plots());
        let built = changes.iter().find_map(|change| change.builds());
        let is_new = |it: &Structure| *it == self.target.builder.structure && !plots.has(*it);
        self.problem = match built.filter(is_new).filter(|&it| !building::is_unlocked(&player.collection, it))
        {
            Some(structure) => {
                Some(tr!("builder-needs-workbench", structure = content::structure(structure).name))
            }
            None => building::build(&mut player.collection.clone(), site, &changes, &keys)
                .err()
                .map(wording::build_error),
        };
        if self.problem.is_none() {
            let touched = built.or_else(|| plots.get(changes.first()?.results()[0].0));
            touched.into_iter().for_each(|structure| mixer.sound_structure(structure));
            player
                .change_collection(move |collection| _ = building::build(collection, site, &changes, &keys));
        }
        self.problem.is_none()
    }

    fn draw(&mut self, collection: &Collection, ui: &mut Ui, site: BuildSite) {
        let time = ui.canvas.decoration_time_s();
        let (canvas, mut plots) = (&mut ui.canvas, collection.plots(site));
        let visible = self.view.apply(canvas);
        structures::ground(canvas, &mut self.ground, visible, time);
        let (corner, line_width) = (point(Plot::default().middle()) - 0.5, canvas.scale.recip());
        let (size, faint) = (vec2(COLUMNS as f32, ROWS as f32), theme::WHITE.faded(0.14));
        (0..=COLUMNS)
            .for_each(|x| canvas.fill(Rect::new(corner.x + x as f32, corner.y, line_width, size.y), faint));
        (0..=ROWS)
            .for_each(|y| canvas.fill(Rect::new(corner.x, corner.y + y as f32, size.x, line_width), faint));

        let stroke = self.target.builder.preview(&self.target.layout);
        let preview: Vec<_> = stroke.iter().flat_map(|change| change.results()).collect();
        preview.iter().for_each(|&(plot, piece)| plots.set(plot, piece.map(|piece| piece.kind)));
        let fixtures =
            Fixture::VARIANTS.iter().map(|&fixture| (point(fixture.pos()), Station::Fixture(fixture)));
        let built =
            plots.iter().map(|(plot, structure)| (point(plot.middle()), Station::Structure(structure)));
        let tiers = collection.tiers();
        let stations = fixtures.chain(built).map(|(pos, station)| (pos, station, station.raises(tiers)));
        structures::draw(canvas, &Vec::from_iter(stations), collection.guilds.banner(), time);

        let square = |(x, y): Cell| Rect::new(x as f32, y as f32, 1.0, 1.0);
        let paint = if can_pay_for(collection, &stroke) { theme::GREEN } else { theme::DANGER };
        preview.iter().for_each(|(plot, _)| canvas.fill(square(plot.cell()), paint.faded(0.22)));
        if let Some(cell) = self.input.shown_cursor(&ui.devices).filter(|_| !self.is_choosing) {
            canvas.frame(
                square(cell),
                0.07,
                if Plot::at(cell).is_some() { theme::GREEN } else { theme::FAINT },
            );
        }
    }

    /// Returns whether the player is done.
    fn panels(&mut self, collection: &Collection, ui: &mut Ui, undoes: &mut bool) -> bool {
        ui.screen("builder", MENU_LEAST_SIZE, |ui| {
            ui.group(Node::column(), |ui| {
                let bar = Node::wrapping_row()
                    .align(ui::Align::Centre)
                    .pad(6.0, 6.0)
                    .gap(4.0)
                    .back(theme::PANEL, 0.0);
                let closes = ui.group(bar.rigid(), |ui| self.toolbar(collection, ui, undoes));
                let under_cursor = Plot::at(self.input.cursor).and_then(|plot| self.target.layout.get(plot));
                let label = match under_cursor {
                    Some(built) => tr!("builder-cursor-on", structure = content::structure(built.kind).name),
                    None => tr!("builder-cursor-on-nothing").to_owned(),
                };
                ui.add(Node::column().id(CANVAS).role(Role::Image).label(label).flex(0.0));
                status_bar(ui, |ui| self.status(collection, ui));
                closes
            })
        })
    }

    fn toolbar(&mut self, collection: &Collection, ui: &mut Ui, undoes: &mut bool) -> bool {
        let builder = &mut self.target.builder;
        let closes = Button::new("done", Icon::Before, tr!("builder-back-to-the-camp")).icon_only().show(ui);
        let name = content::structure(builder.structure).name;
        let chooser = Node::row()
            .id("structures")
            .role(Role::Button)
            .label(tr!("builder-chosen", structure = name))
            .hint(tr!("builder-choose-hint"));
        self.is_choosing |= pressable(ui, chooser.height(ROW).pad(6.0, 0.0).gap(4.0), theme::RAISED, |ui| {
            ui.add(picture(collection, builder.structure, ROW - 4.0).width(ROW - 4.0));
            ui.add(line(name, theme::SMALL, theme::TEXT));
        });
        for &tool in BuildTool::VARIANTS {
            let ToolStyle { name, icon, letter } = tool_style(tool);
            let button =
                Button::new(format!("tool-{letter}"), icon, name).main(tool == builder.tool).icon_only();
            if button
                .hint(&tr!("builder-tool-hint", tool = name, key = letter.to_ascii_uppercase().to_string()))
                .show(ui)
            {
                builder.tool = tool;
            }
        }
        *undoes |= Button::new("undo", Icon::Undo, tr!("editor-undo"))
            .icon_only()
            .hint(tr!("editor-undo-hint"))
            .show(ui);
        ui.group(Node::row().justify(ui::Align::End).pad(8.0, 0.0).flex(340.0), |ui| {
            materials_row(ui, collection.materials())
        });
        closes
    }

    fn status(&self, collection: &Collection, ui: &mut Ui) {
        let builder = &self.target.builder;
        let (words, paint) = match (&self.problem, builder.tool) {
            (Some(problem), _) => (problem.clone(), theme::GOLD),
            (None, BuildTool::Move) => (tr!("builder-move-help").to_owned(), theme::TEXT),
            (None, BuildTool::TakeDown) => (tr!("builder-take-down-help").to_owned(), theme::TEXT),
            (None, _) => (describe(collection, builder.structure), theme::TEXT),
        };
        ui.add(text(words, theme::CAPTION, paint).fit(Fit::WrapAnywhere).id("outcome").role(Role::Status));
        let keys = match ui.devices.source {
            DeviceKind::Mouse => {
                tr!("builder-mouse-help")
            }
            DeviceKind::Pad => tr!("builder-pad-help"),
            DeviceKind::Touch => return,
        };
        ui.add(text(keys, theme::CAPTION, theme::DIM));
    }

    fn structure_chooser(&mut self, collection: &Collection, ui: &mut Ui) {
        let builder = &mut self.target.builder;
        let dialog = Dialog {
            id: "structures",
            icon: Icon::Brush.into(),
            title: tr!("builder-choose-title"),
            width: 1000.0,
        };
        let closes = dialog.show(ui, |ui, footer| {
            materials_row(ui, collection.materials());
            let mut picked = None;
            for (title, are_decorations) in
                [(tr!("builder-things-to-use"), false), (tr!("builder-decorations"), true)]
            {
                ui.add(text(title, theme::CAPTION, theme::DIM));
                ui.group(card_row(title, false).gap(GAP / 2.0), |ui| {
                    for &structure in
                        Structure::VARIANTS.iter().filter(|it| it.is_decoration() == are_decorations)
                    {
                        let is_possible = building::is_unlocked(collection, structure)
                            && collection.can_afford(structure.tuning().cost);
                        let card = PictureCard {
                            id: format!("structure-{}", structure.key()),
                            name: content::structure(structure).name,
                            hint: &describe(collection, structure),
                            picture: picture(collection, structure, 70.0),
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
            footer.add(ui, |ui| {
                Button::new("done", Icon::Before, tr!("builder-to-the-ground")).flex(1.0).show(ui)
            }) || picked.is_some()
        });
        if closes || ui.back() {
            (self.is_choosing, self.problem) = (false, None);
            ui.devices.release_all();
        }
    }
}
