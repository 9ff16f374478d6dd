//! Playing for the containers.

use rangeband_core::Level::{Quick, Strong};

use crate::scene::*;
use crate::*;

const ROW: [(f64, f64); 3] = [(210.0, 280.0), (455.0, 280.0), (700.0, 280.0)];

#[test]
fn the_smuggler_flies_to_a_container_and_keeps_its_action_for_the_theft() {
    // A Koiogran turn would give it a shot at the TIE behind it.
    let ships = [("rookiepilot", at(210.0, 560.0, 180.0)), ("academypilot", at(210.0, 850.0, 180.0))];
    let (start, [ship, _]) = planning(Scene::new(ships).containers(ROW));
    for level in [Quick, Strong] {
        let dials = plan(&start, Side::First, level, 0);
        let reason = Reason::Dial { purpose: Purpose::Reaches(A), sheds_stress: false };
        assert_eq!(start.motive(Side::First.seat(), &dials).reasons, [reason], "{level:?}");
    }
    for seed in 0..10 {
        let tried = Event::Acted { ship, action: theft(A), free: false };
        assert!(play_through(&mut start.clone(), 1, seed).contains(&tried), "seed {seed}");
    }
}

#[test]
fn a_smuggler_with_tracking_tokens_keeps_the_role() {
    let ships = [
        ("prototypepilot", at(210.0, 700.0, 180.0).carrying("smuggler", 1).carrying("tracking", 2)),
        ("goldsquadronpilot", at(455.0, 500.0, 180.0)),
        far_tie(),
    ];
    let (mut game, [holder, ..]) = planning(Scene::new(ships).containers(ROW));
    let events = play_through(&mut game, 1, 0);
    assert!(events.iter().all(|event| !matches!(event, Event::RolePassed { from: Some(from), .. } if *from == holder)));
}

#[test]
fn escorts_keep_beside_two_containers() {
    let escort = |x, y| ("academypilot", at(x, y, 0.0).carrying("escort", 1));
    let ships = [("rebeloperative", at(880.0, 60.0, 0.0)), escort(332.0, 242.0), escort(332.0, 196.0)];
    let (start, _) = planning(Scene::new(ships).containers(ROW));
    let events = (0..10).flat_map(|seed| play_through(&mut start.clone(), 3, seed));
    let escorts =
        events.map(|event| if let Event::ObjectMoved { advance, .. } = event { advance.helpers.len() } else { 0 });
    // Two escorts beside two containers for three rounds would make 120, and beside one each 60.
    let total: usize = escorts.sum();
    assert!(total >= 90, "{total}");
}

#[test]
fn the_empire_fires_at_the_smuggler_rather_than_its_twin() {
    for (nth, other) in [(0, 1), (1, 0)] {
        let rookie = |x, smuggler: bool| ("rookiepilot", at(x, 480.0, 0.0).carrying("smuggler", u8::from(smuggler)));
        let (mut play, ships) = start([rookie(370.0, other == 1), rookie(430.0, nth == 1), ("howlrunner", rebel())]);
        play.plan(&[]).until(attack_of(ships[2]));
        let attack = Command::Attack { weapon: Weapon::Primary, target: ships[nth] };
        assert_eq!(plan(&play.game, Side::Second, Quick, 0), [attack]);
    }
}

#[test]
fn the_empire_blocks_a_smuggler_that_has_one_way_to_a_container() {
    // Only a straight 4 reaches the first container.
    let ships = [
        ("rookiepilot", at(210.0, 600.0, 180.0).carrying("smuggler", 1).carrying("tracking", 3)),
        ("academypilot", at(390.0, 400.0, 270.0)),
    ];
    let (game, [smuggler, tie]) = planning(Scene::new(ships).containers(ROW));
    let needed = Size::Small.base(game.view(Viewer::Public).forecast(smuggler, straight(4)).unwrap().unblocked);
    for seed in 0..10 {
        let forecast = dialled(&game, tie, Quick, seed);
        assert!(Size::Small.base(forecast.flight.to).overlaps(&needed), "{forecast:?}");
    }
}
