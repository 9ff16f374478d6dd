//! What can be worked out while the dials are set, from the view alone. Nothing here draws.
//!
//! `fan` is where one's own ship can go, `friends` is what the dials that are set will do together, `enemy` is where a
//! pinned ship can go, and `guesses` is what a player at a real table has judged by eye.

pub mod enemy;
pub mod fan;
pub mod friends;
pub mod guesses;
#[cfg(test)]
pub mod tests;

use rangeband_xwing::{Bearing, Command, Dial, Forecast, Manoeuvre, Ship, ShipId, ShipSet, View};

/// An ionised ship flies this, whatever is asked of it.
const DRIFT: Manoeuvre = Manoeuvre::new(Bearing::Straight, 1);

pub fn dialled(ship: &Ship) -> Option<Manoeuvre> {
    if let Dial::Known(manoeuvre) = ship.dial { Some(manoeuvre) } else { None }
}

/// The table with only these ships on it.
fn only(view: &View, keeps: impl Fn(&Ship) -> bool) -> View {
    let mut view = view.clone();
    for ship in &mut view.ships {
        (ship.pose, ship.touching) = (ship.pose.filter(|_| keeps(ship)), ShipSet::default());
    }
    view
}

/// A move with no ship in its way, since those may well have gone by then.
pub fn unhindered(view: &View, ship: ShipId, dialled: Manoeuvre) -> Option<Forecast> {
    let Forecast { manoeuvre, colour, forced, flight, .. } = view.forecast(ship, dialled)?;
    let is_clear = flight.touching.is_empty()
        && !flight.bumped
        && !manoeuvre.bearing.slides()
        && view.opening_move(&view[ship]).is_none();
    let fly = |view: &View| view.forecast_planned(ship, manoeuvre, colour);
    Some(Forecast { forced, ..if is_clear { fly(view) } else { fly(&only(view, |it| it.id == ship)) }? })
}

/// Where the dials of one of the coach's plans really take their ships: after their friends, and after any bump.
pub fn coached_flights(view: &View, plan: &[Command]) -> Vec<(ShipId, Forecast)> {
    let dial =
        |part: &Command| if let Command::SetDial { ship, manoeuvre } = *part { Some((ship, manoeuvre)) } else { None };
    let dials = Vec::from_iter(plan.iter().filter_map(dial));
    let Some(&(first, _)) = dials.first() else { return Vec::new() };
    let mut flights = view.planned_flights(view[first].side, &dials);
    flights.retain(|(ship, _)| dials.iter().any(|dial| dial.0 == *ship));
    flights
}
