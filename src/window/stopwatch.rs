//! Times each frame, for `benches/window`.
//!
//! When `RANGEBAND_STOPWATCH` names a file, each frame adds a line to it: the milliseconds that our own passes took,
//! and those of the whole update, with egui's tessellation, Bevy and Rapier. Neither counts the rendering.

use std::fs::File;
use std::io::Write;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Draw, FrameSet};

#[derive(Resource)]
struct Stopwatch {
    file: File,
    frame_began: Instant,
    passes_began: Instant,
    passes: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let Some(path) = std::env::var_os("RANGEBAND_STOPWATCH") else { return };
    let file = match File::options().create(true).append(true).open(&path) {
        Ok(file) => file,
        Err(error) => return error!("{}: {error}", path.display()),
    };
    let begin_frame = |mut watch: ResMut<Stopwatch>| watch.frame_began = Instant::now();
    let begin_passes = |mut watch: ResMut<Stopwatch>| watch.passes_began = Instant::now();
    let end_passes = |mut watch: ResMut<Stopwatch>| watch.passes = watch.passes_began.elapsed();
    let now = Instant::now();
    app.insert_resource(Stopwatch { file, frame_began: now, passes_began: now, passes: Duration::ZERO })
        .add_systems(First, begin_frame)
        .add_systems(Draw, (begin_passes.before(FrameSet::Begin), end_passes.after(FrameSet::End)))
        .add_systems(Last, end_frame.before(super::probe::Reporting));
}

fn end_frame(mut watch: ResMut<Stopwatch>) {
    let [passes, update] = [watch.passes, watch.frame_began.elapsed()].map(|time| time.as_secs_f64() * 1e3);
    if let Err(error) = watch.file.write_all(format!("{passes:.3} {update:.3}\n").as_bytes()) {
        error_once!("RANGEBAND_STOPWATCH: {error}");
    }
}
