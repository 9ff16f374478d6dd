//! Each side's ways to win, with their numbers.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::{name_of, shortened, tr};
use rangeband_ui::theme::TEXT;
use rangeband_ui::{Button, Text, layout, space};
use rangeband_xwing::{
    Among, Amount, Count, Mission, ObjectState, Objective, Presence, RuleNumber, ScenarioFile, Ships, Side, Test,
    fields,
};

use super::numbers::show_amount;
use super::{change_mission, forces};
use crate::games::xwing::text::{name_of_side, object_name};
use crate::games::xwing::window::colour;
use crate::table::editor::form::{self, CONTROL};

const MOST_SHIPS: f64 = 32.0;

fn ships(who: Among, state: Presence) -> Ships {
    Ships { who, state, ..Ships::default() }
}

/// The victories that can be added, each with a number to start from.
fn offered(mission: &Mission, side: Side) -> Vec<Test> {
    let at_least = |count, figure: f64| Test::AtLeast(count, Amount::Fixed(figure));
    let mut tests = vec![
        Test::Not(Test::Exists(ships(Among::Enemies, Presence::InPlay)).into()),
        at_least(Count::Ships(ships(Among::Enemies, Presence::Destroyed)), 2.0),
        at_least(Count::PointsDestroyed, 50.0),
        at_least(Count::Round, mission.round_limit().min(6).into()),
    ];
    if mission.exits.iter().any(|exit| exit.side == side) {
        tests.push(Test::Exists(ships(Among::Own, Presence::Escaped)));
    }
    for kind in &mission.objects {
        let states = [ObjectState::Taken].into_iter().chain(kind.drifts.as_ref().map(|_| ObjectState::Escaped));
        tests.extend(states.map(|state| at_least(Count::Objects(kind.id.clone(), state), 1.0)));
    }
    tests
}

/// What has to happen. `None` for a test that only its file can tell.
fn words(mission: &Mission, test: &Test) -> Option<String> {
    let has = |it: &Ships, who, state| (it.who, it.state) == (who, state);
    let singled_out = |it: &Ships| match &it.only[..] {
        [Test::HasCard(_, id)] => mission.token_ships.iter().find(|it| it.id == *id).map(|it| name_of(&it.name)),
        [Test::HasMarker(_, id)] => Some(name_of(&mission.markers[mission.marker(id)?.index()].name)),
        _ => None,
    };
    Some(match test {
        Test::Not(test) if matches!(&**test, Test::Exists(it) if it.who == Among::Enemies && it.only.is_empty()) => {
            tr!("xs-win-wipe-out")
        }
        Test::Exists(it) if has(it, Among::Own, Presence::Escaped) && it.only.is_empty() => tr!("xs-win-escape"),
        Test::Exists(it) if has(it, Among::Own, Presence::Escaped) => tr!("xs-win-escape-of", name = singled_out(it)?),
        Test::Exists(it) if has(it, Among::Enemies, Presence::Destroyed) => {
            tr!("xs-win-destroy", name = singled_out(it)?)
        }
        Test::AtLeast(Count::Ships(it), _) if *it == ships(Among::Enemies, Presence::Destroyed) => tr!("xs-win-ships"),
        Test::AtLeast(Count::Markers(it, id), _) if has(it, Among::Enemies, Presence::Destroyed) => {
            tr!("xs-win-markers", name = name_of(&mission.markers[mission.marker(id)?.index()].name))
        }
        Test::AtLeast(Count::PointsDestroyed, _) => tr!("xs-win-points"),
        Test::AtLeast(Count::Round, _) => tr!("xs-win-round"),
        Test::AtLeast(Count::Objects(id, state @ (ObjectState::Taken | ObjectState::Escaped)), _) => {
            let name = object_name(mission, mission.object_kind(id)?);
            tr!(if *state == ObjectState::Taken { "xs-win-taken" } else { "xs-win-escaped" }, name = name)
        }
        _ => return None,
    })
}

/// The row of a test's number, if it has one.
fn number_of(mission: &Mission, test: &Test) -> Option<form::Number> {
    let (Test::AtLeast(count, _) | Test::AtMost(count, _)) = test else { return None };
    let (id, most) = match count {
        Count::Round => ("xs-win-round-number", mission.round_limit().into()),
        Count::PointsDestroyed => ("xs-win-points-number", fields::POINTS_SCORED.most),
        Count::Ships(_) => ("xs-win-number", MOST_SHIPS),
        Count::Objects(id, _) => {
            ("xs-win-number", mission.amount(&mission.objects[usize::from(mission.object_kind(id)?)].count))
        }
        _ => ("xs-win-number", fields::POINTS_SCORED.most),
    };
    Some(form::Number::new(tr!(id), 1.0, most.max(1.0)))
}

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission) -> bool {
    let (before, factions) = (file.clone(), forces::factions(file, mission));
    let is_changed = change_mission(file, mission, |changed| {
        let (mut is_changed, mut removed) = (false, None);
        for side in Side::BOTH {
            let name = name_of_side(factions, side);
            ui.add_space(space::TINY);
            ui.add(Text::caption(tr!("xs-wins-if", side = &name)).colour(colour(side)));
            for (place, victory) in mission.victories.iter().enumerate().filter(|it| it.1.side == side) {
                form::item(ui, place, |ui| {
                    removed = removed.or(show_title(ui, mission, victory, place).then_some(place));
                    is_changed |= show_fields(ui, &before, changed, place);
                });
            }
            is_changed |= add(ui, changed, side, &name);
        }
        removed.map(|place| changed.victories.remove(place)).is_some() || is_changed
    });
    form::faults(ui, "rules.victories");
    ui.add(Text::note(tr!("xs-victories-note")));
    is_changed
}

/// Says whether the victory is to be removed.
fn show_title(ui: &mut Ui, mission: &Mission, victory: &Objective, place: usize) -> bool {
    let known = if let [test] = &victory.only[..] { words(mission, test) } else { None };
    let title = known.unwrap_or_else(|| shortened(if victory.text.is_empty() { &victory.id } else { &victory.text }));
    let remove = Button::flat(icon::TRASH, tr!("xs-win-remove", number = place + 1)).height(CONTROL);
    let title = |ui: &mut Ui| ui.add(Text::label(title).colour(TEXT).rows(2));
    layout::line(ui, CONTROL + space::TINY, |ui| layout::ends(ui, title, |ui| ui.add(remove).clicked()).1)
}

fn show_fields(ui: &mut Ui, file: &ScenarioFile, mission: &mut Mission, place: usize) -> bool {
    let mut is_changed = false;
    for nth in 0..mission.victories[place].only.len().min(super::MOST_ROWS) {
        let Some(row) = number_of(mission, &mission.victories[place].only[nth]) else { continue };
        is_changed |= show_amount(ui, file, mission, row, |it| match &mut it.victories[place].only[nth] {
            Test::AtLeast(_, amount) | Test::AtMost(_, amount) => Some(amount),
            _ => None,
        });
    }
    let at_round_end = &mut mission.victories[place].at_round_end;
    let is_pressed = form::tick(ui, "xs-win-at-end", *at_round_end);
    *at_round_end ^= is_pressed;
    is_changed || is_pressed
}

fn add(ui: &mut Ui, mission: &mut Mission, side: Side, name: &str) -> bool {
    let options = offered(mission, side).into_iter().filter_map(|test| Some((words(mission, &test)?, Some(test))));
    let mut chosen = None;
    form::drop_down(ui, &tr!("xs-win-add", side = name), f32::INFINITY, &mut chosen, options.map(|it| (it.1, it.0)));
    let Some(test) = chosen else { return false };
    let id = (1..).map(|number| format!("own-{number}")).find(|id| mission.victories.iter().all(|it| it.id != *id));
    mission.victories.push(Objective {
        id: id.unwrap_or_default(),
        side,
        at_round_end: matches!(test, Test::AtLeast(Count::Round, _)),
        only: vec![test],
        rule: RuleNumber::default(),
        text: String::new(),
    });
    true
}
