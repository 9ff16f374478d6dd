//! The ghost of a manoeuvre, with its warning and its odds.

use std::cmp::Reverse;

use rangeband_text::tr;
use rangeband_xwing::{Forced, Forecast, ShipId, View, Weapon};

use super::PanelContext;
use crate::games::xwing::text;
use crate::games::xwing::window::panels::rolls;
use crate::games::xwing::window::planning::fan::Course;
use crate::games::xwing::window::preview::Ghost;
use crate::games::xwing::window::scene::{bombs, ranges};

/// The worst that lies in a move's way, apart from friends who have yet to move.
pub fn move_warning(view: &View, ship: ShipId, forecast: &Forecast) -> Option<String> {
    let warnings = [
        (forecast.flees, "xw-warn-flees"),
        (forecast.forced == Some(Forced::Stress), "xw-warn-stressed"),
        (forecast.asteroids.iter().any(|&it| view.is_rock(it)), "xw-warn-asteroid"),
        (!forecast.asteroids.is_empty(), "xw-warn-debris"),
        (forecast.flight.bumped, "xw-warn-bumps-now"),
    ];
    let warning = warnings.into_iter().find(|(applies, _)| *applies).map(|(_, id)| tr!(id));
    bombs::warning(view, ship, &forecast.flight).filter(|_| !forecast.flees).or(warning)
}

pub fn warning_of(view: &View, ship: ShipId, course: &Course) -> Option<String> {
    let meets = || course.meets.map(|friend| tr!("xw-warn-friend", friend = text::ship_name(view, friend)));
    move_warning(view, ship, &course.forecast).or_else(meets)
}

/// For a dial that is being set.
pub(super) fn preview_course(context: &mut PanelContext, view: &View, ship: ShipId, course: &Course) {
    show_ghost(context, view, ship, &course.forecast, warning_of(view, ship, course));
}

/// For a move that is about to be flown. A real table shows none.
pub(super) fn preview_manoeuvre(context: &mut PanelContext, view: &View, ship: ShipId, forecast: Option<Forecast>) {
    if let Some(forecast) = forecast.filter(|_| !context.table.is_real_table()) {
        show_ghost(context, view, ship, &forecast, move_warning(view, ship, &forecast));
    }
}

/// Outlines where the ship's dial will then take the ghost, if the dial is yet to be flown and may be seen.
pub(super) fn outline_dial(context: &mut PanelContext, view: &View) {
    let ghost = context.preview.ghost.as_ref().filter(|_| !context.table.is_real_table());
    let onward = ghost.and_then(|it| Some((it.ship, view.forecast_from(it.ship, it.flight.to)?.flight)));
    context.preview.plans.extend(onward);
}

/// For a turn on the spot.
pub(super) fn preview_turn(context: &mut PanelContext, view: &View, ship: ShipId) {
    let ghost = |flight| Ghost { ship, flight, manoeuvre: None, warning: None, escapes: false, draggable: false };
    context.preview.ghost = view.turning_about(ship).map(ghost);
    context.preview.measuring = Some((ship, Some(Weapon::Primary)));
}

fn show_ghost(context: &mut PanelContext, view: &View, ship: ShipId, forecast: &Forecast, warning: Option<String>) {
    let &Forecast { flight, manoeuvre, colour, escapes, .. } = forecast;
    let ghost = Ghost { ship, flight, manoeuvre: Some((manoeuvre, colour)), warning, escapes, draggable: false };
    let then = ranges::with_ghost(view, Some(&ghost));
    let contest = rolls::contest_odds(view, ship)
        .filter(|_| view.objects.iter().any(|object| ranges::can_reach(&then, ship, object.id)));
    let enemies = view.flying(view[ship].side.other()).filter(|enemy| ranges::has_moved(view, enemy));
    let aims = enemies.flat_map(|enemy| view[ship].weapons().map(|weapon| (weapon, enemy.id)));
    let shots = aims.filter_map(|(weapon, enemy)| then.shot(ship, weapon, enemy).ok());
    let nearest = shots.min_by_key(|shot| (shot.range, Reverse(shot.attack_dice), shot.line.length as u32));
    let (revision, known) = (context.table.revision(), &mut context.preview.known_odds);
    context.preview.odds =
        contest.or_else(|| nearest.map(|shot| known.of(revision, &then, &shot, tr!("xw-odds-ghost"))));
    (context.preview.measuring, context.preview.ghost) = (Some((ship, Some(Weapon::Primary))), Some(ghost));
}
