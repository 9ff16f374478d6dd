//! Macros for the names by which a game's commands and events point at things.

/// Declares ids, each a place in one of the game's lists.
#[macro_export]
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u8);

        impl $name {
            pub fn index(self) -> usize {
                self.0.into()
            }
        }
    )*};
}

/// Declares the `Side` of a game for two, in seat order.
#[macro_export]
macro_rules! two_sides {
    ($(#[$first_meta:meta])* $first:ident, $(#[$second_meta:meta])* $second:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum Side {
            $(#[$first_meta])*
            $first,
            $(#[$second_meta])*
            $second,
        }

        impl Side {
            /// In seat order.
            pub const BOTH: [Self; 2] = [Self::$first, Self::$second];

            pub fn of(seat: $crate::Seat) -> Option<Self> {
                Self::BOTH.get(seat.index()).copied()
            }

            pub fn seat(self) -> $crate::Seat {
                $crate::Seat(self as u8)
            }

            pub fn index(self) -> usize {
                self as usize
            }

            #[must_use]
            pub fn other(self) -> Self {
                Self::BOTH[1 - self.index()]
            }
        }
    };
}
