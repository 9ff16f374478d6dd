//! The guided game: one X-wing, two TIEs, and a theft at the second try.

use rangeband_geometry::{Point, Pose};
use rangeband_text::tr;
use rangeband_xwing::{
    Action, ActionKind, BarAction, Bearing, Card, Command, Decision, Dial, Manoeuvre, MarkerId, ObjectId, ObjectState,
    Phase, Piece, Setup, ShipId, Source, View, Weapon, XWing,
};

use super::Table;
use super::planning::unhindered;
use crate::games::xwing::text;
use crate::table::lesson::{Highlight, Lesson, Step};

/// Its dice fall as the guide's cards say.
const SEED: u64 = 864;
const YOU: ShipId = ShipId(0);
const TIE: ShipId = ShipId(1);
const ESCORT: ShipId = ShipId(2);
const PRIZE: ObjectId = ObjectId(0);
const ESCORTED: ObjectId = ObjectId(1);
const START: Pose = Pose { x: 457.0, y: 862.0, heading: 180.0 };
/// From anywhere this near the start, every shot is at the same range.
const NEAR_ENOUGH: f64 = 26.0;
/// Where the ship waits to be placed.
const WAITING: Point = Point { x: 457.0, y: 658.0 };
const RING: f64 = 42.0;
/// A drop anywhere in a ring of this size snaps to the footprint in it.
const FOOTPRINT_RING: f64 = 19.0;
/// The places of the special rule and the role in the mission's file.
const THEFT: Card = Card::Rule(0);
const SMUGGLER: MarkerId = MarkerId(1);
const FIRE: Command = Command::Attack { weapon: Weapon::Primary, target: TIE };
const STEAL: Command = Command::Act(Action::Object { card: THEFT, object: PRIZE });

pub fn lesson() -> Lesson<XWing> {
    let is_planning = |view: &View, round| (view.round, view.phase) == (round, Phase::Planning);
    let both_are_hurt = move |view: &View| {
        let (you, tie) = (&view[YOU], &view[TIE]);
        is_planning(view, 2) && you.shields == you.max_shields - 1 && tie.facedown > 0 && tie.faceup.is_empty()
    };
    let steps = vec![
        Step::read("goal").pointing(|table| rings(table, [Piece::Object(PRIZE), Piece::Object(ESCORTED)])),
        Step::try_out("zoom", |_, mat| !mat.is_fitted()).pointing(|_| vec![Highlight::named(tr!("tool-zoom-in"))]),
        Step::try_out("fit", |_, mat| mat.is_fitted()).pointing(|_| vec![Highlight::named(tr!("tool-fit"))]),
        Step::try_out("place", |table, _| is_placed(table)).pointing(placing),
        Step::play("confirm", |_, _| Some(deploy(START)), |view: &View| view.round == 1)
            .allowing(|command| matches!(command, Command::Deploy(_)))
            .pointing(placing),
        dial("dial", 3, |view| view[YOU].dial == Dial::Known(straight(3))),
        dial("lock", 3, |view| view.phase == Phase::Activation),
        only("focus", Command::Act(Action::Focus), |view| view.phase == Phase::Combat)
            .pointing(|table| action(table, ActionKind::Bar(BarAction::Focus))),
        only("fire", FIRE, |view| view.round == 1 && view.attack.as_ref().is_some_and(|it| it.shot.range == 3))
            .pointing(firing),
        only("spend", Command::Modify { source: Source::Focus, dice: Vec::new() }, both_are_hurt),
        Step::read("damage").pointing(|table| rings(table, [Piece::Ship(TIE), Piece::Ship(YOU)])),
        Step::read("escort").pointing(|table| rings(table, [Piece::Object(ESCORTED), Piece::Ship(ESCORT)])),
        Step::read("pin").pointing(|table| rings(table, [Piece::Ship(TIE)])),
        dial("approach", 1, |view| view.phase == Phase::Activation),
        only("try", STEAL, |view| view.phase == Phase::Combat).pointing(|table| action(table, ActionKind::Card(THEFT))),
        only("finish", FIRE, move |view| is_planning(view, 3) && view[TIE].is_destroyed()).pointing(firing),
        dial("stay", 1, |view| view.phase == Phase::Activation),
        only("steal", STEAL, |view| view.objects[PRIZE.index()].state == ObjectState::Taken)
            .pointing(|table| action(table, ActionKind::Card(THEFT))),
    ];
    Lesson::new(SEED, steps, script)
}

/// The TIEs fly straight on, and fire when they can.
fn script(view: &View, decision: &Decision) -> Vec<Command> {
    vec![match decision {
        Decision::Plan { dials } => {
            let set = dials.iter().map(|dial| Command::SetDial { ship: dial.ship, manoeuvre: straight(2) });
            return set.chain([Command::LockDials]).collect();
        }

        Decision::Act { .. } => Command::Act(Action::Focus),
        Decision::Attack { .. } => Command::Attack { weapon: Weapon::Primary, target: YOU },
        _ => view.suggestion(decision),
    }]
}

fn straight(speed: u8) -> Manoeuvre {
    Manoeuvre::new(Bearing::Straight, speed)
}

fn deploy(pose: Pose) -> Command {
    Command::Deploy(Setup { pieces: vec![(Piece::Ship(YOU), pose)], markers: vec![(SMUGGLER, YOU)] })
}

fn only(id: &'static str, command: Command, is_done: impl Fn(&View) -> bool + Send + Sync + 'static) -> Step<XWing> {
    Step::play(id, move |_, _| Some(command.clone()), is_done)
}

/// Sets a straight, and then locks it.
fn dial(id: &'static str, speed: u8, is_done: fn(&View) -> bool) -> Step<XWing> {
    let manoeuvre = straight(speed);
    let (set, is_set) = (
        move || Command::SetDial { ship: YOU, manoeuvre },
        move |view: &View| view[YOU].dial == Dial::Known(manoeuvre),
    );
    let drag = move |view: &View| {
        let flight = unhindered(view, YOU, manoeuvre)?.flight;
        Some(Highlight::Drag(flight.from.centre(), flight.to.centre(), FOOTPRINT_RING))
    };
    Step::play(id, move |view: &View, _| Some(if is_set(view) { Command::LockDials } else { set() }), is_done)
        .allowing(move |command| *command == set())
        .pointing(move |table| {
            Vec::from_iter(if is_set(table.view()) { Some(Highlight::GOLD) } else { drag(table.view()) })
        })
}

fn drafted(table: &Table) -> Option<Pose> {
    let Some(Command::Deploy(setup)) = &table.draft.setup else { return None };
    setup.pose(Piece::Ship(YOU))
}

fn is_placed(table: &Table) -> bool {
    drafted(table).is_some_and(|pose| pose.centre().distance(START.centre()) <= NEAR_ENOUGH)
}

fn placing(table: &Table) -> Vec<Highlight> {
    let drag = Highlight::Drag(drafted(table).map_or(WAITING, Pose::centre), START.centre(), RING);
    vec![if is_placed(table) { Highlight::GOLD } else { drag }]
}

fn action(table: &Table, kind: ActionKind) -> Vec<Highlight> {
    vec![Highlight::named(text::action_name(table.view(), YOU, kind))]
}

fn firing(table: &Table) -> Vec<Highlight> {
    [Highlight::GOLD].into_iter().chain(rings(table, [Piece::Ship(TIE)])).collect()
}

fn rings(table: &Table, pieces: impl IntoIterator<Item = Piece>) -> Vec<Highlight> {
    pieces
        .into_iter()
        .filter_map(|piece| table.view().pose_of(piece))
        .map(|pose| Highlight::Ring(pose.centre(), RING))
        .collect()
}

#[cfg(test)]
mod tests {
    use rangeband_core::Outcome;
    use rangeband_xwing::Side;

    use super::*;
    use crate::table::lesson::tests::{begin, check_steps, check_wandering, finish, go_to, step};

    const WON: Outcome = Outcome::Won(rangeband_core::Seat(Side::First as u8));

    #[test]
    fn the_lesson_ends_with_a_theft_however_the_learner_wanders() {
        assert_eq!(check_steps(lesson), WON);
        check_wandering(lesson, 0..3);
    }

    #[test]
    fn the_ship_may_start_anywhere_in_the_ring_but_not_where_it_would_miss_the_cargo() {
        for heading in (0..360).step_by(45) {
            let at = Pose { heading: heading.into(), ..START }.to_table(Point::new(0.0, NEAR_ENOUGH));
            let mut table = begin(lesson);
            let astray = table.play(deploy(Pose { x: 800.0, ..START })).unwrap_err();
            assert_eq!(astray.title, "That would spoil the lesson");
            table.play(deploy(Pose { x: at.x, y: at.y, ..START })).unwrap();
            assert_eq!((step(&mut table), finish(&mut table)), (Some("dial"), WON));
        }
    }

    #[test]
    fn a_wrong_dial_is_answered_by_the_guide_and_an_illegal_command_by_the_rules() {
        let mut table = begin(lesson);
        go_to(&mut table, Some("dial"));
        let wrong = table.play(Command::SetDial { ship: YOU, manoeuvre: straight(2) }).unwrap_err();
        assert_eq!(wrong.text, "The lesson needs this first: Drag to fly.");
        assert_eq!(table.play(FIRE).unwrap_err().rule, "X-35");
    }

    #[test]
    fn undo_goes_back_to_the_step_of_the_command_and_repeats_no_reading() {
        let mut table = begin(lesson);
        go_to(&mut table, Some("approach"));
        table.undo_while(|command| matches!(command, Command::Modify { .. }));
        assert_eq!(go_to(&mut table, Some("approach")), ["spend"]);
    }
}
