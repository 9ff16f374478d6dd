//! The gaps, margins and heights that screens are laid out with, in points of a 1600 × 900 window.

/// Between the lines of one thing.
pub const TINY: f32 = 4.0;
/// Between controls, and the usual gap.
pub const SMALL: f32 = 8.0;
/// Inside a panel that floats over the mat.
pub const SNUG: f32 = 10.0;
/// Between panels, and inside them.
pub const MEDIUM: f32 = 14.0;
/// Inside a dialog or a menu card.
pub const LARGE: f32 = 24.0;
/// Between the parts of a screen.
pub const HUGE: f32 = 40.0;

/// The height of a control in a list or a heading.
pub const COMPACT_CONTROL: f32 = 34.0;
/// The height of a control in a panel.
pub const PANEL_CONTROL: f32 = 40.0;
pub const CONTROL: f32 = 44.0;
/// The height of a screen's last row, and of a button with a note.
pub const TALL_CONTROL: f32 = 56.0;
