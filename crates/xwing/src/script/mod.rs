//! The one language in which cards and missions are written, and its interpreter. `docs/reference/cards.md` describes it.
//!
//! Start at [`Ability`], which puts together a [`Window`], some [`Ships`], [`Test`]s, costs and [`Effect`]s. `evaluate`
//! answers tests, `run` carries effects out, `idle` says when one would do nothing, and `check` limits what a file may
//! say. None of them knows a card or a mission by name.

mod ability;
mod bombs;
mod change;
mod check;
mod control;
mod count;
mod dial_turns;
mod effect;
mod evaluate;
mod fight;
mod idle;
mod moves;
mod questions;
mod rule;
mod run;
mod scope;
mod ships;
mod test;
mod upgrades;
mod window;

pub use ability::{Abilities, Ability, Cost, ObjectReach, Objects, Once};
pub use change::{Change, DiceStep};
pub(crate) use check::{ScriptCheck, short_id};
pub use control::{Chooser, Juncture};
pub use effect::{Effect, FreeAction, Until};
pub(crate) use fight::{CardsUsed, Fight};
pub use moves::{DialTurn, Moment, OtherTemplate, TemplateUse};
pub use rule::{Ban, DropRule, Figure, Moves, Permit, Rule};
pub(crate) use run::Resolving;
pub(crate) use scope::{Cue, Detail, Scope};
pub use ships::{Among, Presence, Ships, Who};
pub use test::{Amount, Count, DamageCause, Test, WeaponKind};
pub use upgrades::{Upgrades, Which};
pub use window::Window;

/// For serde, so that a save leaves out what a file may leave out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For serde. A save takes a number with a point for a length, and refuses one as large as a limit on points may be.
pub(crate) fn write_number<S: serde::Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    let whole = *number as u32;
    if f64::from(whole) == *number { serializer.serialize_u32(whole) } else { serializer.serialize_f64(*number) }
}
