//! From the start of the process to the menu on the screen.

use std::time::Instant;

use crate::desktop::Desktop;

const STARTS: usize = 9;

pub fn measure() {
    let mut desktop = Desktop::new();
    let shaders = desktop.home().with_file_name("shaders");
    desktop.environment.push(("MESA_SHADER_CACHE_DIR", shaders.to_str().unwrap().into()));
    let first = seconds_to_the_menu(&mut desktop);
    let mut later = [(); STARTS].map(|()| seconds_to_the_menu(&mut desktop));
    later.sort_by(f64::total_cmp);
    println!(
        "The menu: {first:.2} s with no shaders cached, then {:.2} s (at worst {:.2})",
        later[STARTS / 2],
        later[STARTS - 1]
    );
}

fn seconds_to_the_menu(desktop: &mut Desktop) -> f64 {
    desktop.kill();
    let started = Instant::now();
    desktop.spawn(&[]);
    desktop.wait("the menu", |sight| sight.can_press("Solo"));
    // A frame is reported before it is rendered, so only the next one shows that it has been.
    let first = desktop.sight.frame;
    desktop.wait("the next frame", |sight| sight.frame > first || sight.resting);
    started.elapsed().as_secs_f64()
}
