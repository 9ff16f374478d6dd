//! Noticing that the player's files have changed, without drawing a frame to find out.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use rangeband_mat::Canvas;
use rangeband_storage as storage;

use crate::scenarios;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Resource)]
pub struct Watch {
    pub folders: Vec<&'static str>,
    changes: Arc<AtomicU64>,
}

impl Default for Watch {
    fn default() -> Self {
        Self { folders: vec![scenarios::FOLDER], changes: Arc::default() }
    }
}

impl Watch {
    /// Whether the folders have changed since the last call with this `seen`. The first call says that they have.
    pub fn has_news(&self, seen: &mut Option<u64>) -> bool {
        let now = Some(self.changes.load(Ordering::Relaxed));
        std::mem::replace(seen, now) != now
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Watch>().add_systems(PostStartup, keep_watch);
}

fn keep_watch(canvas: Res<Canvas>, watch: Res<Watch>) {
    let (ctx, folders, changes) = (canvas.ctx.clone(), watch.folders.clone(), watch.changes.clone());
    let mut last = look(&folders);
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(INTERVAL);
            let now = look(&folders);
            if now != last {
                last = now;
                changes.fetch_add(1, Ordering::Relaxed);
                ctx.request_repaint();
            }
        }
    });
}

fn look(folders: &[&str]) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
    let stamp = |path: PathBuf| {
        let stamp = path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
        (path, stamp)
    };
    folders.iter().flat_map(|folder| storage::files_in(folder, &["ron", "json", "xws"])).map(stamp).collect()
}
