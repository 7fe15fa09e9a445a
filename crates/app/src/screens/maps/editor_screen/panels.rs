//! The editor's toolbar, side panel and status line. A small screen has no side panel, and the tools and the pieces
//! open as dialogs.

use editor::{BotTest, Editor, Symmetry, Tool};
use render::stage::editor_map;
use render::theme::{self, Palette};
use render::{Icon, Image, Sprite};
use sim::map::Piece;
use sim::{Direction, Pickup, Team};
use strum::VariantArray;
use text::tr;
use ui::text::Fit;
use ui::{Role, State};

use super::command::{EditorCommand, EditorDialog};
use crate::content;
use crate::input::DeviceKind;
use crate::screens::drawing::CANVAS;
use crate::screens::maps::opened_map::shown_name;
use crate::widgets::{
    Button, Dialog, GAP, MENU_LEAST_SIZE, Node, ROW, Stepper, Styled, Ui, cycled, icon, line, pressable,
    status_bar, text,
};

/// A screen of at least this width and height has room for the side panel.
const SIDE_PANEL_SCREEN: (f32, f32) = (1000.0, 600.0);
const SWATCH_GAP: f32 = 4.0;
const SIDE_WIDTH: f32 = 4.0 * (ROW + SWATCH_GAP) + 16.0;

pub struct ToolStyle {
    /// The end of the id of the tool's widget.
    key: &'static str,
    name: &'static str,
    icon: Image,
    /// The key that picks the tool.
    pub letter: char,
    effect: &'static str,
}

pub fn tool_style(tool: Tool) -> ToolStyle {
    let (key, icon, letter) = match tool {
        Tool::Brush => ("brush", Icon::Brush.into(), 'b'),
        Tool::Line => ("line", Icon::Line.into(), 'l'),
        Tool::Rectangle => ("rectangle", Sprite::Square.into(), 'r'),
        Tool::Frame => ("frame", Icon::Frame.into(), 'h'),
        Tool::Fill => ("fill", Icon::Bucket.into(), 'f'),
        Tool::Pick => ("pick", Icon::Dropper.into(), 'i'),
        Tool::Select => ("select", Icon::Select.into(), 's'),
    };
    let (name, effect) = (tr!(&format!("editor-tool-{key}")), tr!(&format!("editor-tool-{key}-effect")));
    ToolStyle { key, name, icon, letter, effect }
}

/// The pieces that the player can pick. Only the first gate is among them, because the editor gives each pair of gates
/// its letter.
pub fn offered_pieces() -> Vec<Piece> {
    Piece::all().filter(|piece| !matches!(piece, Piece::Gate(1..))).collect()
}

fn symmetry_name(symmetry: &Symmetry) -> String {
    match symmetry {
        Symmetry::None => tr!("editor-symmetry-none"),
        Symmetry::Mirror => tr!("editor-symmetry-mirror"),
        Symmetry::Flip => tr!("editor-symmetry-flip"),
        Symmetry::Rotate => tr!("editor-symmetry-rotate"),
        Symmetry::Quarters => tr!("editor-symmetry-quarters"),
    }
    .to_owned()
}

/// The label of the toolbar's button that changes the symmetry.
fn symmetry_label(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::None => tr!("editor-symmetry-button-none"),
        Symmetry::Mirror => tr!("editor-symmetry-button-mirror"),
        Symmetry::Flip => tr!("editor-symmetry-button-flip"),
        Symmetry::Rotate => tr!("editor-symmetry-button-rotate"),
        Symmetry::Quarters => tr!("editor-symmetry-button-quarters"),
    }
}

/// The id of the widget that picks `piece`. All gates share one widget.
fn piece_id(piece: Piece) -> String {
    let key = match piece {
        Piece::Void => "outside",
        Piece::Wall => "wall",
        Piece::Floor => "floor",
        Piece::Pit => "pit",
        Piece::Cover => "cover",
        Piece::Ice => "ice",
        Piece::Mirror => "mirror",
        Piece::Crate => "crate",
        Piece::Barrel => "barrel",
        Piece::Gate(_) => "gate",
        Piece::Belt(Direction::East) => "belt-right",
        Piece::Belt(Direction::South) => "belt-down",
        Piece::Belt(Direction::West) => "belt-left",
        Piece::Belt(Direction::North) => "belt-up",
        Piece::Door(pair) => ["door-one", "door-two", "door-three"][usize::from(pair)],
        Piece::Plate(pair) => ["plate-one", "plate-two", "plate-three"][usize::from(pair)],
        Piece::Point(letter) => ["point-a", "point-b", "point-c"][usize::from(letter)],
        Piece::Spawn(Some(Team::Red)) => "red-spawn",
        Piece::Spawn(Some(Team::Blue)) => "blue-spawn",
        Piece::Spawn(None) => "backup-spawn",
        Piece::Pad(Pickup::Health) => "health",
        Piece::Pad(Pickup::Ammo) => "ammunition",
        Piece::Pad(Pickup::Weapon(weapon)) => weapon.key(),
    };
    format!("piece-{key}")
}

/// Shows a button for one tool or piece, which in a dialog has room for its name. Returns whether it was pressed.
fn swatch(ui: &mut Ui, node: Node, is_chosen: bool, is_in_dialog: bool, picture: Node) -> bool {
    let node = node.role(Role::Radio).state(State { checked: Some(is_chosen), ..State::default() });
    let back = if is_chosen { theme::GREEN.shaded(0.45) } else { theme::RAISED };
    if !is_in_dialog {
        return pressable(ui, node.square(ROW).centred(), back, |ui| ui.add(picture));
    }
    let name = text(&node.label, theme::CAPTION, theme::TEXT).fit(Fit::WrapAnywhere).flex(1.0);
    let node = if is_chosen { node.takes_focus() } else { node };
    pressable(ui, node.flex(180.0).min_height(ROW).pad(6.0, 2.0).gap(GAP), back, |ui| {
        ui.add(picture);
        ui.add(name);
    })
}

/// What the panels show and change, borrowed for one frame.
pub struct Panels<'a> {
    pub editor: &'a mut Editor,
    pub palette: Palette,
    pub cursor: sim::Cell,
    pub bot_test: Option<&'a BotTest>,
    /// Why the last command could not be carried out.
    pub outcome: Option<&'a str>,
    /// Whether the tools or the pieces are shown as a dialog, in which the chosen one takes the focus.
    pub is_in_dialog: bool,
}

impl Panels<'_> {
    pub fn show(&mut self, ui: &mut Ui) -> Option<EditorCommand> {
        ui.screen("editor", MENU_LEAST_SIZE, |ui| {
            let has_side_panel = ui.size().x >= SIDE_PANEL_SCREEN.0 && ui.size().y >= SIDE_PANEL_SCREEN.1;
            ui.group(Node::column(), |ui| {
                let bar = Node::wrapping_row().pad(6.0, 6.0).gap(SWATCH_GAP).back(theme::PANEL, 0.0).rigid();
                let command = ui.group(bar, |ui| self.toolbar(ui, has_side_panel));
                ui.group(Node::row().stretch().flex(0.0), |ui| {
                    if has_side_panel {
                        let side = Node::scroll("side", tr!("editor-tools-and-pieces"))
                            .width(SIDE_WIDTH)
                            .pad(6.0, 2.0)
                            .gap(GAP);
                        ui.group(side.back(theme::PANEL, 0.0), |ui| self.tools(ui) | self.pieces(ui));
                    }
                    let under_cursor = content::piece(self.editor.design().get(self.cursor)).0;
                    let label = tr!(
                        "editor-cursor",
                        column = self.cursor.0 + 1,
                        row = self.cursor.1 + 1,
                        piece = under_cursor
                    );
                    ui.add(Node::column().id(CANVAS).role(Role::Image).label(label).flex(0.0));
                });
                status_bar(ui, |ui| self.status(ui));
                command
            })
        })
    }

    fn piece_picture(&self, piece: Piece) -> Node {
        let (theme, palette) = (self.editor.design().theme, self.palette);
        Node::column()
            .square(ROW - 8.0)
            .picture(move |canvas, rect| editor_map::swatch(canvas, rect, piece, theme, palette))
    }

    fn toolbar(&mut self, ui: &mut Ui, has_side_panel: bool) -> Option<EditorCommand> {
        let mut command = Button::new("back", Icon::Before, tr!("map-page-all-maps"))
            .icon_only()
            .show(ui)
            .then_some(EditorCommand::Leave);
        if !has_side_panel {
            let label = tr!("editor-chosen-piece", piece = content::piece(self.editor.piece).0);
            let node = Node::column().id("pieces").role(Role::Button).label(label).square(ROW).centred();
            let picture = self.piece_picture(self.editor.piece);
            if pressable(ui, node, theme::RAISED, |ui| ui.add(picture)) {
                command = Some(EditorCommand::Open(EditorDialog::Pieces));
            }
            let style = tool_style(self.editor.tool);
            if Button::new("tools", style.icon, &tr!("editor-chosen-tool", tool = style.name))
                .icon_only()
                .show(ui)
            {
                command = Some(EditorCommand::Open(EditorDialog::Tools));
            }
        }
        if Button::new("undo", Icon::Undo, tr!("editor-undo"))
            .icon_only()
            .hint(tr!("editor-undo-hint"))
            .show(ui)
        {
            self.editor.undo();
        }
        if Button::new("redo", Icon::Redo, tr!("editor-redo"))
            .icon_only()
            .hint(tr!("editor-redo-hint"))
            .show(ui)
        {
            self.editor.redo();
        }
        if has_side_panel {
            let turns = Button::new("symmetry", Icon::Symmetry, symmetry_label(self.editor.symmetry))
                .hint(tr!("editor-symmetry-hint"))
                .show(ui);
            self.editor.symmetry = cycled(Symmetry::VARIANTS, &self.editor.symmetry, turns.into());
        }
        if self.editor.selection.is_some()
            && Button::new("clear", Icon::Bin, tr!("editor-clear-the-selection")).icon_only().show(ui)
        {
            self.editor.clear_selection();
        }
        let name =
            line(shown_name(self.editor.design()).replace(char::is_control, " "), theme::SMALL, theme::TEXT)
                .role(Role::Heading);
        ui.group(Node::row().pad(8.0, 0.0).flex(0.0), |ui| ui.add(name));

        let sized = |button: Button| if has_side_panel { button } else { button.icon_only() };
        let flaws = self.editor.flaws().len();
        let check = if flaws == 0 {
            (
                Button::new("survey", Sprite::Skull, tr!("editor-bot-test"))
                    .main(self.bot_test.is_some())
                    .hint(tr!("editor-bot-test-hint")),
                EditorCommand::BotTest,
            )
        } else {
            (
                Button::new("flaws", Icon::Warning, &tr!("editor-mistakes", count = flaws))
                    .hint(tr!("editor-mistakes-hint")),
                EditorCommand::ShowFlaw,
            )
        };
        let buttons = [
            check,
            (
                Button::new("details", Icon::Sliders, tr!("map-page-title")).hint(tr!("editor-details-hint")),
                EditorCommand::Open(EditorDialog::Details),
            ),
            (
                Button::new("play", Icon::Play, tr!("map-page-play"))
                    .main(flaws == 0)
                    .takes_focus(true)
                    .hint(tr!("editor-play-hint")),
                EditorCommand::Play,
            ),
        ];
        for (button, its_command) in buttons {
            if sized(button).show(ui) {
                command = Some(its_command);
            }
        }
        command
    }

    /// Returns whether a tool was chosen.
    fn tools(&mut self, ui: &mut Ui) -> bool {
        let group =
            Node::wrapping_row().role(Role::RadioGroup).label(tr!("editor-tool")).gap(SWATCH_GAP).rigid();
        let pressed = ui.group(group, |ui| {
            let is_pressed = |&&tool: &&Tool| {
                let ToolStyle { key, name, icon: picture, letter, effect } = tool_style(tool);
                let node = Node::row().id(format!("tool-{key}")).label(name);
                let node = node.hint(tr!(
                    "editor-swatch-hint",
                    tool = name,
                    key = letter.to_ascii_uppercase().to_string(),
                    effect = effect
                ));
                swatch(
                    ui,
                    node,
                    tool == self.editor.tool,
                    self.is_in_dialog,
                    icon(picture, 24.0, theme::TEXT),
                )
            };
            Tool::VARIANTS.iter().filter(is_pressed).last()
        });
        pressed.inspect(|&&chosen| self.editor.tool = chosen).is_some()
    }

    /// Returns whether a piece was chosen. Choosing one also changes a tool that draws nothing to the brush.
    fn pieces(&mut self, ui: &mut Ui) -> bool {
        let group =
            Node::wrapping_row().role(Role::RadioGroup).label(tr!("editor-piece")).gap(SWATCH_GAP).rigid();
        let pressed = ui.group(group, |ui| {
            let is_pressed = |&piece: &Piece| {
                let (name, effect) = content::piece(piece);
                let is_chosen = piece_id(piece) == piece_id(self.editor.piece);
                let node = Node::row()
                    .id(piece_id(piece))
                    .hint(tr!("editor-piece-hint", piece = &name, effect = effect))
                    .label(name);
                swatch(ui, node, is_chosen, self.is_in_dialog, self.piece_picture(piece))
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

    /// Shows the dialog of pieces, or the dialog of tools.
    pub fn chooser(&mut self, ui: &mut Ui, dialog: EditorDialog) -> Option<EditorCommand> {
        let (id, title) = if dialog == EditorDialog::Pieces {
            ("pieces", tr!("editor-pieces"))
        } else {
            ("tools", tr!("editor-tools"))
        };
        let is_done = Dialog { id, icon: Icon::Brush.into(), title, width: 820.0 }.show(ui, |ui, footer| {
            let mut is_done = if dialog == EditorDialog::Pieces { self.pieces(ui) } else { self.tools(ui) };
            if dialog == EditorDialog::Tools {
                self.editor.symmetry = Stepper::new("symmetry", tr!("editor-symmetry")).cyclic().show(
                    ui,
                    Symmetry::VARIANTS,
                    self.editor.symmetry,
                    symmetry_name,
                );
                if self.editor.selection.is_some()
                    && Button::new("clear", Icon::Bin, tr!("editor-clear-the-selection")).show(ui)
                {
                    self.editor.clear_selection();
                    is_done = true;
                }
            }
            footer.add(ui, |ui| Button::new("done", Sprite::Tick, tr!("done")).show(ui)) || is_done
        });
        (is_done || ui.back()).then_some(EditorCommand::Close)
    }

    /// Shows a mistake in the map if it has one, or else the bot test's result, or else help with the controls.
    fn status(&self, ui: &mut Ui) {
        let flaws = self.editor.flaws();
        let flaw = flaws.iter().find(|flaw| flaw.cell == Some(self.cursor)).or(flaws.first());
        let (words, ink) = match (flaw, self.bot_test) {
            (Some(flaw), _) => (
                crate::wording::sentences(&[
                    &*content::problem(flaw.problem),
                    self.outcome.unwrap_or_default(),
                ]),
                theme::GOLD,
            ),
            (None, Some(BotTest { wins: [red, blue], played, .. })) => (
                tr!(
                    "editor-bot-test-result",
                    played = *played,
                    total = BotTest::MATCHES,
                    red = *red,
                    blue = *blue
                ),
                theme::TEXT,
            ),
            (None, None) => {
                let help = match ui.devices.source {
                    DeviceKind::Mouse => {
                        tr!("editor-mouse-help")
                    }
                    DeviceKind::Pad => {
                        tr!("editor-pad-help")
                    }
                    DeviceKind::Touch => tr!("editor-touch-help"),
                };
                (tr!("editor-status", piece = content::piece(self.editor.piece).0, help = help), theme::DIM)
            }
        };
        ui.add(
            text(words.trim_end(), theme::CAPTION, ink)
                .fit(Fit::WrapAnywhere)
                .id("status")
                .role(Role::Status),
        );
    }
}
