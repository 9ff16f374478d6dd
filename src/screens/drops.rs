//! Files that are dropped on the window: squads, companies, scenarios and saves.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use rangeband_core::{Faults, is_save};
use rangeband_storage as storage;

use crate::scenarios;
use crate::table::{GameStart, Games, StartError};
use crate::window::{Draw, FrameSet, Screen};

/// This frame's files that no screen has taken yet.
#[derive(Resource, Default)]
pub struct Dropped(pub Vec<PathBuf>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Dropped>().add_systems(
        Draw,
        (gather.in_set(FrameSet::Begin), open_the_rest.in_set(FrameSet::End)).run_if(not(in_state(Screen::Table))),
    );
}

fn gather(mut drops: MessageReader<FileDragAndDrop>, mut dropped: ResMut<Dropped>) {
    dropped.0.extend(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    }));
}

fn open_the_rest(
    mut commands: Commands,
    games: Res<Games>,
    mut dropped: ResMut<Dropped>,
    mut start_error: ResMut<StartError>,
) {
    if let Some(file) = std::mem::take(&mut dropped.0).first() {
        start_error.start_or_report(&mut commands, start(&games, file));
    }
}

fn start(games: &Games, file: &Path) -> Result<GameStart, Faults> {
    if is_save(&storage::read_start(file)?.text) {
        games.open_save(file)
    } else {
        games.start_scenario(&scenarios::find(file)?, None)
    }
}
