//! Turns a missing display or graphics driver, on which Bevy panics, into one plain line.

use std::panic::{self, AssertUnwindSafe};

use bevy::tasks::block_on;
use rangeband_text::tr;

pub fn check_driver() -> Result<(), String> {
    #[cfg(all(unix, not(target_os = "macos")))]
    x11rb::connect(None).map_err(|_| tr!("window-no-display"))?;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    block_on(instance.request_adapter(&Default::default())).map(drop).map_err(|_| tr!("window-no-driver"))
}

/// Runs the step that connects to the display. It can only be tried once, and Bevy offers no result for it.
pub fn needing_display(connect: impl FnOnce()) -> Result<(), String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let connected = panic::catch_unwind(AssertUnwindSafe(connect));
    panic::set_hook(usual);
    connected.map_err(|panic| {
        let detail = panic.downcast_ref::<String>().map_or("", |text| text.lines().next().unwrap_or_default());
        tr!("window-cannot-open", detail = detail)
    })
}
