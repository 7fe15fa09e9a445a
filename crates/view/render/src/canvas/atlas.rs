//! The layout of the atlas, the texture that sprites and text are drawn from. Pictures take its top rows, and text takes
//! the rest.

use glam::{Vec2, vec2};
use sim::wilds::Species;
use sim::{Upgrade, Weapon};
use strum::VariantArray;

use crate::art::field::field_texel;
use crate::art::{Icon, Sprite};
use crate::content::{self, Part};

/// The side of the atlas and of one picture in it, in texels.
pub const ATLAS_SIDE: usize = 2048;
pub const CELL_SIDE: usize = 96;
const CELLS_ACROSS: usize = ATLAS_SIDE / CELL_SIDE;

/// One picture in the atlas.
#[derive(Clone, Copy, PartialEq)]
pub enum Image {
    Sprite(Sprite),
    Icon(Icon),
    Weapon(Weapon),
    Upgrade(Upgrade),
    /// A crest, by its index in [`content::CRESTS`].
    Crest(usize),
    Monster(Species, Part),
}

/// The low and the high corner of the shape in a picture's `rgba`, each from -1 to 1.
pub(super) fn extent(rgba: &[u8]) -> [Vec2; 2] {
    let inside = rgba.chunks(4).enumerate().filter(|(_, texel)| texel[3] >= 120);
    let places = inside.map(|(index, _)| vec2((index % CELL_SIDE) as f32, (index / CELL_SIDE) as f32));
    let bounds = places
        .map(|place| [place, place + 1.0])
        .reduce(|[low, high], [from, to]| [low.min(from), high.max(to)]);
    bounds.unwrap_or_default().map(|texel| texel / CELL_SIDE as f32 * 2.0 - 1.0)
}

impl From<Sprite> for Image {
    fn from(sprite: Sprite) -> Self {
        Self::Sprite(sprite)
    }
}

impl From<Icon> for Image {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl From<Weapon> for Image {
    fn from(weapon: Weapon) -> Self {
        Self::Weapon(weapon)
    }
}

impl From<Upgrade> for Image {
    fn from(upgrade: Upgrade) -> Self {
        Self::Upgrade(upgrade)
    }
}

impl Image {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let sprites = Sprite::VARIANTS.iter().copied().map(Self::Sprite);
        let icons = Icon::VARIANTS.iter().copied().map(Self::Icon);
        let weapons = Weapon::VARIANTS.iter().copied().map(Self::Weapon);
        let upgrades = Upgrade::VARIANTS.iter().copied().map(Self::Upgrade);
        let crests = (0..content::CRESTS.len()).map(Self::Crest);
        let monsters = Species::VARIANTS
            .iter()
            .flat_map(|&species| Part::VARIANTS.iter().map(move |&part| Self::Monster(species, part)));
        sprites.chain(icons).chain(weapons).chain(upgrades).chain(crests).chain(monsters)
    }

    /// The first row of texels that no picture uses.
    pub(super) fn first_free_row() -> usize {
        Self::all().count().div_ceil(CELLS_ACROSS) * CELL_SIDE
    }

    pub(super) fn index(self) -> usize {
        const ICONS: usize = Sprite::VARIANTS.len();
        const WEAPONS: usize = ICONS + Icon::VARIANTS.len();
        const UPGRADES: usize = WEAPONS + Weapon::VARIANTS.len();
        const CRESTS: usize = UPGRADES + Upgrade::VARIANTS.len();
        const MONSTERS: usize = CRESTS + content::CRESTS.len();
        match self {
            Self::Monster(species, part) => {
                MONSTERS + species as usize * Part::VARIANTS.len() + part as usize
            }
            Self::Sprite(sprite) => sprite as usize,
            Self::Icon(icon) => ICONS + icon as usize,
            Self::Weapon(weapon) => WEAPONS + weapon as usize,
            Self::Upgrade(upgrade) => UPGRADES + upgrade as usize,
            Self::Crest(index) => CRESTS + index,
        }
    }

    pub(super) fn corner(self) -> (usize, usize) {
        let index = self.index();
        (index % CELLS_ACROSS * CELL_SIDE, index / CELLS_ACROSS * CELL_SIDE)
    }

    /// The atlas texel for a `place` in this picture, which runs from -1 to 1 each way. The result stays half a texel
    /// clear of the neighbouring pictures.
    pub(super) fn locate(self, place: Vec2) -> Vec2 {
        let (x, y) = self.corner();
        let inside = (place + 1.0) * 0.5 * CELL_SIDE as f32;
        vec2(x as f32, y as f32) + inside.clamp(Vec2::splat(0.5), Vec2::splat(CELL_SIDE as f32 - 0.5))
    }

    /// The texels at the corners of the middle of this picture, out to `reach` each way.
    pub(super) fn square(self, reach: f32) -> [Vec2; 4] {
        let low = self.locate(Vec2::splat(-reach));
        super::spanning(low, self.locate(Vec2::splat(reach)) - low)
    }

    pub(super) fn is_field(self) -> bool {
        match self {
            Self::Sprite(sprite) => sprite.is_field(),
            Self::Icon(_) | Self::Weapon(_) | Self::Upgrade(_) | Self::Crest(_) | Self::Monster(..) => true,
        }
    }

    /// Generates this picture's texels, as RGBA.
    pub(super) fn pixels(self) -> Vec<u8> {
        let texel = |index: usize| {
            let centre = vec2((index % CELL_SIDE) as f32, (index / CELL_SIDE) as f32) + 0.5;
            let place = centre / CELL_SIDE as f32 * 2.0 - 1.0;
            let (brightness, coverage) = match self {
                Self::Sprite(sprite) => sprite.texel(place),
                Self::Icon(icon) => (1.0, field_texel(icon.distance(place))),
                Self::Weapon(weapon) => (1.0, field_texel((content::weapon(weapon).shape)(place))),
                Self::Upgrade(upgrade) => (1.0, field_texel((content::upgrade(upgrade).shape)(place))),
                Self::Monster(species, part) => {
                    // A monster is darker toward its edge, so that it looks rounded.
                    let distance = content::anatomy(species, part, place);
                    (0.66 + 0.34 * (-distance / 0.14).clamp(0.0, 1.0).sqrt(), field_texel(distance))
                }
                Self::Crest(index) => (1.0, field_texel((content::CRESTS[index].shape)(place))),
            };
            [brightness, brightness, brightness, coverage].map(|part| (part * 255.0).round() as u8)
        };
        (0..CELL_SIDE * CELL_SIDE).flat_map(texel).collect()
    }
}
