//! The game's own keys.

use rangeband_storage::settings::{Control, Group};

const GROUP: Group = Group::Game { title: "sa-menu-title", has_mat_controls: false };

pub const LAY_A: Control = Control::new(GROUP, "lay-a", "A");
pub const LAY_B: Control = Control::new(GROUP, "lay-b", "B");
pub const LAY_C: Control = Control::new(GROUP, "lay-c", "C");
pub const LAY_BOTS: Control = Control::new(GROUP, "lay-bots", "R");
pub const HEROIC_MOVE: Control = Control::new(GROUP, "heroic-move", "M");
pub const NEXT_SLOT: Control = Control::new(GROUP, "next-slot", "Space");
pub const TURN_CARD: Control = Control::new(GROUP, "turn-card", "T");
pub const PAUSE: Control = Control::new(GROUP, "pause", "P");

pub const ALL: &[Control] = &[LAY_A, LAY_B, LAY_C, LAY_BOTS, HEROIC_MOVE, NEXT_SLOT, TURN_CARD, PAUSE];
