//! The game's own keys.

use rangeband_storage::settings::{Control, Group};

const GROUP: Group = Group::Game { title: "free-title", has_mat_controls: true };

pub const SELECT_ALL: Control = Control::new(GROUP, "select-all", "Ctrl+A");
pub const DUPLICATE: Control = Control::new(GROUP, "duplicate", "Ctrl+D");
pub const LOCK: Control = Control::new(GROUP, "lock", "L");
pub const LABEL: Control = Control::new(GROUP, "label", "F2");
pub const REMOVE: Control = Control::new(GROUP, "remove", "Delete");

pub const ALL: &[Control] = &[SELECT_ALL, DUPLICATE, LOCK, LABEL, REMOVE];
