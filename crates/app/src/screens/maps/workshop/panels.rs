//! The editor's bars. On a large screen the tools and the pieces are beside the map, and on any they open as a sheet.

use editor::{BotTest, Symmetry, Tool};
use render::stage::draft_map;
use render::{Cell, Icon, Sprite, theme};
use sim::map::Piece;
use strum::VariantArray;
use ui::text::Fit;
use ui::{Role, State};

use super::{Order, Sheet, Workshop};
use crate::content;
use crate::context::Context;
use crate::input::Source;
use crate::screens::drawing::CANVAS;
use crate::widgets::{
    Button, Dialog, GAP, MENU_LEAST_SIZE, Node, ROW, Stepper, Styled, Ui, cycled, icon, line, pressable, text,
};

/// From this size the side panel is shown.
const ROOMY: (f32, f32) = (1000.0, 600.0);
const SWATCH_GAP: f32 = 4.0;
const SIDE_WIDTH: f32 = 4.0 * (ROW + SWATCH_GAP) + 16.0;

pub struct ToolStyle {
    name: &'static str,
    icon: Cell,
    pub letter: char,
    effect: &'static str,
}

pub fn tool(tool: Tool) -> ToolStyle {
    let (name, icon, letter, effect) = match tool {
        Tool::Brush => ("Brush", Icon::Brush.into(), 'b', "Draws where it goes."),
        Tool::Line => ("Line", Icon::Line.into(), 'l', "Drag from end to end."),
        Tool::Rectangle => ("Rectangle", Sprite::Square.into(), 'r', "Drag from corner to corner."),
        Tool::Frame => ("Frame", Icon::Frame.into(), 'h', "A hollow rectangle."),
        Tool::Fill => ("Fill", Icon::Bucket.into(), 'f', "Covers all the like tiles that touch."),
        Tool::Pick => ("Pick", Icon::Dropper.into(), 'i', "Takes a piece from the map to draw with."),
        Tool::Select => (
            "Select",
            Icon::Select.into(),
            's',
            "Drag out a box, and then drag the box to move what is in it.",
        ),
    };
    ToolStyle { name, icon, letter, effect }
}

/// A gate finds its own letter.
pub fn offered_pieces() -> Vec<Piece> {
    Piece::all().filter(|piece| !matches!(piece, Piece::Gate(1..))).collect()
}

fn symmetry_name(symmetry: &Symmetry) -> String {
    match symmetry {
        Symmetry::None => "None",
        Symmetry::Mirror => "Left and right",
        Symmetry::Flip => "Top and bottom",
        Symmetry::Rotate => "Half a turn",
        Symmetry::Quarters => "All four",
    }
    .to_owned()
}

fn key_of(name: &str) -> String {
    name.to_lowercase().replace(' ', "-")
}

/// Returns whether it was pressed.
fn swatch(ui: &mut Ui, node: Node, is_chosen: bool, picture: Node) -> bool {
    let node = node.role(Role::Radio).state(State { checked: Some(is_chosen), ..State::default() });
    let back = if is_chosen { theme::GREEN.shaded(0.6) } else { theme::RAISED };
    pressable(ui, node.square(ROW).centred(), back, |ui| ui.add(picture))
}

impl Workshop {
    pub(super) fn panels(&mut self, context: &Context, ui: &mut Ui) -> Option<Order> {
        ui.screen("editor", MENU_LEAST_SIZE, |ui| {
            let is_roomy = ui.size().x >= ROOMY.0 && ui.size().y >= ROOMY.1;
            ui.group(Node::column(), |ui| {
                let bar = Node::wrapping_row().pad(6.0, 6.0).gap(SWATCH_GAP).back(theme::PANEL, 0.0).rigid();
                let order = ui.group(bar, |ui| self.toolbar(context, ui, is_roomy));
                ui.group(Node::row().stretch().flex(0.0), |ui| {
                    if is_roomy {
                        let side =
                            Node::scroll("side", "Tools and pieces").width(SIDE_WIDTH).pad(6.0, 2.0).gap(GAP);
                        ui.group(side.back(theme::PANEL, 0.0), |ui| {
                            self.tools(ui) | self.pieces(context, ui)
                        });
                    }
                    let under_cursor = content::piece(self.editor.design().get(self.hands.cursor)).0;
                    let label = format!(
                        "The map. Column {}, row {}: {under_cursor}",
                        self.hands.cursor.0 + 1,
                        self.hands.cursor.1 + 1
                    );
                    ui.add(Node::column().id(CANVAS).role(Role::Image).label(label).flex(0.0));
                });
                let foot = Node::row()
                    .pad(10.0, 0.0)
                    .height(if is_roomy { 34.0 } else { 28.0 })
                    .back(theme::PANEL, 0.0)
                    .rigid();
                ui.group(foot, |ui| self.status(ui));
                order
            })
        })
    }

    fn piece_picture(&self, context: &Context, piece: Piece) -> Node {
        let (theme, palette) = (self.editor.design().theme, context.player.settings.palette());
        Node::column()
            .square(ROW - 8.0)
            .picture(move |canvas, rect| draft_map::swatch(canvas, rect, piece, theme, palette))
    }

    fn toolbar(&mut self, context: &Context, ui: &mut Ui, is_roomy: bool) -> Option<Order> {
        let mut order =
            Button::new("back", Icon::Before, "All maps").icon_only().show(ui).then_some(Order::Leave);
        if !is_roomy {
            let label = format!("Piece: {}", content::piece(self.editor.piece).0);
            let node = Node::column().id("pieces").role(Role::Button).label(label).square(ROW).centred();
            let picture = self.piece_picture(context, self.editor.piece);
            if pressable(ui, node, theme::RAISED, |ui| ui.add(picture)) {
                order = Some(Order::Open(Sheet::Pieces));
            }
            let style = tool(self.editor.tool);
            if Button::new("tools", style.icon, &format!("Tool: {}", style.name)).icon_only().show(ui) {
                order = Some(Order::Open(Sheet::Tools));
            }
        }
        if Button::new("undo", Icon::Undo, "Undo").icon_only().hint("Undo: Z").show(ui) {
            self.editor.undo();
        }
        if Button::new("redo", Icon::Redo, "Redo").icon_only().hint("Redo: Y").show(ui) {
            self.editor.redo();
        }
        if is_roomy {
            let label = format!("Symmetry: {}", symmetry_name(&self.editor.symmetry).to_lowercase());
            let turns = Button::new("symmetry", Icon::Symmetry, &label)
                .hint("What you draw is drawn on the other side too: M")
                .show(ui);
            self.editor.symmetry = cycled(Symmetry::VARIANTS, &self.editor.symmetry, turns.into());
        }
        if self.editor.selection.is_some()
            && Button::new("clear", Icon::Bin, "Clear the selection").icon_only().show(ui)
        {
            self.editor.clear_selection();
        }
        let name = line(self.editor.design().name.replace(char::is_control, " "), theme::SMALL, theme::TEXT)
            .role(Role::Heading);
        ui.group(Node::row().pad(8.0, 0.0).flex(0.0), |ui| ui.add(name));

        let sized = |button: Button| if is_roomy { button } else { button.icon_only() };
        let flaws = self.editor.flaws().len();
        let check = if flaws == 0 {
            (
                Button::new("survey", Sprite::Skull, "Bot test")
                    .main(self.survey.is_some())
                    .hint("Shows where fighters die, and which side wins: T"),
                Order::BotTest,
            )
        } else {
            (
                Button::new("flaws", Icon::Warning, &format!("To mend: {flaws}"))
                    .hint("Goes to the next mistake: N"),
                Order::ShowFlaw,
            )
        };
        let buttons = [
            check,
            (
                Button::new("details", Icon::Sliders, "Map")
                    .hint("Its name, theme and size, and its link: Esc"),
                Order::Open(Sheet::Details),
            ),
            (
                Button::new("play", Icon::Play, "Play")
                    .main(flaws == 0)
                    .takes_focus(true)
                    .hint("P plays it, and Esc comes back."),
                Order::Play,
            ),
        ];
        for (button, given) in buttons {
            if sized(button).show(ui) {
                order = Some(given);
            }
        }
        order
    }

    /// Returns whether one was chosen.
    fn tools(&mut self, ui: &mut Ui) -> bool {
        let group = Node::wrapping_row().role(Role::RadioGroup).label("Tool").gap(SWATCH_GAP).rigid();
        let pressed = ui.group(group, |ui| {
            let is_pressed = |&&each: &&Tool| {
                let ToolStyle { name, icon: picture, letter, effect } = tool(each);
                let node = Node::column().id(format!("tool-{}", key_of(name))).label(name);
                let node = node.hint(format!("{name}: {}. {effect}", letter.to_ascii_uppercase()));
                let node =
                    if each == self.editor.tool && self.sheet.is_some() { node.takes_focus() } else { node };
                swatch(ui, node, each == self.editor.tool, icon(picture, 24.0, theme::TEXT))
            };
            Tool::VARIANTS.iter().filter(is_pressed).last()
        });
        pressed.inspect(|&&chosen| self.editor.tool = chosen).is_some()
    }

    /// Returns whether one was chosen. A tool that draws nothing gives way to the brush.
    fn pieces(&mut self, context: &Context, ui: &mut Ui) -> bool {
        let group = Node::wrapping_row().role(Role::RadioGroup).label("Piece").gap(SWATCH_GAP).rigid();
        let pressed = ui.group(group, |ui| {
            let is_pressed = |&piece: &Piece| {
                let (name, effect) = content::piece(piece);
                let is_chosen = name == content::piece(self.editor.piece).0;
                let node = Node::column()
                    .id(format!("piece-{}", key_of(&name)))
                    .hint(format!("{name}. {effect}"))
                    .label(name);
                let node = if is_chosen && self.sheet.is_some() { node.takes_focus() } else { node };
                swatch(ui, node, is_chosen, self.piece_picture(context, piece))
            };
            offered_pieces().into_iter().filter(is_pressed).last()
        });
        let Some(piece) = pressed else { return false };
        self.editor.piece = piece;
        if matches!(self.editor.tool, Tool::Pick | Tool::Select) {
            self.editor.tool = Tool::Brush;
        }
        true
    }

    /// The sheet of pieces, or of tools.
    pub(super) fn chooser(&mut self, context: &Context, ui: &mut Ui, sheet: Sheet) -> Option<Order> {
        let (id, title) = if sheet == Sheet::Pieces { ("pieces", "Pieces") } else { ("tools", "Tools") };
        let is_done = Dialog { id, icon: Icon::Brush.into(), title, width: 580.0 }.show(ui, |ui, footer| {
            let mut is_done = if sheet == Sheet::Pieces { self.pieces(context, ui) } else { self.tools(ui) };
            if sheet == Sheet::Tools {
                self.editor.symmetry = Stepper::new("symmetry", "Symmetry").show(
                    ui,
                    Symmetry::VARIANTS,
                    self.editor.symmetry,
                    symmetry_name,
                );
                if self.editor.selection.is_some()
                    && Button::new("clear", Icon::Bin, "Clear the selection").show(ui)
                {
                    self.editor.clear_selection();
                    is_done = true;
                }
            }
            footer.add(ui, |ui| Button::new("done", Sprite::Tick, "Done").show(ui)) || is_done
        });
        (is_done || ui.back()).then_some(Order::Close)
    }

    /// The most pressing thing that there is to say.
    fn status(&self, ui: &mut Ui) {
        let flaws = self.editor.flaws();
        let flaw = flaws.iter().find(|flaw| flaw.cell == Some(self.hands.cursor)).or(flaws.first());
        let (words, ink) = match (flaw, &self.survey) {
            (Some(flaw), _) => (
                format!("{} {}", content::problem(flaw.problem), self.outcome.as_deref().unwrap_or_default()),
                theme::GOLD,
            ),
            (None, Some(BotTest { wins: [red, blue], played, .. })) => (
                format!(
                    "Bots have played {played} of {}. Red won {red}, and Blue {blue}. It glows where they died.",
                    BotTest::MATCHES
                ),
                theme::TEXT,
            ),
            (None, None) => {
                let help = match ui.devices.source {
                    Source::Mouse => {
                        "Click or Space draws, and the right button rubs out. The wheel zooms, and a drag with Shift pans."
                    }
                    Source::Pad => {
                        "A draws. X pieces, Y tools, LB undo, RB redo, triggers zoom, Select plays, Start map."
                    }
                    Source::Touch => "One finger draws. Two pan and zoom.",
                };
                (format!("{}. {help}", content::piece(self.editor.piece).0), theme::DIM)
            }
        };
        ui.add(
            text(words.trim_end(), theme::CAPTION, ink)
                .fit(Fit::Elide)
                .id("status")
                .role(Role::Status)
                .flex(0.0),
        );
    }
}
