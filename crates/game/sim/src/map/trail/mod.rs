//! Makes an expedition's three regions from its seed. A region is one of a few hand-drawn routes, with a hand-drawn
//! layout in each clearing.

mod layouts;
mod prizes;
mod regions;

use std::sync::OnceLock;

use strum::VariantArray;

use self::layouts::{FIGHT_LAYOUTS, GLADE_LAYOUT, LAYOUT_HEIGHT, LAYOUT_WIDTH, ROUTES};
pub use self::prizes::{Prize, Rarity};
pub use self::regions::{REGIONS, Region};
use super::{Arena, Cell, Map, MapDesign, Piece, Theme};
use crate::math::{Fx, Vec2};
use crate::random::Rng;
use crate::seat::Team;
use crate::tuning::*;

/// The offset from one clearing's corner to the next clearing's corner.
const PITCH: Cell = (LAYOUT_WIDTH + 5, LAYOUT_HEIGHT + 5);
const COLUMNS: i32 = 4;
const ROWS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Fight,
    Rival,
    /// A safe clearing, where someone gives this quest.
    Glade(Quest),
    /// A clearing whose entrance is hidden.
    Secret,
    Boss(Species),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clearing {
    pub role: Role,
    /// `min` and `max` are opposite corners of the clearing's floor.
    pub min: Vec2,
    pub max: Vec2,
    /// The clearing's middle, which can always be stood on.
    pub centre: Vec2,
    /// The places where monsters live and arrive. There are at least three.
    pub dens: Vec<Vec2>,
    pub natives: [Species; 3],
    /// Only a clearing with a fight has a prize.
    pub prize: Option<Prize>,
    pub rarity: Option<Rarity>,
    /// The clearings that this clearing has a passage to.
    pub links: Vec<u8>,
    /// How many passages lie between this clearing and the boss's.
    pub steps_to_boss: u8,
}

impl Clearing {
    /// The nearest place to `pos` that is at least `margin` inside the clearing.
    pub fn clamp(&self, pos: Vec2, margin: Fx) -> Vec2 {
        let clamp = |value: Fx, low: Fx, high: Fx| value.max(low + margin).min(high - margin);
        Vec2::new(clamp(pos.x, self.min.x, self.max.x), clamp(pos.y, self.min.y, self.max.y))
    }

    pub fn holds(&self, pos: Vec2, margin: Fx) -> bool {
        self.clamp(pos, margin) == pos
    }
}

/// The extra data of an arena that is a region of an expedition.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    /// The party starts in the first clearing.
    pub(super) clearings: Vec<Clearing>,
    /// The expedition's seed. Only the first region has it.
    pub(crate) seed: Option<u32>,
    /// The later regions, each made when it is first wanted. Only the first region has them.
    onward: Vec<OnceLock<Map>>,
}

impl Trail {
    /// The region with this `index`, unless that is the first.
    pub(crate) fn later_region(&self, index: usize) -> Option<&Map> {
        let seed = self.seed?;
        Some(self.onward.get(index.checked_sub(1)?)?.get_or_init(|| region(seed, index)))
    }
}

pub(super) fn region(seed: u32, index: usize) -> Map {
    let (design, clearings) = draw_region(seed, index);
    let onward = vec![OnceLock::new(); if index == 0 { REGIONS.len() - 1 } else { 0 }];
    Map::generated(&design, |arena| {
        arena.trail = Trail { clearings, seed: (index == 0).then_some(seed), onward }
    })
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len() as u32) as usize]
}

/// One of the [`ROUTES`], which may be flipped on each axis.
struct Route {
    rows: Vec<&'static [u8]>,
    flips: (bool, bool),
}

impl Route {
    /// The route's letter at a place. Clearings are at even places, and passages are between them.
    fn at(&self, (x, y): Cell) -> u8 {
        let x = if self.flips.0 { 2 * (COLUMNS - 1) - x } else { x };
        let y = if self.flips.1 { 2 * (ROWS - 1) - y } else { y };
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(b' ')
    }
}

pub(crate) fn draw_region(seed: u32, index: usize) -> (MapDesign, Vec<Clearing>) {
    let (region, mut rng) = (&REGIONS[index], Rng::new(u64::from(seed) << 8 | index as u64));
    let rows = pick(&mut rng, &ROUTES).lines().map(str::as_bytes).collect();
    let route = Route { rows, flips: (rng.one_in(2), rng.one_in(2)) };
    let places = (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (2 * x, 2 * y)));
    let mut places: Vec<Cell> = places.filter(|&place| route.at(place) != b' ').collect();
    places.sort_by_key(|&place| route.at(place) != b'S');

    let mut design = MapDesign::new(COLUMNS * PITCH.0, ROWS * PITCH.1, |_| Piece::Void);
    region.name.clone_into(&mut design.name);
    design.theme = region.theme;
    let mut unused = FIGHT_LAYOUTS.to_vec();
    let mut clearings = Vec::new();
    // The prizes have a sequence of their own, so that the routes of saved expeditions stay as they were.
    let (rank, fights) =
        (Rank::of_seed(seed), places.iter().filter(|&&place| route.at(place) == b'F').count());
    let mut prizes = prizes::deal(fights, rank, &mut Rng::new(!(u64::from(seed) << 8 | index as u64)));
    for &place in &places {
        let (role, layout) = match route.at(place) {
            b'S' => (Role::Start, GLADE_LAYOUT),
            b'G' => (Role::Glade(doable(pick(&mut rng, region.quests), rank)), GLADE_LAYOUT),
            b'X' => (Role::Secret, GLADE_LAYOUT),
            b'B' => (Role::Boss(region.boss), region.boss_layout),
            letter => {
                let layout = unused.swap_remove(rng.below(unused.len() as u32) as usize);
                (if letter == b'R' { Role::Rival } else { Role::Fight }, layout)
            }
        };
        let (prize, rarity) = match role {
            Role::Fight => prizes.pop().map_or((None, None), |(prize, rarity)| (Some(prize), rarity)),
            Role::Rival | Role::Boss(_) => (Some(Prize::Upgrade), None),
            Role::Start | Role::Glade(_) | Role::Secret => (None, None),
        };
        let layout = rarity.and_then(Rarity::layout).unwrap_or(layout);
        let plain = draw_clearing(&mut design, place, layout, role, region, &mut rng);
        let mut clearing =
            Clearing { prize, rarity, natives: plain.natives.map(|it| rank.admit(it)), ..plain };
        for (other, &(x, y)) in (0..).zip(&places) {
            let between = ((x + place.0) / 2, (y + place.1) / 2);
            if (x - place.0).abs() + (y - place.1).abs() == 2 && route.at(between) != b' ' {
                clearing.links.push(other);
                dig_passage(&mut design, between, route.at(between) == b':');
            }
        }
        clearings.push(clearing);
    }
    measure_steps(&mut clearings);
    wall_in(&mut design);
    (design, clearings)
}

/// `quest`, or another if it needs a species that is not yet open.
fn doable(quest: Quest, rank: Rank) -> Quest {
    match quest {
        Quest::Nutcracker if !rank.has(Opening::Species(Species::Shellback)) => Quest::Collector,
        Quest::NoMending if !rank.has(Opening::Species(Species::Mender)) => Quest::Perfectionist,
        _ => quest,
    }
}

/// The tile in the middle of a place on the route.
fn middle((x, y): Cell) -> Cell {
    (2 + LAYOUT_WIDTH / 2 + x * PITCH.0 / 2, 2 + LAYOUT_HEIGHT / 2 + y * PITCH.1 / 2)
}

fn draw_clearing(
    design: &mut MapDesign,
    place: Cell,
    layout: &str,
    role: Role,
    region: &Region,
    rng: &mut Rng,
) -> Clearing {
    let (centre, half) = (middle(place), (LAYOUT_WIDTH / 2, LAYOUT_HEIGHT / 2));
    let flip = if rng.one_in(2) { -1 } else { 1 };
    let mut dens = Vec::new();
    for (y, row) in (-half.1..).zip(layout.lines()) {
        for (x, symbol) in (-half.0..).zip(row.chars()) {
            let piece = match symbol {
                '_' if region.theme != Theme::Glacier => Piece::Floor,
                _ => Piece::from_symbol(symbol).filter(|_| symbol != 'd').unwrap_or(Piece::Floor),
            };
            for cell in [(centre.0 + flip * x, centre.1 + y), (centre.0 - flip * x, centre.1 - y)] {
                design.set(cell, piece);
                dens.extend((symbol == 'd').then(|| Arena::middle_of(cell)));
            }
        }
    }
    let weapon = Piece::Pad(Pickup::Weapon(pick(rng, &Weapon::VARIANTS[1..])));
    let furniture: &[_] = match role {
        Role::Start => &[((-1, 0), Piece::Spawn(Some(Team::Red))), ((1, 0), Piece::Spawn(Some(Team::Blue)))],
        Role::Glade(_) => &[((-3, 0), Piece::Pad(Pickup::Health)), ((3, 0), weapon)],
        Role::Secret => &[((-3, 0), weapon), ((3, 0), Piece::Pad(Pickup::Ammo))],
        Role::Fight | Role::Rival | Role::Boss(_) => &[],
    };
    furniture.iter().for_each(|&((x, y), piece)| design.set((centre.0 + x, centre.1 + y), piece));

    let mut natives = region.natives.to_vec();
    let corner = |x, y| Vec2::new(Fx::from_num(x), Fx::from_num(y));
    Clearing {
        role,
        min: corner(centre.0 - half.0, centre.1 - half.1),
        max: corner(centre.0 + half.0 + 1, centre.1 + half.1 + 1),
        centre: Arena::middle_of(centre),
        dens,
        natives: [(); 3].map(|()| natives.swap_remove(rng.below(natives.len() as u32) as usize)),
        prize: None,
        rarity: None,
        links: Vec::new(),
        steps_to_boss: if matches!(role, Role::Boss(_)) { 0 } else { u8::MAX },
    }
}

/// A hidden passage is narrow, overgrown, and blocked by a crate.
fn dig_passage(design: &mut MapDesign, place: Cell, is_hidden: bool) {
    let ((x, y), runs_across) = (middle(place), place.0 % 2 == 1);
    let half_width = i32::from(!is_hidden);
    for along in -2..=2 {
        let piece = match along {
            _ if !is_hidden => Piece::Floor,
            0 => Piece::Crate,
            _ => Piece::Cover,
        };
        for across in -half_width..=half_width {
            design.set(if runs_across { (x + along, y + across) } else { (x + across, y + along) }, piece);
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

fn wall_in(design: &mut MapDesign) {
    let inside: Vec<_> =
        design.pieces().filter(|(_, piece)| !matches!(piece, Piece::Void | Piece::Wall)).collect();
    for ((x, y), _) in inside {
        for cell in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy))) {
            if design.get(cell) == Piece::Void {
                design.set(cell, Piece::Wall);
            }
        }
    }
}
