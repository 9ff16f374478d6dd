//! The system's own file dialog.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Mutex, OnceLock, PoisonError};

use egui::Context;

static EXISTS: OnceLock<bool> = OnceLock::new();

/// Finds out, in the background, whether there is one. Until then, and without this, paths are typed.
pub fn look_for_system_dialog() {
    std::thread::spawn(|| EXISTS.get_or_init(probe));
}

pub fn exists() -> bool {
    EXISTS.get() == Some(&true)
}

/// rfd answers a missing portal as it does Cancel, so the portal is asked first.
#[cfg(all(unix, not(target_os = "macos")))]
fn probe() -> bool {
    let version = async {
        let bus = zbus::Connection::session().await?;
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.FileChooser")
            .await?
            .get_property::<u32>("version")
            .await
    };
    pollster::block_on(version).is_ok()
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn probe() -> bool {
    true
}

/// A dialog that is open on a thread of its own, so that the window goes on drawing.
pub struct SystemDialog(Mutex<Receiver<Option<PathBuf>>>);

impl SystemDialog {
    pub fn open(ctx: &Context, ask: impl FnOnce() -> Option<PathBuf> + Send + 'static) -> Self {
        let ((sender, answer), ctx) = (mpsc::channel(), ctx.clone());
        std::thread::spawn(move || {
            _ = sender.send(ask());
            ctx.request_repaint();
        });
        Self(Mutex::new(answer))
    }

    /// `Some` once it is closed, with the path unless it was cancelled.
    pub fn answer(&mut self) -> Option<Option<PathBuf>> {
        match self.0.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            Err(TryRecvError::Empty) => None,
            answer => Some(answer.unwrap_or_default()),
        }
    }
}
