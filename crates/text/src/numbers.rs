//! Numbers, chances and their margins.

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use rangeband_coach::Rating;
use rangeband_core::Seat;

use crate::tr;

/// A value for a message, with exactly this many decimals. The language gives it its point or comma, and its plural.
pub fn decimals(value: f64, places: usize) -> FluentNumber {
    let options = FluentNumberOptions { minimum_fraction_digits: Some(places), ..Default::default() };
    FluentNumber::new(format!("{value:.places$}").parse().unwrap_or(value), options)
}

/// A number that stands alone.
pub fn number(number: impl Into<FluentNumber>) -> String {
    tr!("number", number = number.into())
}

/// A chance as a whole percentage, which reads 0 or 100 only when that is exact.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 1e-12 => tr!("percent-tiny"),
        100.0 if chance < 1.0 - 1e-12 => tr!("percent-huge"),
        rounded => tr!("percent", number = rounded),
    }
}

/// A margin in whole points of chance.
pub fn margin(margin: f64) -> String {
    tr!("margin", points = (margin * 100.0).round().max(1.0))
}

/// "58% ± 3".
pub fn estimate(rating: &Rating, seat: Seat) -> String {
    chance_and_margin(rating.chance(seat), rating.margin(seat))
}

pub fn chance_and_margin(chance: f64, its_margin: f64) -> String {
    tr!("estimate", chance = percent(chance), margin = margin(its_margin))
}
