//! The processor time that each screen takes while nobody touches it.

use std::time::Duration;

use crate::desktop::Desktop;
use crate::{sample_save, usage};

const SETTLING: Duration = Duration::from_secs(1);
const WATCHED: Duration = Duration::from_secs(5);

pub fn measure() {
    let mut desktop = Desktop::new();
    println!("Share of one core while idle");
    desktop.start(&[]);
    watch(&mut desktop, "menu");
    for screen in ["Load", "Scenarios", "Rules", "Settings"] {
        desktop.click(screen);
        watch(&mut desktop, screen);
        desktop.key("Escape");
    }
    desktop.click("Free table");
    watch(&mut desktop, "free table");

    for (card, game) in ["Den of Thieves", "Space Alert", "Prisoners"].into_iter().enumerate() {
        for way in ["Hot-seat", "Practise set-up", "Learn"] {
            desktop.start(&[]);
            desktop.choose_on_card(card, way);
            watch(&mut desktop, &format!("{game}: {way}"));
            if way != "Learn" {
                desktop.key("Return");
                watch(&mut desktop, &format!("{game}: {way}, at the table"));
            }
        }
    }
    for (card, builder) in [(0, "New squad"), (2, "New company")] {
        desktop.start(&[]);
        desktop.choose_on_card(card, "Solo");
        desktop.click(builder);
        watch(&mut desktop, builder);
    }

    let copy = desktop.home().with_file_name("game.ron");
    for game in ["den-of-thieves", "space-alert", "prisoners"] {
        std::fs::copy(sample_save(&format!("{game}-finished")), &copy).unwrap();
        for screen in ["Replay this game", "Review"] {
            desktop.start(&["open", "game.ron"]);
            if screen != "Review" {
                watch(&mut desktop, &format!("{game}: result"));
            }
            if desktop.sight.can_press(screen) {
                desktop.click(screen);
                watch(&mut desktop, &format!("{game}: {screen}"));
            }
        }
    }
    for save in ["den-of-thieves-planning", "space-alert-planning", "prisoners-bidding"] {
        std::fs::copy(sample_save(save), &copy).unwrap();
        desktop.start(&["open", "game.ron"]);
        watch(&mut desktop, &format!("{save}: curtain"));
        desktop.key("Return");
        watch(&mut desktop, save);
    }
    desktop.start(&["play", "space-alert", "--seed", "1", "--players", "person,quick,quick,quick"]);
    desktop.click("Start the soundtrack");
    println!(
        "{:<48} {:5.1}%",
        "Space Alert's first minute, the clock running",
        share(&desktop, Duration::from_secs(60))
    );
}

/// The coach's jobs and passing messages end by themselves, so a busy screen is given some time to fall still.
pub fn watch(desktop: &mut Desktop, screen: &str) {
    let busy_for = (0..60).take_while(|_| share(desktop, SETTLING) > 10.0).count();
    println!("{screen:<48} {:5.1}%, after {busy_for} s of work", share(desktop, WATCHED));
    desktop.glance();
}

/// Of one core, as a percentage.
fn share(desktop: &Desktop, time: Duration) -> f64 {
    let before = usage::processor_seconds(desktop);
    std::thread::sleep(time);
    (usage::processor_seconds(desktop) - before) / time.as_secs_f64() * 100.0
}
