//! The Planning phase: a ship's dial, with each manoeuvre previewed on the mat.

use std::cmp::Reverse;

use bevy::prelude::ResMut;

use egui_phosphor::regular as icon;
use rangeband_text::tr;

use rangeband_ui::Button;
use rangeband_xwing::{
    Bearing, Colour, Command, Decision, Dial, DialChoice, DialOption, Flight, Forced, Forecast, Manoeuvre, Phase,
    Piece, Ship, ShipId, View, Weapon,
};

use super::dial_face::DialFace;
use super::{PanelContext, PanelText, PerDecision};
use crate::games::xwing::text;
use crate::games::xwing::window::panels::rolls;
use crate::games::xwing::window::preview::{DialPointer, Ghost};
use crate::games::xwing::window::scene::{bombs, ranges};

pub struct Planning {
    /// The ship whose dial is shown.
    shown: Option<ShipId>,
    /// A ship's [`plainest`] manoeuvre, which takes a forecast of its whole dial to find.
    plainest: Option<(ShipId, Option<Manoeuvre>)>,
}

impl Planning {
    fn plainest(&mut self, view: &View, dial: &DialChoice) -> Option<Manoeuvre> {
        self.plainest.take_if(|(ship, _)| *ship != dial.ship);
        self.plainest.get_or_insert_with(|| (dial.ship, plainest(view, dial))).1
    }
}

fn dialled(view: &View, ship: ShipId) -> Option<Manoeuvre> {
    if let Dial::Known(manoeuvre) = view[ship].dial { Some(manoeuvre) } else { None }
}

/// The move that a ship will make, if that is known. An ionised ship drifts whatever is asked of it.
fn planned(view: &View, ship: &Ship) -> Option<Forecast> {
    ship.has_a_dial().then_some(())?;
    let drift = ship.is_ionised().then(|| Manoeuvre::new(Bearing::Straight, 1));
    view.forecast(ship.id, drift.or(dialled(view, ship.id))?)
}

/// What the gold button offers before the player has chosen: a plain move that stays on the table.
fn plainest(view: &View, dial: &DialChoice) -> Option<Manoeuvre> {
    let stressed = view[dial.ship].is_stressed();
    let drawbacks = |option: &&DialOption| {
        let Manoeuvre { bearing, speed } = option.manoeuvre;
        let forecast = view.forecast(dial.ship, option.manoeuvre);
        let harm = forecast.map(|forecast| (!forecast.escapes, forecast.flees, !forecast.asteroids.is_empty()));
        let strain = option.colour == Colour::Red || stressed && option.colour != Colour::Green;
        (harm, strain, bearing != Bearing::Straight, speed.abs_diff(2))
    };
    dial.options.iter().min_by_key(drawbacks).map(|option| option.manoeuvre)
}

pub fn plan(mut context: PanelContext, mut planning: ResMut<PerDecision<Planning>>, mut on_card: ResMut<DialPointer>) {
    let on_card = std::mem::take(&mut *on_card);
    let Some((side, Decision::Plan { dials })) = context.side_due() else { return };
    let view = context.view().clone();
    let unset = dials.iter().find(|dial| dialled(&view, dial.ship).is_none()).map(|dial| dial.ship);
    let planning = planning.get(&context.table, |last| {
        let shown = match context.table.undone() {
            Some(&Command::SetDial { ship, .. }) => Some(ship),
            _ => unset.or(last.and_then(|last| last.shown)),
        };
        Planning { shown, plainest: None }
    });
    planning.shown =
        context.pointer.clicked_ship().filter(|&ship| dials.iter().any(|dial| dial.ship == ship)).or(planning.shown);
    let dial = dials.iter().find(|dial| Some(dial.ship) == planning.shown).or(dials.first());
    let options = dial.map_or(&[][..], |dial| &dial.options);
    let ask = PanelText {
        prompt: Some(match dial.filter(|_| unset.is_some()) {
            Some(dial) => tr!("xw-plan", ship = text::toned_ship(&view, dial.ship)),
            None => match view.flying(side).find(|ship| planned(&view, ship).is_some_and(|it| it.flees)) {
                Some(ship) => tr!("xw-plan-flees", ship = text::toned_ship(&view, ship.id)),
                None => tr!("xw-plan-done"),
            },
        }),
        hint: tr!(if unset.is_some() { "xw-plan-hint" } else { "xw-plan-done-hint" }),
        title: tr!("xw-plan-title"),
        ship: dial.map(|dial| dial.ship),
        text: String::new(),
    };
    context.ask(side, ask);
    let set = dial.and_then(|dial| dialled(&view, dial.ship));
    let offered = dial.and_then(|dial| set.or_else(|| planning.plainest(&view, dial)));
    let (pointed, picked) = (on_card.hovered, on_card.clicked);
    context.preview.dial =
        dial.map(|dial| (dial.ship, DialFace { options: options.into(), set, offered, is_live: true }));

    context.preview.offered = dials.iter().map(|dial| Piece::Ship(dial.ship)).collect();
    let others = view.flying(side).filter(|ship| Some(ship.id) != dial.map(|dial| dial.ship));
    let ionised = view.flying(side.other()).filter(|ship| ship.is_ionised());
    context.preview.plans =
        others.chain(ionised).filter_map(|ship| Some((ship.id, planned(&view, ship)?.flight))).collect();
    let previewed = dial.zip(pointed.or(offered)).map(|(dial, manoeuvre)| (dial.ship, manoeuvre));
    if let Some((ship, manoeuvre)) = previewed {
        preview_manoeuvre(&mut context, &view, ship, view.forecast(ship, manoeuvre));
    }
    let (usual, sign) = match previewed.filter(|_| unset.is_some()) {
        Some((ship, manoeuvre)) => (Command::SetDial { ship, manoeuvre }, icon::CHECK),
        None => (Command::LockDials, icon::LOCK_SIMPLE),
    };
    let taken = context.offer_as(Button::primary(context.label(&usual)).icon(sign), usual, false);
    context
        .play_any(taken.or(dial.zip(picked).map(|(dial, manoeuvre)| Command::SetDial { ship: dial.ship, manoeuvre })));
}

pub(super) fn preview_manoeuvre(context: &mut PanelContext, view: &View, ship: ShipId, forecast: Option<Forecast>) {
    let Some(forecast) = forecast else { return };
    let warnings = [
        (forecast.flees, "xw-warn-flees"),
        (forecast.forced == Some(Forced::Stress), "xw-warn-stressed"),
        (!forecast.asteroids.is_empty(), "xw-warn-asteroid"),
        (forecast.flight.bumped, if view.phase == Phase::Planning { "xw-warn-bump" } else { "xw-warn-bumps-now" }),
    ];
    let warning = warnings.into_iter().find(|(applies, _)| *applies).map(|(_, id)| tr!(id));
    // Ships in the way may well have moved by then, so the ghost shows the whole move.
    let flight = match view.phase {
        Phase::Planning => Flight { to: forecast.unblocked, touching: Default::default(), ..forecast.flight },
        _ => forecast.flight,
    };
    let warning = bombs::warning(view, ship, &flight).filter(|_| !forecast.flees).or(warning);
    let ghost = Ghost {
        ship,
        flight,
        manoeuvre: Some((forecast.manoeuvre, forecast.colour)),
        warning,
        escapes: forecast.escapes,
        draggable: false,
    };
    let then = ranges::with_ghost(view, Some(&ghost));
    let contest = rolls::contest_odds(view, ship)
        .filter(|_| view.objects.iter().any(|object| ranges::can_reach(&then, ship, object.id)));
    let secondaries = view[ship].secondary_weapons().map(|(slot, _)| Weapon::Secondary(slot));
    let weapons = Vec::from_iter([Weapon::Primary].into_iter().chain(secondaries));
    let aims = view.flying(view[ship].side.other()).flat_map(|enemy| weapons.iter().map(|&weapon| (weapon, enemy.id)));
    let shots = aims.filter_map(|(weapon, enemy)| then.shot(ship, weapon, enemy).ok());
    let nearest = shots.min_by_key(|shot| (shot.range, Reverse(shot.attack_dice), shot.line.length as u32));
    context.preview.odds = contest.or_else(|| nearest.map(|shot| rolls::shot_odds(&then, &shot, tr!("xw-odds-ghost"))));
    (context.preview.measuring, context.preview.ghost) = (Some((ship, Some(Weapon::Primary))), Some(ghost));
}
