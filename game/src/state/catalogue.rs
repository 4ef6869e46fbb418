//! Tables whose rows have names.

/// Declares an enum together with one row of facts for each variant, in the order of the
/// numbers that the original's files use for them.
macro_rules! catalogue {
    ($(#[$meta:meta])* pub enum $name:ident: $info:ident {
        $($variant:ident { $($facts:tt)* },)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = concat!(stringify!($variant), ".")] $variant,)*
        }

        impl $name {
            /// Every one, in the original's order.
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            const TABLE: [$info; Self::ALL.len()] = [$($info { $($facts)* }),*];

            /// The variant's name as it is written here.
            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$(stringify!($variant)),*];
                NAMES[self as usize]
            }

            pub(crate) fn info(self) -> &'static $info {
                static TABLE: [$info; $name::ALL.len()] = $name::TABLE;
                &TABLE[self as usize]
            }
        }
    };
}

pub(crate) use catalogue;
