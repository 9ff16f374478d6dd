//! The guided game: one turn on a small table, with a run, a shot, a charge and a rescue.

use rangeband_geometry::Point;
use rangeband_prisoners::{Action, CageId, Command, Decision, Ending, ModelId, Phase, Prisoners, Side, View};

use super::Table;
use crate::games::prisoners::text;
use crate::table::lesson::{Highlight, Lesson, Step};

/// Its dice let the shot and the charge each eliminate their target, with any Push.
const SEED: u64 = 15;
const CAPTAIN: ModelId = ModelId(0);
const SERGEANT: ModelId = ModelId(1);
const MATCHLOCK: ModelId = ModelId(2);
const SWORDHAND: ModelId = ModelId(3);
const COMRADE: ModelId = ModelId(4);
const TYRANT: ModelId = ModelId(5);
const RAVAGER: ModelId = ModelId(6);
const IMP: ModelId = ModelId(7);
const CAGE: CageId = CageId(0);
/// Where the Swordhand runs to, and how near to that will do.
const POST: Point = Point { x: 6.8, y: 9.6 };
const NEAR_ENOUGH: f64 = 1.3;
const WAY_OUT: Point = Point { x: 10.4, y: 11.2 };
const IMPS_GOAL: Point = Point { x: 10.0, y: 12.4 };
const TYRANTS_GOAL: Point = Point { x: 6.5, y: 14.0 };
const RING: f64 = 1.1;

pub fn lesson() -> Lesson<Prisoners> {
    let has_acted = |model| move |view: &View| view.models[ModelId::index(model)].activated && view.active.is_none();
    let has_fallen = |model| move |view: &View| !view.models[ModelId::index(model)].is_standing();
    let pass = |_: &View, _: &Decision| Some(Command::Pass);
    let reaches_post = |command: &Command| {
        matches!(command, Command::Act { model: SWORDHAND, path, .. }
            if path.last().is_some_and(|end| end.distance(POST) <= NEAR_ENOUGH))
    };
    let charge = |view: &View, _: &Decision| {
        Some(act(SERGEANT, Action::Charge(RAVAGER), view.planner(SERGEANT)?.to_model(RAVAGER)?.path))
    };
    let steps = vec![
        Step::read("goal").pointing(|table| vec![Highlight::Ring(at(table, COMRADE), 1.4)]),
        Step::play("first", |_, _| Some(Command::First(Side::South)), |view: &View| view.phase == Phase::Activations),
        Step::play("run", run, has_acted(IMP))
            .allowing(move |command| reaches_post(command) || *command == Command::Pass)
            .pointing(|table| drag(table, SWORDHAND, POST, NEAR_ENOUGH)),
        Step::read("marks").pointing(|table| vec![Highlight::Ring(at(table, SWORDHAND), RING)]),
        Step::play("shoot", |_, _| Some(act(MATCHLOCK, Action::Shoot(IMP), Vec::new())), has_fallen(IMP))
            .allowing(|command| matches!(command, Command::Act { model: MATCHLOCK, action: Action::Shoot(IMP), .. }))
            .pointing(|table| then_gold(table, [MATCHLOCK, IMP].map(|model| Highlight::Ring(at(table, model), RING)))),
        Step::play("stay", pass, |view: &View| view.guard(CAGE) == Some(RAVAGER))
            .allowing(|command| matches!(command, Command::Move(_))),
        Step::read("guard").pointing(|table| vec![Highlight::Ring(at(table, RAVAGER), RING)]),
        Step::play("charge", charge, has_fallen(RAVAGER))
            .allowing(|command| {
                matches!(command, Command::Act { model: SERGEANT, action: Action::Charge(RAVAGER), .. })
            })
            .pointing(|table| drag(table, SERGEANT, at(table, RAVAGER), RING)),
        Step::play("free", free, |view: &View| view.models[COMRADE.index()].freed)
            .allowing(|command| matches!(command, Command::Pass | Command::Act { action: Action::Free(CAGE), .. }))
            .pointing(|table| drag(table, CAPTAIN, at(table, COMRADE), 1.4)),
        Step::read("points").pointing(score),
        Step::play("leave", leave, |view: &View| view.ending == Some(Ending::Won(Side::South)))
            .allowing(|command| !matches!(command, Command::Concede))
            .pointing(|table| drag(table, COMRADE, WAY_OUT, RING)),
    ];
    Lesson::new(SEED, steps, script)
}

/// The Imp steps into the open, the Ravager guards the cage, and the Tyrant comes too late.
fn script(view: &View, decision: &Decision) -> Vec<Command> {
    let guard = || Some(act(RAVAGER, Action::Run, view.planner(RAVAGER)?.to_cage(CAGE)?.path));
    Vec::from_iter(match decision {
        Decision::Activate { follow: Some(_), .. } => Some(Command::Pass),
        Decision::Activate { models, .. } if models.contains(IMP) => go(view, IMP, Action::Walk, IMPS_GOAL),
        Decision::Activate { models, .. } if models.contains(RAVAGER) => guard(),
        Decision::Activate { .. } => go(view, TYRANT, Action::Run, TYRANTS_GOAL),
        _ => Some(Command::Push(0)),
    })
}

fn act(model: ModelId, action: Action, path: Vec<Point>) -> Command {
    Command::Act { model, action, path, push: 0 }
}

fn go(view: &View, model: ModelId, action: Action, to: Point) -> Option<Command> {
    Some(act(model, action, view.planner(model)?.to(to).path))
}

/// The go ends with the run, unless the learner has asked to be offered a Follow up.
fn run(view: &View, decision: &Decision) -> Option<Command> {
    match decision {
        Decision::Activate { follow: Some(_), .. } => Some(Command::Pass),
        _ => go(view, SWORDHAND, Action::Run, POST),
    }
}

fn free(view: &View, _: &Decision) -> Option<Command> {
    Some(act(CAPTAIN, Action::Free(CAGE), view.planner(CAPTAIN)?.to_cage(CAGE)?.path))
}

/// A learner who shoots from where the model stands may still be offered a move.
fn leave(view: &View, decision: &Decision) -> Option<Command> {
    match decision {
        Decision::MoveOn { .. } => Some(Command::Pass),
        _ => go(view, COMRADE, Action::Run, WAY_OUT),
    }
}

fn at(table: &Table, model: ModelId) -> Point {
    table.view().models[model.index()].at
}

/// Marks the gold button too, once a model has been picked up.
fn then_gold(table: &Table, spots: impl IntoIterator<Item = Highlight>) -> Vec<Highlight> {
    spots.into_iter().chain(table.draft.can_undo.then_some(Highlight::GOLD)).collect()
}

fn drag(table: &Table, model: ModelId, to: Point, radius: f64) -> Vec<Highlight> {
    then_gold(table, [Highlight::Drag(at(table, model), to, radius)])
}

fn score(table: &Table) -> Vec<Highlight> {
    vec![Highlight::named(format!("{} {}", text::side_name(Side::South), table.view().score(Side::South).total()))]
}

#[cfg(test)]
mod tests {
    use rangeband_core::Outcome;

    use super::*;
    use crate::table::lesson::tests::{begin, check_steps, check_wandering, finish, go_to};

    #[test]
    fn the_lesson_ends_with_a_rescue_however_the_learner_wanders() {
        assert_eq!(check_steps(lesson), Outcome::Won(Side::South.seat()));
        check_wandering(lesson, 0..2);
    }

    #[test]
    fn a_push_changes_the_dice_but_not_the_ending() {
        for (shot, blow) in [(0, 1), (0, 2), (1, 0), (2, 2)] {
            let mut table = begin(lesson);
            go_to(&mut table, Some("shoot"));
            table
                .play(Command::Act { model: MATCHLOCK, action: Action::Shoot(IMP), path: vec![], push: shot })
                .unwrap();
            go_to(&mut table, Some("charge"));
            let path = table.view().planner(SERGEANT).unwrap().to_model(RAVAGER).unwrap().path;
            table.play(Command::Act { model: SERGEANT, action: Action::Charge(RAVAGER), path, push: blow }).unwrap();
            finish(&mut table);
            assert_eq!(table.view().score(Side::South).total(), 7);
        }
    }

    #[test]
    fn the_learner_may_run_to_any_side_of_the_ring_but_may_not_concede() {
        for by in [(0.9, 0.0), (-0.9, 0.0), (0.0, 0.8), (0.0, -0.9)] {
            let mut table = begin(lesson);
            go_to(&mut table, Some("run"));
            assert_eq!(table.play(Command::Concede).unwrap_err().title, "Not just yet");
            table.play(go(table.view(), SWORDHAND, Action::Run, POST + Point::new(by.0, by.1)).unwrap()).unwrap();
            assert_eq!(finish(&mut table), Outcome::Won(Side::South.seat()));
        }
    }
}
