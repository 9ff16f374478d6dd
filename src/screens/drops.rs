//! Files that are dropped on the window: squads, companies, scenarios and saves.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use rangeband_core::{Faults, is_save};
use rangeband_storage as storage;

use crate::scenarios;
use crate::table::{Opening, Trouble};
use crate::window::{Draw, Pass, Screen};

/// This frame's files that no screen has taken yet.
#[derive(Resource, Default)]
pub struct Dropped(pub Vec<PathBuf>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Dropped>().add_systems(
        Draw,
        (gather.in_set(Pass::Begin), open_the_rest.in_set(Pass::End)).run_if(not(in_state(Screen::Table))),
    );
}

fn gather(mut drops: MessageReader<FileDragAndDrop>, mut dropped: ResMut<Dropped>) {
    dropped.0.extend(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    }));
}

fn open_the_rest(mut commands: Commands, mut dropped: ResMut<Dropped>, mut trouble: ResMut<Trouble>) {
    if let Some(file) = std::mem::take(&mut dropped.0).first() {
        trouble.open_or_tell(&mut commands, opening(file));
    }
}

fn opening(file: &Path) -> Result<Opening, Faults> {
    if is_save(&storage::read_start(file)?.text) {
        Opening::of_save(file)
    } else {
        Opening::of_scenario_file(&scenarios::find(file)?, None)
    }
}
