//! What a side's dials will do together, with its ships taken in the order of activation and the enemy left out.

use rangeband_text::tr;
use rangeband_xwing::{Forced, Forecast, Manoeuvre, Ship, ShipId, Side, View};

use super::{DRIFT, dialled, only, unhindered};
use crate::games::xwing::text::toned_ship;

/// What is worth a second thought before the dials are locked, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    Flees,
    /// The dial is red, and the ship is stressed.
    Stressed,
    Meets(ShipId),
}

impl Warning {
    pub fn in_words(self, view: &View, ship: ShipId) -> String {
        let ship = toned_ship(view, ship);
        match self {
            Self::Flees => tr!("xw-plan-flees", ship = ship),
            Self::Stressed => tr!("xw-plan-stressed", ship = ship),
            Self::Meets(friend) => tr!("xw-plan-meets", ship = ship, friend = toned_ship(view, friend)),
        }
    }
}

/// A move that is settled: a dial that is set, or the drift of an ionised ship.
#[derive(Clone, Debug)]
pub struct PlannedMove {
    pub ship: ShipId,
    pub forecast: Forecast,
    pub warning: Option<Warning>,
}

/// One ship runs into a friend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub ship: ShipId,
    pub friend: ShipId,
}

pub fn settled_move(view: &View, ship: &Ship) -> Option<Forecast> {
    ship.has_a_dial().then_some(())?;
    unhindered(view, ship.id, dialled(ship).or(ship.is_ionised().then_some(DRIFT))?)
}

/// What the side's ships will fly, as far as that is settled.
pub fn settled_manoeuvres(view: &View, side: Side) -> Vec<(ShipId, Manoeuvre)> {
    view.flying(side).filter_map(|ship| Some((ship.id, settled_move(view, ship)?.manoeuvre))).collect()
}

/// Who runs into whom. A ship with no manoeuvre yet is in the way only until its own turn.
pub fn meetings(view: &View, side: Side, flown: &[(ShipId, Manoeuvre)]) -> Vec<Meeting> {
    let flights = only(view, |ship| ship.side == side).fly_in_order(side, flown);
    let bumps = flights.into_iter().filter(|(_, forecast)| forecast.flight.bumped);
    bumps.filter_map(|(ship, forecast)| Some(Meeting { ship, friend: forecast.flight.touching.first()? })).collect()
}

pub fn planned_moves(view: &View, side: Side) -> Vec<PlannedMove> {
    let meetings = meetings(view, side, &settled_manoeuvres(view, side));
    let planned = |ship: &Ship| {
        let forecast = settled_move(view, ship)?;
        let warnings = [
            forecast.flees.then_some(Warning::Flees),
            (forecast.forced == Some(Forced::Stress)).then_some(Warning::Stressed),
            meetings.iter().find(|it| it.ship == ship.id).map(|it| Warning::Meets(it.friend)),
        ];
        Some(PlannedMove { ship: ship.id, forecast, warning: warnings.into_iter().flatten().next() })
    };
    view.flying(side).filter_map(planned).collect()
}
