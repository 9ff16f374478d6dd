//! Settings, which open over the menu or the table and take effect at once.

mod key_list;
mod panel;

use bevy::prelude::*;
use rangeband_mat::Canvas;
use rangeband_storage::settings::{self, SettingsError, SettingsFile};
use rangeband_text::{self as text, tr};
use rangeband_ui::Dialog;

use self::key_list::KeyList;
use crate::window::{Draw, FrameSet, Requests, SoundEffect, Speaker};

pub fn plugin(app: &mut App) {
    let error = SettingsFile::at_home().open().err();
    app.insert_resource(SettingsScreen { open: None, is_untold: error.is_some(), error })
        .add_systems(Draw, (show_settings, tell_error).chain().in_set(FrameSet::End));
}

#[derive(Resource)]
struct SettingsScreen {
    open: Option<KeyList>,
    /// What was wrong with the file when it was last read or written.
    error: Option<SettingsError>,
    is_untold: bool,
}

fn show_settings(
    canvas: Res<Canvas>,
    mut requests: ResMut<Requests>,
    mut screen: ResMut<SettingsScreen>,
    mut speaker: ResMut<Speaker>,
) {
    let screen = &mut *screen;
    if std::mem::take(&mut requests.settings) {
        screen.open.get_or_insert_default();
    }
    let Some(keys) = &mut screen.open else { return };
    let before = settings::in_force();
    let mut chosen = before.clone();
    let is_closed = panel::show(&canvas.ctx, &mut chosen, keys, screen.error.as_ref());
    if chosen != before {
        chosen.put_in_force();
        screen.error = SettingsFile::at_home().change(&before, &chosen).err();
        screen.is_untold = matches!(screen.error, Some(SettingsError::SetAside(..)));
        canvas.animate();
    }
    if chosen.volume != before.volume {
        speaker.play(SoundEffect::Dice);
    }
    if is_closed {
        screen.open = None;
        canvas.animate();
    }
}

fn tell_error(canvas: Res<Canvas>, mut screen: ResMut<SettingsScreen>) {
    let Some(text) = screen.error.as_ref().filter(|_| screen.is_untold).map(text::settings_error) else { return };
    if (Dialog { title: &tr!("settings-trouble"), text: &text, width: 640.0 }).tell(&canvas.ctx) {
        screen.is_untold = false;
        canvas.animate();
    }
}
