//! How an ability names one ship, or some.

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::Test;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    /// The card's ship.
    #[default]
    You,
    /// The ship that was picked, or whose turn it is among [`Ships`].
    Chosen,
    /// The ship that the window is about.
    Subject,
    /// The second ship that the window is about.
    Other,
    Attacker,
    Defender,
    /// The ship that the card's own is docked with.
    Carrier,
    /// The ship that assigned this condition, if that is `linked`.
    Giver,
}

/// With nothing said, it is the card's own ship.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ships {
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Among,
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: Presence,
    /// The nearest band from the ship that they are `around`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nearest: Option<u8>,
    /// The farthest band from the ship that they are `around`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub range: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub around: Who,
    /// Each ship is [`Who::Chosen`] in these.
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Vec<Test>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Among {
    #[default]
    You,
    /// The side's other ships.
    Friends,
    /// All the side's ships.
    Own,
    Enemies,
    /// Every ship but the one that they are around.
    Others,
    All,
    Attacker,
    Defender,
    Carrier,
    Giver,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    OnTable,
    /// Yet to be deployed.
    Waiting,
    /// Docked with the card's ship.
    Docked,
    /// On the table, waiting or docked.
    InPlay,
    Destroyed,
    Escaped,
    /// In play, or escaped.
    Surviving,
}
