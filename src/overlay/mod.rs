//! The panels round the mat, and the parts that they are drawn with. Nothing here knows a game.

pub mod advice;
pub mod art;
pub mod beacon;
pub mod briefing;
pub mod button;
pub mod dialog;
pub mod dice_tray;
pub mod dock;
mod field;
pub mod file_chooser;
pub mod frame;
pub mod links;
pub mod log_panel;
pub mod odds;
pub mod paint;
pub mod scroll;
pub mod seats;
pub mod theme;
pub mod toast;
pub mod top_bar;

pub use button::Button;
pub use field::Field;
pub use frame::Frame;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((dice_tray::plugin, toast::plugin)).init_resource::<Frame>();
}
