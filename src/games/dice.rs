//! The dice that more than one game rolls, as the picture of each side.

use rangeband_text::{DieFace, tr};

macro_rules! sides {
    ($die:literal: $($face:literal)*) => { &[$(concat!($die, $face)),*] };
}

pub const ATTACK: &[&str] = sides!("xwing/die-attack-": "hit" "hit" "hit" "crit" "focus" "focus" "blank" "blank");
pub const DEFENCE: &[&str] =
    sides!("xwing/die-defence-": "evade" "evade" "evade" "focus" "focus" "blank" "blank" "blank");
pub const SIX: &[&str] = sides!("prisoners/die-": "1" "2" "3" "4" "5" "6");

/// The side of [`ATTACK`] or [`DEFENCE`] with a symbol such as `hit`.
/// A damaged save may name one that the die lacks, which shows as a blank.
pub fn showing(die: &[&'static str], symbol: &str) -> DieFace {
    let art = die.iter().find(|art| art.ends_with(symbol)).or(die.last());
    DieFace { art: art.copied().unwrap_or_default(), name: tr!("xwing-name-face", face = symbol) }
}
