//! The numbers that a scenario may change, and their printed values.

use rangeband_geometry::Rect;
use serde::{Deserialize, Serialize};

/// In millimetres. The Imperial edge is `y = 0`, and the Rebel edge is `y = depth`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub width: f64,
    pub depth: f64,
}

impl Table {
    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.depth)
    }
}

impl Default for Table {
    fn default() -> Self {
        Self { width: 914.4, depth: 914.4 }
    }
}

/// The numbers of the standard game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dogfight {
    /// The most that a squad may cost.
    pub points: u32,
    /// After this many, the side that has destroyed more wins.
    pub rounds: u16,
    /// How far a side's zone reaches from its edge, in millimetres.
    pub depth: f64,
}

impl Default for Dogfight {
    fn default() -> Self {
        Self { points: 100, rounds: 20, depth: 100.0 }
    }
}

/// The numbers of Den of Thieves. Any that a file leaves out are the printed ones. Lengths are in millimetres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mission {
    /// The most that a squad may cost.
    pub points: u32,
    pub containers: u8,
    /// A container's speed with no escort near it, with one, and so on. The last serves for any more.
    pub speeds: Vec<u8>,
    pub escorts: u8,
    pub escort_range: u8,
    pub steal_range: u8,
    pub steal_attack_dice: u8,
    pub steal_defence_dice: u8,
    pub stolen_to_win: u8,
    pub escaped_to_win: u8,
    /// How far the Imperial zone reaches from the Imperial edge.
    pub imperial_depth: f64,
    /// Imperial ships and containers start more than this from a neutral edge.
    pub neutral_margin: f64,
    /// Containers start more than this apart.
    pub container_gap: f64,
    /// How far the Rebel zone reaches from each of its three edges.
    pub rebel_depth: f64,
    /// Rebel ships start more than this from every container.
    pub rebel_keep_out: f64,
}

impl Default for Mission {
    fn default() -> Self {
        Self {
            points: 100,
            containers: 3,
            speeds: vec![2, 3, 4],
            escorts: 2,
            escort_range: 1,
            steal_range: 1,
            steal_attack_dice: 3,
            steal_defence_dice: 3,
            stolen_to_win: 2,
            escaped_to_win: 2,
            imperial_depth: 300.0,
            neutral_margin: 100.0,
            container_gap: 200.0,
            rebel_depth: 100.0,
            rebel_keep_out: 200.0,
        }
    }
}
