//! Fixed-point vectors and integer angles. Every product is taken in 64 bits and rounded toward zero, so nothing
//! wraps and left behaves exactly like right.

use std::ops::{Add, AddAssign, Neg, Sub};

use bytemuck::{Pod, Zeroable};

/// A length in tiles, or a plain factor.
pub type Fx = fixed::types::I16F16;

/// The product of two [`Fx`], with 32 fractional bits. Squared lengths and dot products have this type.
pub type Wide = i64;

const ONE: i64 = Fx::ONE.to_bits() as i64;

/// The raw bits of `value`, in a type that is wide enough to multiply in.
pub const fn wide(value: Fx) -> i64 {
    value.to_bits() as i64
}

pub const fn squared(value: Fx) -> Wide {
    wide(value) * wide(value)
}

/// `value * numerator / denominator`.
pub const fn ratio(value: Fx, numerator: i64, denominator: i64) -> Fx {
    Fx::from_bits((wide(value) * numerator / denominator) as i32)
}

pub const fn times(a: Fx, b: Fx) -> Fx {
    ratio(a, wide(b), ONE)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Vec2 {
    pub x: Fx,
    pub y: Fx,
}

impl Vec2 {
    pub const ZERO: Self = Self::new(Fx::ZERO, Fx::ZERO);

    pub const fn new(x: Fx, y: Fx) -> Self {
        Self { x, y }
    }

    pub fn scaled(self, factor: Fx) -> Self {
        Self::new(times(self.x, factor), times(self.y, factor))
    }

    pub fn ratio(self, numerator: i64, denominator: i64) -> Self {
        Self::new(ratio(self.x, numerator, denominator), ratio(self.y, numerator, denominator))
    }

    pub fn dot(self, other: Self) -> Wide {
        wide(self.x) * wide(other.x) + wide(self.y) * wide(other.y)
    }

    pub fn cross(self, other: Self) -> Wide {
        wide(self.x) * wide(other.y) - wide(self.y) * wide(other.x)
    }

    pub fn length_squared(self) -> Wide {
        self.dot(self)
    }

    pub fn length(self) -> Fx {
        Fx::from_bits(self.length_squared().isqrt() as i32)
    }

    pub fn is_within(self, distance: Fx) -> bool {
        self.length_squared() <= squared(distance)
    }

    /// The vector with this direction and the given `length`. The zero vector stays zero.
    pub fn with_length(self, length: Fx) -> Self {
        match wide(self.length()) {
            0 => Self::ZERO,
            current => self.ratio(wide(length), current),
        }
    }

    pub fn at_most(self, length: Fx) -> Self {
        if self.is_within(length) { self } else { self.with_length(length) }
    }

    /// The vector turned by a quarter turn.
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The vector after a bounce off a surface whose unit normal is `normal`.
    pub fn bounced(self, normal: Self) -> Self {
        self - normal.ratio(2 * (self.dot(normal) / ONE), ONE)
    }

    /// How far along `path`, from 0 to 1, a point that starts at `self` first comes within `radius` of the
    /// origin.
    pub fn enters_circle(self, path: Self, radius: Fx) -> Option<Fx> {
        if self.is_within(radius) {
            return Some(Fx::ZERO);
        }
        if self.dot(path) >= 0 {
            return None;
        }
        let length = wide(path.length());
        let (ahead, aside) = (-self.dot(path) / length, self.cross(path) / length);
        let half_chord_squared = squared(radius) - aside * aside;
        if ahead <= 0 || half_chord_squared < 0 {
            return None;
        }
        let distance = (ahead - half_chord_squared.isqrt()).max(0);
        (distance <= length).then(|| ratio(Fx::ONE, distance, length))
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// A direction in [`Angle::STEPS`] steps. 0 points along +x, and a quarter turn along +y, which is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Angle(u16);

const QUARTER: usize = Angle::STEPS as usize / 4;

/// The first quadrant of the sine, from its Taylor series in integers.
static SINE: [Fx; QUARTER + 1] = {
    const SCALE: i128 = 1 << 40;
    const HALF_PI: i128 = 1_727_108_826_179;
    let mut table = [Fx::ZERO; QUARTER + 1];
    let mut step = 0;
    while step <= QUARTER {
        let x = HALF_PI * step as i128 / QUARTER as i128;
        let (mut sum, mut term, mut power) = (0, x, 1);
        while term != 0 {
            sum += term;
            term = -term * x / SCALE * x / SCALE / ((power + 1) * (power + 2));
            power += 2;
        }
        table[step] = Fx::from_bits(((sum + (1 << 23)) >> 24) as i32);
        step += 1;
    }
    table
};

impl Angle {
    pub const STEPS: i32 = 2048;

    pub const fn new(steps: i32) -> Self {
        Self(steps.rem_euclid(Self::STEPS) as u16)
    }

    /// How many steps make `degrees`.
    pub const fn steps_in(degrees: i32) -> i32 {
        degrees * Self::STEPS / 360
    }

    pub const fn steps(self) -> i32 {
        self.0 as i32 % Self::STEPS
    }

    pub const fn turned(self, steps: i32) -> Self {
        Self::new(self.steps() + steps)
    }

    /// The shortest signed turn that leads to `other`.
    pub const fn steps_to(self, other: Self) -> i32 {
        (other.steps() - self.steps() + Self::STEPS / 2).rem_euclid(Self::STEPS) - Self::STEPS / 2
    }

    pub fn unit(self) -> Vec2 {
        let (quadrant, rest) = (self.steps() as usize / QUARTER, self.steps() as usize % QUARTER);
        let (sine, cosine) = (SINE[rest], SINE[QUARTER - rest]);
        match quadrant {
            0 => Vec2::new(cosine, sine),
            1 => Vec2::new(-sine, cosine),
            2 => Vec2::new(-cosine, -sine),
            _ => Vec2::new(sine, -cosine),
        }
    }

    /// The direction of `vector`, to within a step.
    pub fn of(vector: Vec2) -> Self {
        let (x, y) = (wide(vector.x).abs(), wide(vector.y).abs());
        let falls_short = |step: usize| wide(SINE[step]) * x < wide(SINE[QUARTER - step]) * y;
        // This binary search has a fixed length, so that the compiler unrolls it.
        let mut low = 0;
        for halvings in 1..QUARTER.ilog2() + 1 {
            let stride = QUARTER >> halvings;
            if falls_short(low + stride - 1) {
                low += stride;
            }
        }
        low += usize::from(falls_short(low));
        let upper = if vector.x < 0 { Self::STEPS / 2 - low as i32 } else { low as i32 };
        Self::new(if vector.y < 0 { -upper } else { upper })
    }

    /// Whether `offset` lies within `half_angle` steps of this direction.
    pub fn faces(self, offset: Vec2, half_angle: i32) -> bool {
        offset.dot(self.unit()) >= wide(offset.length()) * wide(Self::new(half_angle).unit().x)
    }
}
