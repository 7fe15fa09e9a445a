//! Keeps the interface's state between frames, and turns the player's input into actions on widgets.

use glam::Vec2;
use serde::Deserialize;

use crate::focus::{self, Step};
use crate::motion::Motion;
use crate::scroll::Scrolling;
use crate::text::{self, Measure};
use crate::{Direction, Emphasis, Placed, Role, Tree, Zoom, layout};

/// How far one notch of the mouse wheel scrolls, in layout units.
const WHEEL_STEP: f32 = 60.0;
/// The width of the strip at a scroll area's right edge that acts as its scroll bar.
const SCROLL_BAR_WIDTH: f32 = 14.0;
/// How long a widget is pointed at, or focused by key, before its hint shows.
const HINT_DELAY_S: f32 = 0.7;

/// One piece of input from the player. Positions are in layout units.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    PointerMoved(Vec2),
    PointerPressed(Vec2),
    PointerReleased,
    /// The wheel turned by this many notches. Down is positive.
    Wheel(f32),
    Move(Direction),
    /// Tab is 1, and Shift+Tab is -1.
    Tab(i32),
    Activate,
    Typed(String),
    /// An action on the widget with this id. The web page's elements report input in this form.
    On(String, Action),
}

/// What was done to one widget.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// The widget was pressed. In a text field, this means that Enter was pressed.
    Press,
    /// Left is -1, and right is 1.
    Step(i32),
    /// A text field's whole new text.
    Text(String),
    /// A slider's new share.
    Slide(f32),
    Focus,
    /// A scroll area's new offset.
    Scroll(f32),
}

pub struct Interface<Look> {
    /// The previous frame's tree, against which input is matched.
    tree: Tree<Look>,
    zoom: Zoom,
    screen: String,
    screen_age_s: f32,
    focus: Option<String>,
    /// The pointer's position. It is `None` once the player has switched to the keyboard or a gamepad.
    pointer: Option<Vec2>,
    /// The id of the slider or scroll area that the pointer is dragging.
    dragged: Option<String>,
    /// The id of the widget that the player last pointed at or moved the focus to, and the seconds since then.
    hint_target: Option<(String, f32)>,
    scrolling: Scrolling,
    motion: Motion,
    actions: Vec<(String, Action)>,
}

impl<Look> Default for Interface<Look> {
    fn default() -> Self {
        Self {
            tree: Tree::default(),
            zoom: Zoom::default(),
            screen: String::new(),
            screen_age_s: 0.0,
            focus: None,
            pointer: None,
            dragged: None,
            hint_target: None,
            scrolling: Scrolling::default(),
            motion: Motion::default(),
            actions: Vec::new(),
        }
    }
}

impl<Look> Interface<Look> {
    /// Starts a frame of `screen`. Switching to another screen resets the state, and the new screen takes no input
    /// until it has been laid out.
    pub fn begin(&mut self, screen: &str) {
        if self.screen != screen {
            *self = Self { screen: screen.to_owned(), pointer: self.pointer, ..Self::default() };
        }
        self.actions.clear();
    }

    /// Lays out this frame's `tree`, which the next frame's input is then matched against.
    pub fn end(&mut self, mut tree: Tree<Look>, zoom: Zoom, measure: Measure, elapsed_s: f32) {
        let is_new_focus_taker =
            |placed: &Placed<Look>| placed.node.takes_focus && self.tree.find(&placed.node.id).is_none();
        let new_focus_taker = tree.nodes.iter().rposition(is_new_focus_taker);
        let is_resized = zoom != self.zoom && !self.tree.nodes.is_empty();
        if zoom != self.zoom || !layout::reuse(&mut tree, &mut self.tree) {
            layout::compute(&mut tree, zoom, measure);
        }
        self.scrolling.apply(&mut tree);
        self.tree = tree;
        self.zoom = zoom;

        let focusable = self.tree.focusable();
        let still_focused = self.focused().filter(|index| focusable.contains(index));
        let preferred = focusable.iter().copied().find(|&index| self.tree.nodes[index].node.takes_focus);
        let focused = new_focus_taker.or(still_focused).or(preferred).or(focusable.first().copied());
        self.focus = focused.map(|index| self.tree.nodes[index].node.id.clone());
        // A screen opens scrolled to its top. Later, the focused widget is scrolled into view if it is new or the
        // window is resized.
        if let Some(index) =
            focused.filter(|_| is_resized || (new_focus_taker.is_some() && self.screen_age_s > 0.0))
        {
            self.scrolling.reveal(&mut self.tree, index);
        }
        self.animate(elapsed_s);
    }

    fn animate(&mut self, elapsed_s: f32) {
        self.screen_age_s += elapsed_s.max(f32::EPSILON);
        let hovered = self.pointer.and_then(|point| self.control_at(point));
        let under_pointer = hovered.into_iter().flat_map(|index| self.tree.self_and_ancestors(index));
        let controls =
            under_pointer.map(|index| &self.tree.nodes[index].node).filter(|node| node.role.is_control());
        let ids: Vec<_> = controls.map(|node| node.id.as_str()).collect();
        self.motion.update(&ids, self.focus.as_deref(), elapsed_s);
        if let Some((_, seconds)) = &mut self.hint_target {
            *seconds += elapsed_s;
        }
    }

    pub fn tree(&self) -> &Tree<Look> {
        &self.tree
    }

    pub fn zoom(&self) -> Zoom {
        self.zoom
    }

    pub fn screen(&self) -> &str {
        &self.screen
    }

    pub fn screen_age_s(&self) -> f32 {
        self.screen_age_s
    }

    pub fn find(&self, id: &str) -> Option<&Placed<Look>> {
        Some(&self.tree.nodes[self.tree.find(id)?])
    }

    pub fn focus(&self) -> Option<&Placed<Look>> {
        self.find(self.focus.as_ref()?)
    }

    pub fn emphasis(&self, id: &str) -> Emphasis {
        self.motion.of(id)
    }

    /// The widget whose hint is due to be shown.
    pub fn hinted(&self) -> Option<&Placed<Look>> {
        let (id, _) = self.hint_target.as_ref().filter(|(_, seconds)| *seconds > HINT_DELAY_S)?;
        self.find(id)
            .filter(|placed| !placed.node.hint.is_empty() && !placed.node.shows_hint)
            .filter(|placed| placed.is_visible_at(placed.rect.centre()))
    }

    /// What was done to a widget since the last frame, in order.
    pub fn actions(&self, id: &str) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(move |(target, _)| target == id).map(|(_, action)| action)
    }

    /// Whether any widget was pressed or stepped in this frame, so that the caller can play a click.
    pub fn was_used(&self) -> bool {
        self.actions.iter().any(|(_, action)| matches!(action, Action::Press | Action::Step(_)))
    }

    /// Undoes this frame's presses, and returns whether there were any.
    pub fn ignore_presses(&mut self) -> bool {
        let is_press =
            |(_, action): &mut (String, Action)| !matches!(action, Action::Text(_) | Action::Focus);
        self.dragged = None;
        self.actions.extract_if(.., is_press).count() > 0
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::PointerMoved(point) => self.point_at(point),
            Event::PointerPressed(point) => self.press_at(point),
            Event::PointerReleased => self.dragged = None,
            Event::Wheel(notches) => {
                let pointed = self.pointer.and_then(|point| self.tree.at(point, Placed::scrolls));
                if let Some(area) = pointed.or_else(|| self.tree.nodes.iter().position(Placed::scrolls)) {
                    self.scrolling.scroll_by(&mut self.tree, area, notches * WHEEL_STEP);
                }
            }
            Event::On(id, action) => {
                if let Some(index) = self.tree.find(&id) {
                    self.act(index, action);
                }
            }
            Event::Move(_) | Event::Tab(_) | Event::Activate | Event::Typed(_) => {
                if let Some(index) = self.focused() {
                    self.handle_key(index, event);
                }
            }
        }
    }

    fn handle_key(&mut self, focused: usize, event: Event) {
        self.pointer = None;
        let node = &self.tree.nodes[focused].node;
        match event {
            Event::Move(direction @ (Direction::Up | Direction::Down)) => {
                match focus::vertical(&self.tree, focused, direction.sign()) {
                    Some(Step::Focus(index)) => self.move_focus(index),
                    Some(Step::Scroll { area, distance }) => {
                        self.scrolling.scroll_by(&mut self.tree, area, distance)
                    }
                    None => {}
                }
            }
            Event::Move(_) if node.role == Role::TextField => {}
            Event::Move(direction) if node.role.uses_left_and_right() => {
                self.scrolling.reveal(&mut self.tree, focused);
                self.act(focused, Action::Step(direction.sign()));
            }
            Event::Move(direction) => {
                self.move_focus(focus::neighbour(&self.tree, focused, direction.sign()))
            }
            Event::Tab(by) => self.move_focus(focus::neighbour(&self.tree, focused, by)),
            Event::Activate => self.act(focused, Action::Press),
            Event::Typed(typed) if node.role == Role::TextField => {
                let before = node.state.value.as_deref().unwrap_or_default();
                self.act(focused, Action::Text(text::edit(before, &typed, usize::MAX)));
            }
            _ => {}
        }
    }

    fn focused(&self) -> Option<usize> {
        self.tree.find(self.focus.as_ref()?)
    }

    fn control_at(&self, point: Vec2) -> Option<usize> {
        self.tree.at(point, |placed| placed.node.role.is_control())
    }

    fn move_focus(&mut self, index: usize) {
        self.act(index, Action::Focus);
        self.scrolling.reveal(&mut self.tree, index);
        self.start_hint_timer(Some(index));
    }

    fn start_hint_timer(&mut self, index: Option<usize>) {
        let id = index.map(|index| &self.tree.nodes[self.focus_owner(index)].node.id);
        if id != self.hint_target.as_ref().map(|(hint_target, _)| hint_target) {
            self.hint_target = id.map(|id| (id.clone(), 0.0));
        }
    }

    /// Returns the node that takes the focus on behalf of `index`: an arrow's stepper, or otherwise the node itself.
    fn focus_owner(&self, index: usize) -> usize {
        let is_owner = |&index: &usize| !matches!(self.tree.nodes[index].node.role, Role::Arrow | Role::None);
        self.tree.self_and_ancestors(index).find(is_owner).unwrap_or(index)
    }

    fn point_at(&mut self, point: Vec2) {
        self.pointer = Some(point);
        self.start_hint_timer(self.control_at(point));
        let Some(index) = self.dragged.as_ref().and_then(|id| self.tree.find(id)) else { return };
        let Placed { rect, max_scroll, .. } = self.tree.nodes[index];
        let share = (point - rect.min) / rect.size();
        if self.tree.nodes[index].scrolls() {
            // The middle of the bar's thumb follows the pointer.
            let height = rect.size().y;
            self.scrolling.scroll_to(&mut self.tree, index, share.y * (height + max_scroll) - height / 2.0);
        } else {
            self.act(index, Action::Slide(share.x));
        }
    }

    fn press_at(&mut self, point: Vec2) {
        let is_on_bar =
            |placed: &Placed<Look>| placed.max_scroll > 0.0 && point.x > placed.rect.max.x - SCROLL_BAR_WIDTH;
        let Some(index) = self.control_at(point).or_else(|| self.tree.at(point, is_on_bar)) else { return };
        let node = &self.tree.nodes[index].node;
        match node.role {
            Role::Slider | Role::Scroll => {
                self.dragged = Some(node.id.clone());
                self.point_at(point);
            }
            Role::TextField => self.act(index, Action::Focus),
            _ => self.act(index, Action::Press),
        }
    }

    fn act(&mut self, index: usize, action: Action) {
        let node = &self.tree.nodes[index].node;
        let id = node.id.clone();
        let action = match action {
            Action::Scroll(offset) => return self.scrolling.scroll_to(&mut self.tree, index, offset),
            Action::Text(new) => Action::Text(text::edit("", &new, node.state.max_chars.unwrap_or(0))),
            Action::Slide(share) => Action::Slide(share.clamp(0.0, 1.0)),
            Action::Press | Action::Step(_) => {
                self.motion.press(&id);
                self.hint_target = None;
                action
            }
            Action::Focus => action,
        };
        self.focus = Some(self.tree.nodes[self.focus_owner(index)].node.id.clone());
        self.actions.push((id, action));
    }
}
