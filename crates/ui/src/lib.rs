//! The theme and the widgets, on egui's own layout, focus and accessibility. The crate knows no Bevy and no game.
//!
//! A screen is a function that takes a `Ui` and gives back what the player asked for, so `egui_kittest` can click it.
//! It adds [`Text`], [`Button`] and the other widgets, in [`Panel`]s and [`Card`]s, with the sizes in [`space`].

pub mod art;
mod button;
pub mod clicks;
mod containers;
mod dialog;
mod field;
mod file_chooser;
pub mod floating;
pub mod focus;
pub mod keys;
mod label;
pub mod layout;
pub mod links;
mod meter;
pub mod paint;
mod picture;
pub mod scroll;
pub mod space;
mod system_dialog;
pub mod theme;
pub mod tutorial_targets;

pub use button::{Button, clickable};
pub use containers::{Card, Panel};
pub use dialog::{Dialog, NameDialog};
pub use field::Field;
pub use file_chooser::FileChooser;
pub use label::Text;
pub use meter::Meter;
pub use paint::Chip;
pub use picture::{Icon, Picture};
pub use system_dialog::look_for_system_dialog;

/// Gives a context our fonts, colours and keyboard. The fonts can be used from its next frame.
pub fn install(ctx: &egui::Context) {
    theme::install(ctx);
    ctx.add_plugin(focus::Keyboard::default());
}
