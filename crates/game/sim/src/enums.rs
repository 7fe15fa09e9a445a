//! Macros for enums that are stored in the [`crate::World`] as one byte, where every bit pattern must be legal.

/// Declares such an enum, with the list of its variants.
#[macro_export]
macro_rules! byte_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        pub enum $name { $($(#[$doc])* $variant),+ }

        impl $name {
            #[allow(dead_code, reason = "not every enum is listed")]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// A byte that names no variant reads as the first.
            #[allow(dead_code, reason = "not every enum is stored")]
            #[inline]
            pub fn from_byte(byte: u8) -> Self {
                match byte {
                    $(_ if byte == Self::$variant as u8 => Self::$variant,)+
                    _ => Self::ALL[0],
                }
            }
        }
    };
}

/// Declares a kind of content as a table. Each row is a variant and its numbers, so none can lack them.
macro_rules! table {
    ($(#[$meta:meta])* $name:ident: $row:ty { $($(#[$doc:meta])* $variant:ident => $tuning:expr),+ $(,)? }) => {
        $crate::byte_enum! { $(#[$meta])* $name { $($(#[$doc])* $variant),+ } }

        impl $name {
            #[inline]
            pub const fn tuning(self) -> &'static $row {
                const ROWS: &[$row] = &[$($tuning),+];
                &ROWS[self as usize]
            }
        }
    };
}
pub(crate) use table;

/// Gives each variant of such an enum the name that files and commands know it by. The names are written out, so that
/// renaming a variant cannot lose what players have stored.
macro_rules! keys {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $key:literal),+ $(,)? }) => {
        impl $name {
            $(#[$doc])*
            pub const fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),+ }
            }

            /// In either case, and with any spaces round it.
            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.key().eq_ignore_ascii_case(key.trim()))
            }
        }
    };
}
pub(crate) use keys;

/// Declares a set of the variants of such an enum, as one bit for each.
macro_rules! set {
    ($(#[$meta:meta])* $name:ident of $item:ident) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(transparent)]
        pub struct $name(u32);

        const _: () = assert!($item::ALL.len() <= u32::BITS as usize, "each needs a bit");

        impl $name {
            pub const NONE: Self = Self(0);

            pub fn has(self, item: $item) -> bool {
                self.0 & 1 << item as u8 != 0
            }

            pub fn with(self, item: $item, is_on: bool) -> Self {
                Self(self.0 & !(1 << item as u8) | u32::from(is_on) << item as u8)
            }

            pub fn iter(self) -> impl Iterator<Item = $item> + Clone {
                $item::ALL.iter().copied().filter(move |&item| self.has(item))
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, |set, item| set.with(item, true))
            }
        }
    };
}
pub(crate) use set;
