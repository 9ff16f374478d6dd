//! A real table. A move is planned as if nothing were too far, and is measured only once it is committed.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut, Resource};
use egui::Ui;
use rangeband_geometry::Point;
use rangeband_prisoners::{Action, Command, ModelId, Move, View};
use rangeband_text::{Tone, tr};
use rangeband_ui::Text;
use rangeband_ui::theme::SOFT;

use super::plan::Plan;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Preview;
use crate::table::panels::{Dock, Floating, TableLayout};

/// A move that is too long is cut back in steps of this many fathoms.
const STEP: f64 = 0.02;

/// How near each guess of this sitting was, the latest last.
#[derive(Resource, Default)]
pub struct Guesses(pub Vec<String>);

/// The table with no limit to how far one model moves and shoots.
pub fn unmeasured(view: &View, model: ModelId) -> View {
    let (mut view, far) = (view.clone(), view.rules.table_width + view.rules.table_depth);
    let profile = Arc::make_mut(&mut view.models[model.index()].profile);
    profile.movement = far;
    profile.ranged.iter_mut().for_each(|weapon| weapon.range = far);
    view
}

/// A Run goes wherever a Walk does, and a shot that may be out of range is for the player to choose.
pub fn unchosen(plan: &Plan, suggested: Action) -> Action {
    match suggested {
        Action::Shoot(target) if plan.target == Some(target) => suggested,
        Action::Walk | Action::Shoot(_) | Action::Reload if plan.moves() => Action::Run,
        Action::Shoot(_) => Action::Walk,
        other => other,
    }
}

/// The corners of the first `length` of a path.
fn first_part(start: Point, path: &[Point], mut length: f64) -> Vec<Point> {
    let mut part = Vec::new();
    for (&from, &to) in [start].iter().chain(path).zip(path) {
        if length < from.distance(to) {
            part.extend((length > 0.0).then(|| from.lerp(to, length / from.distance(to))));
            break;
        }
        length -= from.distance(to);
        part.push(to);
    }
    part
}

/// What a declared action comes to. The model goes as far along its path as it may, and only moves if it then falls
/// short of its enemy, its cage or its target.
pub fn measured(view: &View, model: ModelId, action: Action, path: &[Point], push: u8) -> Option<Command> {
    let start = view.model(model)?.at;
    let length: f64 = [start].iter().chain(path).zip(path).map(|(from, to)| from.distance(*to)).sum();
    let plain = match action {
        Action::Run | Action::Rush(_) => Action::Run,
        _ => Action::Walk,
    };
    let shorter = (0..=(length / STEP) as u32).rev().map(|step| first_part(start, path, f64::from(step) * STEP));
    let kept = [path.to_vec()].into_iter().chain(shorter).find_map(|path| {
        let mut actions = [(action, push), (plain, 0)].into_iter();
        let (action, push) = actions.find(|&(action, _)| view.check_action(model, action, &path).is_ok())?;
        Some(Command::Act { model, action, path, push })
    });
    kept.or_else(|| view.stand_by(model))
}

/// A line for the move and one for the shot, as far as there is either.
pub fn in_words(view: &View, model: ModelId, action: Action, way: &Move) -> Vec<String> {
    let model = &view.models[model.index()];
    let is_double = matches!(action, Action::Run | Action::Rush(_));
    let allowance = model.profile.movement * if is_double { view.rules.run_factor } else { 1.0 };
    let moved = (!way.path.is_empty()).then_some((tr!("pw-stat-move"), way.cost, allowance));
    let shot = action.target().filter(|_| matches!(action, Action::Shoot(_))).and_then(|target| {
        let gap = model.base_at(way.end).gap(view.model(target)?.base());
        Some((text::action_kind_name(action.kind()), gap.length, model.profile.ranged.as_ref()?.range))
    });
    let line = |(what, needed, most): (String, f64, f64)| {
        let (id, tone) =
            if needed > most + 1e-6 { ("pw-guess-short", Tone::Danger) } else { ("pw-guess-spare", Tone::Good) };
        // Rounded up, so that a miss never reads as 0.
        let by = ((needed - most).abs() * 10.0 - 1e-4).ceil().max(0.0) / 10.0;
        let what = if shot.is_some() { what } else { text::action_kind_name(action.kind()) };
        let (name, verdict) = (text::model_toned(view, model.id), tone.on(tr!(id, by = by)));
        tr!("pw-guess", model = name, action = what, needed = text::fathoms(needed), most = most, verdict = verdict)
    };
    moved.into_iter().chain(shot.clone()).map(line).collect()
}

pub fn show_guesses(guesses: Res<Guesses>, preview: Res<Preview>, mut layout: ResMut<TableLayout>) {
    if !guesses.0.is_empty() && !preview.has_odds {
        let panel =
            Floating::new("guesses", Dock::BottomRight).titled(Text::caption(tr!("pw-guess-title"))).most(128.0);
        layout.show(panel, |ui: &mut Ui| {
            for guess in guesses.0.iter().rev() {
                ui.add(Text::small(guess).rows(3).colour(SOFT));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use rangeband_text::plain;

    use super::*;
    use crate::games::prisoners::window::tests::melee_view;

    const SWORDHAND: ModelId = ModelId(1);
    const HANDGUNNER: ModelId = ModelId(3);
    const TYRANT: ModelId = ModelId(4);
    const RAVAGER: ModelId = ModelId(6);

    /// The action that is played, what its move costs, and the words for the guess.
    fn commit(model: ModelId, action: Action, goal: Option<ModelId>) -> (Action, f64, String) {
        let view = melee_view();
        let (free, plan) =
            (unmeasured(&view, model), Plan::new(model).towards(goal.map(|it| view.models[it.index()].at)));
        let way = plan.way(&free, plan.reach(&free).as_deref());
        assert!(free.check_action(model, action, &way.path).is_ok(), "nothing is refused for its distance");
        let Some(Command::Act { action: played, path, .. }) = measured(&view, model, action, &way.path, 0) else {
            panic!()
        };
        let cost = view.check_action(model, played, &path).unwrap().cost;
        (played, cost, plain(&in_words(&view, model, action, &way).join("\n")))
    }

    #[test]
    fn a_good_guess_is_played_as_it_was_declared() {
        let (action, _, words) = commit(SWORDHAND, Action::Charge(RAVAGER), Some(RAVAGER));
        assert_eq!((action, words.as_str()), (Action::Charge(RAVAGER), "Swordhand, Charge: 3.1 of 4, 0.9 to spare"));
    }

    #[test]
    fn a_charge_that_falls_short_is_a_walk_and_a_rush_is_a_run() {
        for (declared, played, allowance) in
            [(Action::Charge(TYRANT), Action::Walk, 4.0), (Action::Rush(TYRANT), Action::Run, 8.0)]
        {
            let (action, cost, words) = commit(SWORDHAND, declared, Some(TYRANT));
            assert!(
                action == played && (allowance - cost).abs() <= STEP && words.contains("short by"),
                "{cost}: {words}"
            );
        }
    }

    #[test]
    fn a_shot_that_is_out_of_range_is_not_taken() {
        let (action, cost, words) = commit(HANDGUNNER, Action::Shoot(RAVAGER), None);
        assert!(action == Action::Walk && cost == 0.0 && words.contains("Shoot: 15.8 of"), "{words}");
    }
}
