//! Tests of layout, focus and scrolling, on small screens that are driven by a player's input.

use glam::{Vec2, vec2};

use crate::text::Text;
use crate::*;

type Screen = fn(&mut Tree<()>);

struct Player {
    interface: Interface<()>,
    screen: Screen,
    size: Vec2,
}

impl Player {
    fn at(width: f32, height: f32, screen: Screen) -> Self {
        let mut player = Self { interface: Interface::default(), screen, size: vec2(width, height) };
        player.does([]);
        player
    }

    /// Runs one frame with these input events.
    fn does(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.interface.begin("test");
        events.into_iter().for_each(|event| self.interface.handle(event));
        let mut tree = Tree::default();
        tree.open(Node::column());
        (self.screen)(&mut tree);
        let zoom = Zoom { pixels_per_unit: 1.0, size: self.size, spacing: 1.0 };
        self.interface.end(tree, zoom, &|line| line.chars().count() as f32 / 2.0, 0.1);
        self
    }

    fn moves(&mut self, direction: Direction) -> &str {
        self.does([Event::Move(direction)]).focus()
    }

    fn focus(&self) -> &str {
        &self.interface.focus().unwrap().node.id
    }

    fn rect(&self, id: &str) -> Rect {
        self.interface.find(id).unwrap().rect
    }

    fn sees(&self, id: &str) -> bool {
        self.interface.find(id).unwrap().is_visible_at(self.rect(id).centre())
    }

    fn actions(&self, id: &str) -> Vec<Action> {
        self.interface.actions(id).cloned().collect()
    }
}

fn add(tree: &mut Tree<()>, node: Node<()>) {
    tree.open(node);
    tree.close();
}

fn control(id: &str, role: Role) -> Node<()> {
    Node::row().id(id).label(id).role(role).height(40.0)
}

fn form(tree: &mut Tree<()>) {
    let state = State { value: Some("ab".to_owned()), max_chars: Some(4), ..State::default() };
    add(tree, control("name", Role::TextField).state(state));
    tree.open(Node::wrapping_row());
    for id in ["mode", "map"] {
        tree.open(Node::row().id(id).label(id).role(Role::Stepper).flex(200.0));
        add(tree, control(&format!("{id}-less"), Role::Arrow).width(40.0));
        add(tree, Node::text(Text::new("Pit", 20.0)));
        tree.close();
    }
    tree.close();
    tree.open(Node::row());
    add(tree, control("start", Role::Button).flex(100.0).takes_focus());
    add(tree, control("leave", Role::Button).flex(100.0));
    tree.close();
}

fn long_list(tree: &mut Tree<()>) {
    tree.open(Node::scroll("list", "List"));
    (0..10).for_each(|row| add(tree, control(&format!("row-{row}"), Role::Button)));
    add(tree, Node::column().height(300.0));
    add(tree, Node::text(Text::new("The end", 20.0)).id("end"));
    tree.close();
    add(tree, control("back", Role::Button));
}

#[test]
fn a_row_reflows_into_a_column_when_the_screen_is_narrow() {
    let wide = Player::at(400.0, 300.0, form);
    assert_eq!(wide.rect("map"), Rect::new(vec2(200.0, 40.0), vec2(200.0, 40.0)));
    let narrow = Player::at(300.0, 300.0, form);
    assert_eq!(narrow.rect("map"), Rect::new(vec2(0.0, 80.0), vec2(300.0, 40.0)));
}

#[test]
fn the_arrows_reach_every_control_even_one_beside_a_stepper() {
    let mut player = Player::at(400.0, 300.0, form);
    assert_eq!(player.focus(), "start");
    assert_eq!(player.moves(Direction::Right), "leave");
    for id in ["name", "mode", "map", "leave"] {
        assert_eq!(player.moves(Direction::Down), id);
    }
    assert_eq!(player.does([Event::Tab(-1), Event::Tab(-1)]).focus(), "map");
    assert_eq!(player.moves(Direction::Left), "map");
    assert_eq!(player.actions("map"), [Action::Step(-1)]);
}

#[test]
fn a_press_on_an_arrow_is_the_arrows_and_focuses_its_stepper() {
    let mut player = Player::at(400.0, 300.0, form);
    let arrow = player.rect("map-less").centre();
    assert_eq!(player.does([Event::PointerPressed(arrow)]).focus(), "map");
    assert_eq!((player.actions("map-less"), player.actions("map")), (vec![Action::Press], vec![]));
}

#[test]
fn a_field_keeps_the_keyboard_while_the_pointer_drifts_and_keeps_to_its_limit() {
    let mut player = Player::at(400.0, 300.0, form);
    let [field, button] = ["name", "leave"].map(|id| player.rect(id).centre());
    player.does([Event::PointerPressed(field)]);
    player.does([Event::PointerMoved(button), Event::Typed("cdef".to_owned())]);
    assert_eq!(player.actions("name"), [Action::Text("abcd".to_owned())]);
    player.does([Event::On("name".to_owned(), Action::Text("a\nlong one".to_owned()))]);
    assert_eq!(player.actions("name"), [Action::Text("alon".to_owned())]);
}

#[test]
fn down_keeps_the_focus_in_view_and_shows_all_of_a_list_before_leaving_it() {
    let mut player = Player::at(300.0, 200.0, long_list);
    for row in 1..10 {
        let id = format!("row-{row}");
        assert_eq!(player.moves(Direction::Down), id);
        assert!(player.sees(&id));
    }
    assert!(!player.sees("end"));
    assert!((0..10).any(|_| player.moves(Direction::Down) == "back"));
    assert!(player.sees("end"));
}

#[test]
fn what_is_scrolled_out_of_view_cannot_be_pressed() {
    let mut player = Player::at(300.0, 200.0, long_list);
    let point = vec2(50.0, 170.0);
    assert!(player.rect("row-4").contains(point));
    assert_eq!(player.does([Event::PointerPressed(point)]).focus(), "back");
    player.does([Event::Wheel(1.0)]).does([Event::PointerPressed(vec2(50.0, 110.0))]);
    assert_eq!(player.actions("row-4"), [Action::Press]);
}

#[test]
fn a_press_that_was_meant_for_the_last_screen_does_nothing_on_the_next() {
    let mut player = Player::at(400.0, 300.0, form);
    player.interface.begin("next");
    player.interface.handle(Event::Activate);
    assert_eq!(player.actions("start"), []);
}

#[test]
fn a_page_is_told_of_controls_and_their_arrows_but_not_of_boxes_or_captions() {
    let elements = Player::at(400.0, 300.0, form).interface.tree().elements();
    let keys: Vec<_> = elements.iter().map(|element| element.key.as_str()).collect();
    assert_eq!(keys, ["name", "mode", "mode-less", "map", "map-less", "start", "leave"]);
    assert_eq!((elements[4].parent.as_deref(), elements[4].frame), (Some("map"), [0.0, 0.0, 40.0, 40.0]));
}

#[test]
fn the_audit_finds_what_is_clipped_or_broken_and_passes_what_fits() {
    assert_eq!(Player::at(400.0, 300.0, form).interface.tree().flaws(), [""; 0]);
    let short = Player::at(400.0, 100.0, form).interface.tree().flaws();
    assert!(short.len() == 1 && short[0].ends_with("taller than its parent"), "{short:?}");
    let narrow = Player::at(65.0, 900.0, form).interface.tree().flaws();
    assert!(narrow.iter().any(|flaw| flaw.ends_with("Pit: a word in it is broken")), "{narrow:?}");
}
