//! Barrel rolls and boosts: a ghost that is dragged along their limits.

use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_xwing::{Action, Bearing, Flank, Reposition, ShipId, Side, View, Weapon, XWing};

use super::{Ask, Desk, Dock, bearing_art, clicked, grid_height, hovered};
use crate::games::xwing::window::bombs;
use crate::games::xwing::window::preview::Ghost;
use crate::games::xwing::words;
use crate::log::{Narrator, Reason};
use crate::mat::Hand;
use crate::overlay::Button;
use crate::words::say;

fn foresee(view: &View, ship: ShipId, action: Action) -> Option<Reposition> {
    match action {
        Action::BarrelRoll { flank, offset } => view.barrel_roll(ship, flank, offset),
        Action::Boost(bearing) => view.boost(ship, bearing),
        _ => None,
    }
}

/// The legal roll on that flank that is nearest to an offset. With none, the barred one, which can say why.
fn nearest_roll(view: &View, ship: ShipId, flank: Flank, wanted: f64) -> Action {
    let offsets = view.roll_intervals(ship, flank).into_iter().map(|(from, to)| wanted.max(from).min(to));
    let offset = offsets.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
    Action::BarrelRoll { flank, offset: offset.unwrap_or(0.0) }
}

/// The legal move of the same kind that ends nearest to a spot.
fn nearest_to(view: &View, ship: ShipId, like: Action, spot: Point) -> Option<Action> {
    let ahead = view[ship].pose?.to_local(spot).y;
    let ways = match like {
        Action::Boost(_) => Bearing::BOOSTS.map(Action::Boost).to_vec(),
        _ => Flank::BOTH.map(|flank| nearest_roll(view, ship, flank, (ahead * 10.0).round() / 10.0)).to_vec(),
    };
    let ends = ways
        .into_iter()
        .filter_map(|way| Some((way, foresee(view, ship, way).filter(|it| it.barred.is_none())?.flight.to)));
    ends.min_by(|a, b| a.1.centre().distance(spot).total_cmp(&b.1.centre().distance(spot))).map(|(way, _)| way)
}

fn shortcuts(view: &View, ship: ShipId, aimed: Action) -> Vec<(Button, Action)> {
    let Action::BarrelRoll { flank, offset } = aimed else {
        let boost = |bearing| {
            (
                Button::new(say!(&format!("xw-boost-{bearing:?}").to_lowercase())).art(bearing_art(bearing)),
                Action::Boost(bearing),
            )
        };
        return Bearing::BOOSTS.map(boost).into();
    };
    let limit = view[ship].size().roll_limit();
    let heading = view[ship].pose.map_or(0.0, |pose| pose.heading);
    let rolls = [
        ("xw-roll-left", -90.0, Flank::Left, offset),
        ("xw-roll-right", 90.0, Flank::Right, offset),
        ("xw-roll-back", 180.0, flank, -limit),
        ("xw-roll-forward", 0.0, flank, limit),
    ];
    let button = |id, turn| Button::new(say!(id)).icon(arrow(heading + turn));
    rolls.map(|(id, turn, flank, offset)| (button(id, turn), nearest_roll(view, ship, flank, offset))).into()
}

/// Points as a heading does on the mat, where 0 is down: a ship's left is not always the player's.
fn arrow(heading: f64) -> &'static str {
    use icon::*;
    let arrows = [
        ARROW_DOWN,
        ARROW_DOWN_LEFT,
        ARROW_LEFT,
        ARROW_UP_LEFT,
        ARROW_UP,
        ARROW_UP_RIGHT,
        ARROW_RIGHT,
        ARROW_DOWN_RIGHT,
    ];
    arrows[(heading / 45.0).round().rem_euclid(8.0) as usize]
}

/// Gives the move that the ghost shows, and why that is barred if it is.
pub(super) fn aim(
    desk: &mut Desk,
    hand: &mut Hand,
    side: Side,
    ship: ShipId,
    aimed: &mut Action,
) -> (Dock, Action, Option<Reason>) {
    let (view, rolling) = (desk.view().clone(), matches!(aimed, Action::BarrelRoll { .. }));
    let held = hand.carried.iter().chain(&hand.dropped).map(|(_, pose)| pose.centre()).next();
    let spot = held.or(hand.pointer.filter(|_| hand.clicked_mat() && hand.clicked.is_none()));
    *aimed = spot.and_then(|spot| nearest_to(&view, ship, *aimed, spot)).unwrap_or(*aimed);

    let ask = Ask {
        prompt: Some(say!(if rolling { "xw-roll" } else { "xw-boost" })),
        hint: say!("xw-reposition-hint"),
        title: words::action_name(&view, ship, aimed.kind()),
        ship: Some(ship),
        text: String::new(),
    };
    let (ways, across) = (shortcuts(&view, ship, *aimed), if rolling { 2 } else { 3 });
    let mut dock = desk.open_dock(side, ask, grid_height(ways.len(), across));
    let barred =
        |way| foresee(&view, ship, way).and_then(|it| it.barred).map(|refusal| XWing::explain(&view, &refusal));
    let presses =
        dock.grid(across, ways.iter().map(|(button, way)| button.clone().chosen(way == aimed).barred(barred(*way))));
    *aimed = clicked(&presses).map_or(*aimed, |index| ways[index].1);

    let shown = hovered(&presses).map_or(*aimed, |index| ways[index].1);
    if let Some(Reposition { flight, .. }) = foresee(&view, ship, shown) {
        hand.carried.iter_mut().for_each(|(_, pose)| *pose = flight.to);
        desk.preview.ghost = Some(Ghost {
            ship,
            flight,
            manoeuvre: None,
            warning: barred(shown).map(|reason| reason.title).or_else(|| bombs::warning(&view, ship, &flight)),
            draggable: true,
        });
    }
    desk.preview.measuring = Some((ship, Some(Weapon::Primary)));
    if rolling {
        let stretches = Flank::BOTH
            .into_iter()
            .flat_map(|flank| view.roll_intervals(ship, flank).into_iter().map(move |ends| (flank, ends)));
        let end = |flank, offset| Some(view.barrel_roll(ship, flank, offset)?.flight.to);
        desk.preview.rails =
            stretches.filter_map(|(flank, (from, to))| Some([end(flank, from)?, end(flank, to)?])).collect();
    } else {
        let others = ways.iter().filter(|(_, way)| *way != shown).filter_map(|(_, way)| foresee(&view, ship, *way));
        desk.preview.plans = others.filter(|it| it.barred.is_none()).map(|it| (ship, it.flight)).collect();
    }
    (dock, shown, barred(shown))
}
