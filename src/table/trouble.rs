//! Telling the player that a game could not be opened.

use bevy::prelude::*;
use rangeband_core::Faults;

use super::Opening;
use crate::overlay::dialog::Dialog;
use crate::window::Canvas;
use crate::words::{self, say};

/// Why a game could not be opened, until the player has read it.
#[derive(Resource, Default)]
pub struct Trouble(pub Option<String>);

impl Trouble {
    pub fn open_or_tell(&mut self, commands: &mut Commands, opening: Result<Opening, Faults>) {
        match opening {
            Ok(opening) => commands.queue(opening),
            Err(faults) => self.0 = Some(words::faults(&faults)),
        }
    }
}

pub(super) fn show_trouble(canvas: Res<Canvas>, mut trouble: ResMut<Trouble>) {
    let Some(text) = &trouble.0 else { return };
    if (Dialog { title: &say!("trouble-title"), text, width: 640.0 }).tell(&canvas.ctx) {
        trouble.0 = None;
        canvas.animate();
    }
}
