//! The buttons that aim a boost or a barrel roll without a drag.

use egui_phosphor::regular as icon;
use rangeband_mat::Mat;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{Action, BarAction, Flank, OtherRoll, RollTemplate, ShipId, View};

use super::bearing_art;

pub type Shortcut = (Button, Action);

/// Every boost if this is a boost, and else every roll.
pub fn ways_like(view: &View, ship: ShipId, like: Action) -> impl Iterator<Item = Action> + use<> {
    view.shift_ways(ship, if like.flank().is_some() { BarAction::BarrelRoll } else { BarAction::Boost }).into_iter()
}

/// `None` for the usual one.
fn template(roll: Action) -> Option<RollTemplate> {
    if let Action::OtherRoll(roll) = roll { Some(roll.template) } else { None }
}

fn to_flank(roll: Action, flank: Flank) -> Action {
    match roll {
        Action::BarrelRoll { offset, .. } => Action::BarrelRoll { flank, offset },
        Action::OtherRoll(roll) => Action::OtherRoll(OtherRoll { flank, ..roll }),
        other => other,
    }
}

/// Points this far clockwise from the ship's heading, as it is on the screen: its left is not always the player's.
fn arrow(view: &View, mat: &Mat, ship: ShipId, degrees: f64) -> &'static str {
    use icon::*;
    let arrows = [
        ARROW_UP,
        ARROW_UP_RIGHT,
        ARROW_RIGHT,
        ARROW_DOWN_RIGHT,
        ARROW_DOWN,
        ARROW_DOWN_LEFT,
        ARROW_LEFT,
        ARROW_UP_LEFT,
    ];
    let radians = mat.turn(view[ship].pose.map_or(0.0, |pose| pose.heading) + degrees);
    arrows[(radians.to_degrees() / 45.0).round().rem_euclid(8.0) as usize]
}

/// The bearings of a boost. For a roll they are its flanks, and then its templates if it has several.
pub fn directions(view: &View, mat: &Mat, ship: ShipId, aimed: Action) -> Vec<Shortcut> {
    let button = |id, degrees| Button::new(tr!(id)).icon(arrow(view, mat, ship, degrees));
    let Some(flank) = aimed.flank() else {
        let boost = |way| {
            let Action::Boost(bearing) = way else { return None };
            Some((Button::new(tr!(&format!("xw-boost-{bearing:?}").to_lowercase())).art(bearing_art(bearing)), way))
        };
        return ways_like(view, ship, aimed).filter_map(boost).collect();
    };
    let flanks = [("xw-roll-left", -90.0, Flank::Left), ("xw-roll-right", 90.0, Flank::Right)];
    let mut all = Vec::from(flanks.map(|(id, degrees, flank)| (button(id, degrees), to_flank(aimed, flank))));
    let ways = Vec::from_iter(ways_like(view, ship, aimed).filter(|way| way.flank() == Some(flank)));
    for &way in ways.iter().filter(|_| ways.len() > 1) {
        let (id, degrees) = match template(way) {
            None => ("xw-roll-plain", 90.0),
            Some(RollTemplate::Long) => ("xw-roll-long", 90.0),
            Some(RollTemplate::Forward) => ("xw-roll-curve-forward", 45.0),
            Some(RollTemplate::Backward) => ("xw-roll-curve-back", 135.0),
        };
        let degrees = if flank == Flank::Left { -degrees } else { degrees };
        all.push((button(id, degrees), if template(way) == template(aimed) { aimed } else { way }));
    }
    all
}

/// The directions, and the two ends of a roll's slide. Each gives the nearest legal move, if there is one.
pub fn shortcuts(view: &View, mat: &Mat, ship: ShipId, aimed: Action) -> Vec<Shortcut> {
    let mut all = directions(view, mat, ship, aimed);
    if aimed.flank().is_some() {
        let ends = [("xw-roll-back", 180.0), ("xw-roll-forward", 0.0)];
        let buttons = ends.map(|(id, degrees)| Button::new(tr!(id)).icon(arrow(view, mat, ship, degrees)));
        let after_flanks = Flank::BOTH.len();
        all.splice(after_flanks..after_flanks, buttons.into_iter().zip(view.shift_ends(ship, aimed)));
    }
    for (_, way) in &mut all {
        if let Some(blocked) = view.reposition(ship, *way).filter(|it| it.barred.is_some()) {
            *way = view.shift_towards(ship, *way, blocked.flight.to.centre());
        }
    }
    all
}
