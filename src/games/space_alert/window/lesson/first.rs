//! The first lesson: a test run for two, with one threat that does damage and one that the shield stops.

use rangeband_space_alert::{
    Action, Command, Decision, Element, Job, PlannedJob, SpaceAlert, Speech, Stage, Station, ThreatId, Turn, View,
    Weapon, Zone,
};

use super::{announced, comms_lays, comms_says, done, job, jump, lay, listen, resolve, ring, threat};
use crate::games::space_alert::window::scene::diagram;
use crate::table::lesson::{Lesson, Step};

/// It deals hands with cards to spare.
const SEED: u64 = 0;

const GUNSHIP: ThreatId = ThreatId::ALL[0];

/// Both threats destroyed, less one tile counted twice.
const SCORE: i32 = 6;
/// What Comms lays as each threat is announced.
const CREWMATE_PLANS: [&[(Turn, Action)]; 2] =
    [&[(1, Action::Red), (2, Action::Lift), (3, Action::A)], &[(4, Action::Blue), (6, Action::B)]];

pub fn lesson() -> Lesson<SpaceAlert> {
    let steps = vec![
        Step::read("goal").pointing(|_| vec![ring(diagram::room(Station::BRIDGE).center(), 100.0)]),
        listen("listen", 1),
        Step::read("threat").pointing(|table| threat(table, GUNSHIP)),
        lay("move", Action::Red, &[1]),
        lay("fire", Action::A, &[2]),
        lay("together", Action::A, &[3]),
        listen("phase", 2),
        lay("return", Action::Blue, &[4]),
        lay("shield", Action::B, &[5]),
        lay("volley", Action::A, &[6, 7]),
        done(),
        resolve("resolve", 2, Stage::Damage),
        resolve("struck", 2, Stage::Threat(GUNSHIP)),
        Step::read("damage").pointing(|_| vec![ring(diagram::tile(Zone::Red, 0), 22.0)]),
        resolve("destroy", 3, Stage::Damage),
        jump(SCORE),
    ];
    Lesson::new(SEED, steps, script)
}

fn script(view: &View, _: &Decision) -> Vec<Command> {
    let Some(planning) = view.being_planned().filter(|_| announced(view) > 0) else { return Vec::new() };
    let mut plan = comms_lays(planning, CREWMATE_PLANS[announced(view) - 1]);
    if plan.is_empty() {
        return plan;
    }
    let is_last = announced(view) == CREWMATE_PLANS.len();
    let promise = match is_last {
        false => PlannedJob { target: Some(GUNSHIP), ..job(Job::Attack(Weapon::Cannon(Station::LowerRed)), 3) },
        true => job(Job::Refuel, 6),
    };
    plan.extend(comms_says(planning, Speech { jobs: vec![promise], ..Speech::default() }));
    plan.extend(is_last.then_some(Command::Done));
    plan
}

#[cfg(test)]
mod tests {
    use rangeband_core::Outcome;
    use rangeband_space_alert::{BoardSlot, Half};

    use super::super::{CAPTAIN, LAST_TURN};
    use super::*;
    use crate::table::lesson::tests::{begin, check_steps, check_wandering, finish, go_to, step};

    #[test]
    fn the_lesson_ends_with_both_threats_destroyed_however_the_learner_wanders() {
        assert_eq!(check_steps(lesson), Outcome::Survived { score: SCORE });
        check_wandering(lesson, 0..2);
    }

    #[test]
    fn any_card_that_shows_the_right_half_will_do() {
        let mut table = begin(lesson);
        let steps = [("move", Action::Red, 1), ("fire", Action::A, 2), ("together", Action::A, 3)];
        let later = [("return", Action::Blue, 4), ("shield", Action::B, 5), ("volley", Action::A, 6)];
        for (id, action, slot) in steps.into_iter().chain(later) {
            go_to(&mut table, Some(id));
            let (hand, half) = (table.view().planning.as_ref().unwrap().players[0].hand.cards(), action.half());
            for card in hand.kinds().filter(|card| card.action(half) == action) {
                let spot = BoardSlot { member: CAPTAIN, slot };
                assert!(table.play(Command::Lay { card, half: Half::other(half), spot }).is_err());
                table.play(Command::Lay { card, half, spot }).unwrap();
                table.undo_while(|command| *command == Command::Lay { card, half, spot });
            }
        }
    }

    #[test]
    fn the_red_zone_has_one_tile_when_the_guide_says_so_and_the_learner_may_leap_to_the_end() {
        let mut table = begin(lesson);
        go_to(&mut table, Some("damage"));
        assert_eq!(table.view().state().unwrap().ship.damage()[Zone::Red], 1);
        table.play(Command::ResolveThrough(LAST_TURN)).unwrap();
        assert_eq!((step(&mut table), finish(&mut table)), (None, Outcome::Survived { score: SCORE }));
    }
}
