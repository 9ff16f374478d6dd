//! The words for changing a manoeuvre, and for the templates that a card offers (X-L17, X-L20).

use serde::{Deserialize, Serialize};

/// How a card changes a revealed manoeuvre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DialTurn {
    OtherBank,
    OtherSpeed,
    SameColour,
    /// From a turn to the bank of that side and speed.
    ToBank,
    /// To another manoeuvre of that speed, which is then red whatever else changes it.
    SameSpeedInRed,
    /// This and those below can leave the dial. The manoeuvre keeps its colour, unless the word has one of its own.
    SpeedByOne,
    /// To a speed of 1, 3 or 5.
    OddSpeed,
    /// From a straight.
    ToKoiogran,
    /// From a turn, a bank or a Segnor's loop to a red Tallon roll along the same template.
    ToTallon,
    /// To a white stop.
    ToStop,
}

/// What the rest of an ability waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// The manoeuvre on the ship's dial, and all that it sets off.
    Manoeuvre,
    /// The stress of a manoeuvre, if a card has put that off.
    StressCheck,
}

/// A move along a template that is not its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OtherTemplate {
    /// A barrel roll action along a bank 1.
    BankedRoll,
    /// A barrel roll action along the straight 2.
    LongRoll,
    /// A boost action along a turn 1.
    TurningBoost,
    /// A decloak along a bank 2.
    BankedDecloak,
    /// A Segnor's loop along the turn of its speed.
    TightLoop,
}

/// The terms on which a ship has another template.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TemplateUse {
    May,
    /// It may, and then gains a stress token.
    ForStress,
    /// It no longer has the usual one.
    Must,
}
