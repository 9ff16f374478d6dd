//! The features of a manoeuvre.

use rangeband_core::Evaluation;

use super::place::{OF_A_PLACE, OF_A_SHIP, OF_A_TASK};
use super::{Kind, Shortlist, Surroundings, damped, flag, joined};
use crate::computer::dials::ScoredManoeuvre;
use crate::computer::fast_pose::{FastPose, length};

pub const FEATURES: usize = OF_A_PLACE + OF_A_SHIP + OF_A_TASK + 12;

const SLIGHT_RISK: f64 = 0.2;

/// Corrects the scores of a ship's courses, and leaves those of the shortlist first. `chance` is that of its side.
pub fn courses(
    around: &Surroundings,
    from: FastPose,
    courses: &mut Vec<ScoredManoeuvre>,
    chance: f64,
    evaluation: &Evaluation,
) -> Option<Shortlist> {
    let (ship, mut scored) = (around.of_ship(), Vec::from_iter(courses.iter().map(|it| (it, it.score))));
    let most_for_mission = courses.iter().map(|it| it.mission).fold(f64::MIN, f64::max);
    // No feature shows a bomb.
    let is_as_safe = |course: &&ScoredManoeuvre, best: &&ScoredManoeuvre| course.bombs <= best.bombs + SLIGHT_RISK;
    let shortlist = Shortlist::of(Kind::Dial, &mut scored, evaluation, is_as_safe, |course, shortfall| {
        let place = around.of_place(course.end);
        let [given, _, _, worst, ..] = place;
        let own = [
            shortfall / 2.0,
            2.0 * chance - 1.0,
            course.idle,
            course.idle * given,
            course.idle * worst,
            course.blocked,
            damped(course.blocks),
            flag(course.stress > 0),
            damped((most_for_mission - course.mission) / 2.0),
            damped(course.hazard),
            length(course.end.at - from.at) / 100.0 - 1.3,
            1.0 - course.end.ahead.dot(from.ahead),
        ];
        joined(&[&place, &ship, &around.of_task(course.end, course.stress, 1.0 - course.blocked), &own])
    });
    *courses = scored.into_iter().map(|(course, score)| ScoredManoeuvre { score, ..*course }).collect();
    shortlist
}
