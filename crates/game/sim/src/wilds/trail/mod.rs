//! Makes an expedition's three regions from its seed: a designed route, with a designed piece in each clearing.

mod pieces;
mod regions;

use std::sync::Arc;

use self::pieces::{BOSS_PIECE, FIGHT_PIECES, GLADE_PIECE, PIECE_HEIGHT, PIECE_WIDTH, ROUTES};
pub use self::regions::{REGIONS, Region};
use super::{Quest, Species};
use crate::map::{self, Piece, Sketch};
use crate::{Arena, Cell, Fx, Map, Pickup, Rng, Team, Theme, Vec2, Weapon};

/// From one clearing's corner to the next one's.
const PITCH: Cell = (PIECE_WIDTH + 5, PIECE_HEIGHT + 5);
const COLUMNS: i32 = 4;
const ROWS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Fight,
    Rival,
    /// A safe place, where someone has this to ask.
    Glade(Quest),
    /// Its way in is hidden.
    Secret,
    Boss(Species),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clearing {
    pub role: Role,
    /// The corners of its floor.
    pub min: Vec2,
    pub max: Vec2,
    /// Its middle, which can be stood on.
    pub hub: Vec2,
    /// Where monsters live and arrive. There are at least three.
    pub dens: Vec<Vec2>,
    pub natives: [Species; 3],
    /// The clearings that it has a passage to.
    pub links: Vec<u8>,
    /// How many clearings it is from the boss's.
    pub steps_to_boss: u8,
}

impl Clearing {
    /// The nearest place to `pos` that is at least `margin` inside it.
    pub fn clamp(&self, pos: Vec2, margin: Fx) -> Vec2 {
        let clamp = |value: Fx, low: Fx, high: Fx| value.max(low + margin).min(high - margin);
        Vec2::new(clamp(pos.x, self.min.x, self.max.x), clamp(pos.y, self.min.y, self.max.y))
    }

    pub fn holds(&self, pos: Vec2, margin: Fx) -> bool {
        self.clamp(pos, margin) == pos
    }
}

/// What an arena has if it is a region of an expedition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The first is the start.
    clearings: Vec<Clearing>,
    /// The first region has the expedition's seed, and the other regions.
    pub(crate) seed: Option<u32>,
    pub(crate) onward: Vec<Map>,
}

impl Arena {
    pub fn clearing(&self, index: u8) -> Option<&Clearing> {
        self.trail.clearings.get(usize::from(index))
    }

    pub fn clearings(&self) -> impl Iterator<Item = (u8, &Clearing)> + Clone {
        (0..).zip(&self.trail.clearings)
    }
}

impl Map {
    /// The first region, which leads to the rest.
    pub fn expedition(seed: u32) -> Self {
        let build = |index, onward, seed_if_first| {
            let (sketch, clearings) = draw_region(seed, index);
            let mut arena = Arena::new(&sketch);
            arena.trail = Trail { clearings, seed: seed_if_first, onward };
            Self { source: map::write(&sketch).into(), arena: Arc::new(arena) }
        };
        build(0, (1..REGIONS.len()).map(|index| build(index, Vec::new(), None)).collect(), Some(seed))
    }
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

/// A route, turned over either way.
struct Route {
    rows: Vec<&'static [u8]>,
    flips: (bool, bool),
}

impl Route {
    /// Clearings are at even places, and passages between them.
    fn at(&self, (x, y): Cell) -> u8 {
        let x = if self.flips.0 { 2 * (COLUMNS - 1) - x } else { x };
        let y = if self.flips.1 { 2 * (ROWS - 1) - y } else { y };
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(b' ')
    }
}

pub(super) fn draw_region(seed: u32, index: usize) -> (Sketch, Vec<Clearing>) {
    let (region, mut rng) = (&REGIONS[index], Rng::new(u64::from(seed) << 8 | index as u64));
    let rows = pick(&mut rng, &ROUTES).lines().map(str::as_bytes).collect();
    let route = Route { rows, flips: (rng.one_in(2), rng.one_in(2)) };
    let places = (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (2 * x, 2 * y)));
    let mut places: Vec<Cell> = places.filter(|&place| route.at(place) != b' ').collect();
    places.sort_by_key(|&place| route.at(place) != b'S');

    let mut sketch = Sketch::new(COLUMNS * PITCH.0, ROWS * PITCH.1, |_| Piece::Void);
    region.name.clone_into(&mut sketch.name);
    sketch.theme = region.theme;
    let mut unused = FIGHT_PIECES.to_vec();
    let mut clearings = Vec::new();
    for &place in &places {
        let (role, piece) = match route.at(place) {
            b'S' => (Role::Start, GLADE_PIECE),
            b'G' => (Role::Glade(pick(&mut rng, region.quests)), GLADE_PIECE),
            b'X' => (Role::Secret, GLADE_PIECE),
            b'B' => (Role::Boss(region.boss), BOSS_PIECE),
            letter => {
                let piece = unused.swap_remove(rng.below(unused.len() as u32) as usize);
                (if letter == b'R' { Role::Rival } else { Role::Fight }, piece)
            }
        };
        let mut clearing = lay_piece(&mut sketch, place, piece, role, region, &mut rng);
        for (other, &(x, y)) in (0..).zip(&places) {
            let between = ((x + place.0) / 2, (y + place.1) / 2);
            if (x - place.0).abs() + (y - place.1).abs() == 2 && route.at(between) != b' ' {
                clearing.links.push(other);
                dig_passage(&mut sketch, between, route.at(between) == b':');
            }
        }
        clearings.push(clearing);
    }
    measure_steps(&mut clearings);
    wall_in(&mut sketch);
    (sketch, clearings)
}

/// The tile in the middle of a place on the route.
fn middle((x, y): Cell) -> Cell {
    (2 + PIECE_WIDTH / 2 + x * PITCH.0 / 2, 2 + PIECE_HEIGHT / 2 + y * PITCH.1 / 2)
}

fn lay_piece(
    sketch: &mut Sketch,
    place: Cell,
    piece: &str,
    role: Role,
    region: &Region,
    rng: &mut Rng,
) -> Clearing {
    let (hub, half) = (middle(place), (PIECE_WIDTH / 2, PIECE_HEIGHT / 2));
    let flip = if rng.one_in(2) { -1 } else { 1 };
    let mut dens = Vec::new();
    for (y, row) in (-half.1..).zip(piece.lines()) {
        for (x, symbol) in (-half.0..).zip(row.chars()) {
            let piece = match symbol {
                '_' if region.theme != Theme::Glacier => Piece::Floor,
                _ => Piece::from_symbol(symbol).filter(|_| symbol != 'd').unwrap_or(Piece::Floor),
            };
            for cell in [(hub.0 + flip * x, hub.1 + y), (hub.0 - flip * x, hub.1 - y)] {
                sketch.set(cell, piece);
                dens.extend((symbol == 'd').then(|| Arena::middle_of(cell)));
            }
        }
    }
    let weapon = Piece::Pad(Pickup::Weapon(pick(rng, &Weapon::ALL[1..])));
    let furniture: &[_] = match role {
        Role::Start => &[((-1, 0), Piece::Spawn(Some(Team::Red))), ((1, 0), Piece::Spawn(Some(Team::Blue)))],
        Role::Glade(_) => &[((-3, 0), Piece::Pad(Pickup::Health)), ((3, 0), weapon)],
        Role::Secret => &[((-3, 0), weapon), ((3, 0), Piece::Pad(Pickup::Ammo))],
        Role::Fight | Role::Rival | Role::Boss(_) => &[],
    };
    furniture.iter().for_each(|&((x, y), piece)| sketch.set((hub.0 + x, hub.1 + y), piece));

    let mut natives = region.natives.to_vec();
    let corner = |x, y| Vec2::new(Fx::from_num(x), Fx::from_num(y));
    Clearing {
        role,
        min: corner(hub.0 - half.0, hub.1 - half.1),
        max: corner(hub.0 + half.0 + 1, hub.1 + half.1 + 1),
        hub: Arena::middle_of(hub),
        dens,
        natives: [(); 3].map(|()| natives.swap_remove(rng.below(natives.len() as u32) as usize)),
        links: Vec::new(),
        steps_to_boss: if matches!(role, Role::Boss(_)) { 0 } else { u8::MAX },
    }
}

/// A hidden one is narrow, overgrown, and stopped by a crate.
fn dig_passage(sketch: &mut Sketch, place: Cell, is_hidden: bool) {
    let ((x, y), runs_across) = (middle(place), place.0 % 2 == 1);
    let half_width = i32::from(!is_hidden);
    for along in -2..=2 {
        let piece = match along {
            _ if !is_hidden => Piece::Floor,
            0 => Piece::Crate,
            _ => Piece::Cover,
        };
        for across in -half_width..=half_width {
            sketch.set(if runs_across { (x + along, y + across) } else { (x + across, y + along) }, piece);
        }
    }
}

fn measure_steps(clearings: &mut [Clearing]) {
    for index in (0..clearings.len()).cycle().take(clearings.len().pow(2)) {
        let beside = clearings[index].links.iter().map(|&link| clearings[usize::from(link)].steps_to_boss);
        let steps = beside.min().unwrap_or(u8::MAX).saturating_add(1);
        clearings[index].steps_to_boss = clearings[index].steps_to_boss.min(steps);
    }
}

fn wall_in(sketch: &mut Sketch) {
    let inside: Vec<_> =
        sketch.pieces().filter(|(_, piece)| !matches!(piece, Piece::Void | Piece::Wall)).collect();
    for ((x, y), _) in inside {
        for cell in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy))) {
            if sketch.get(cell) == Piece::Void {
                sketch.set(cell, Piece::Wall);
            }
        }
    }
}
