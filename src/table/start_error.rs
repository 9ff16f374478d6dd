//! Telling the player that a game could not be opened.

use bevy::prelude::*;
use rangeband_core::Faults;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, tr};
use rangeband_ui::Dialog;

use super::GameStart;

/// Why a game could not be opened, until the player has read it.
#[derive(Resource, Default)]
pub struct StartError(pub Option<String>);

impl StartError {
    pub fn start_or_report(&mut self, commands: &mut Commands, start: Result<GameStart, Faults>) {
        match start {
            Ok(start) => commands.queue(start),
            Err(faults) => self.0 = Some(text::faults(&faults)),
        }
    }
}

pub(super) fn show_start_error(canvas: Res<Canvas>, mut start_error: ResMut<StartError>) {
    let Some(text) = &start_error.0 else { return };
    if (Dialog { title: &tr!("trouble-title"), text, width: 640.0 }).tell(&canvas.ctx) {
        start_error.0 = None;
        canvas.animate();
    }
}
