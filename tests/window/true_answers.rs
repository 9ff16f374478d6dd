//! What the window says is what it will do.

use crate::desktop::Desktop;
use crate::saved_games::{put, sample};
use crate::space_alert::assert_shows;

#[test]
fn the_dogfight_has_its_own_squads_and_its_own_set_ups() {
    let mut desktop = Desktop::new();
    put(&desktop, "setups/mission.ron", &sample("den-of-thieves-set-up"));
    desktop.start(&[]);
    ["Practise set-up", "Open the lab"].into_iter().for_each(|label| desktop.click(label));
    desktop.wait("the mission's set-up", |sight| sight.has("Left ambush"));
    desktop.start(&[]);
    ["Practise set-up", "Dogfight", "Open the lab"].into_iter().for_each(|label| desktop.click(label));
    desktop.play_until("Drag one asteroid");
    desktop.await_label("Save this one");
    assert!(!desktop.sight.has("Left ambush"));
    assert_shows(&desktop, "Garven Dreis");
}

#[test]
fn the_gold_button_takes_the_boost_that_the_ghost_shows() {
    let mut desktop = crate::den_of_thieves::new_game();
    desktop.play_until("Choose an action for Alpha Squadron Pilot");
    desktop.click("Boost");
    desktop.point(desktop.widget("Right").centre());
    let gold = desktop.sight.labels().into_iter().find(|label| label.starts_with("Boost ")).unwrap().to_lowercase();
    assert!(gold.contains("right"), "{gold}");
}
