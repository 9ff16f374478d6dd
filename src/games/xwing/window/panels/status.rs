//! What the top bar says of the mission.

use rangeband_text::{Tone, tr};
use rangeband_xwing::{Count, ObjectState, Phase, Pieces, Role, SetupStep, View};

use crate::games::xwing::text;
use crate::games::xwing::window::tone;
use crate::table::panels::top_bar::{GameStatus, Score};

fn score(view: &View, score: &rangeband_xwing::Score) -> Score {
    let (count, (label, help)) = (view.count_for(score.side, &score.count), text::score_words(view, score));
    let boxes =
        score.out_of.as_ref().map(|most| view.mission.whole(most)).map(|most| (most, count.min(most.into()) as u8));
    // Nought would mislead where there is no ship to measure, or none yet.
    let is_blank = count == 0
        && (matches!(score.count, Count::RangeToEdge(..))
            || matches!(score.count, Count::Life(_)) && view.phase == Phase::Setup);
    let figure = match boxes {
        Some((wanted, count)) => tr!("xw-score", count = count, wanted = wanted),
        None if is_blank => "–".to_owned(),
        None if matches!(score.count, Count::Life(_)) => tr!("xw-score-life", count = count),
        None => count.to_string(),
    };
    Score { tone: tone(score.side), label, figure, boxes, help }
}

/// A step's name and whether it is done. Some steps are too slight to show.
fn set_up_step(view: &View, step: &SetupStep) -> Option<(String, bool)> {
    let is_placed = |side, what: &Pieces| match what {
        Pieces::Squad => view.flying(side).any(|ship| ship.role == Role::Squad),
        Pieces::TokenShip(_) => view.flying(side).any(|ship| !ship.has_a_dial()),
        Pieces::Objects(id) => {
            view.mission.object_kind(id).is_some_and(|kind| view.objects_in(kind, ObjectState::Waiting) == 0)
        }
    };
    match step {
        SetupStep::Asteroids { .. } if view.asteroids.is_empty() => None,
        SetupStep::Asteroids { .. } => {
            Some((tr!("xw-step-asteroids"), view.asteroids.iter().all(|rock| rock.pose.is_some())))
        }
        SetupStep::ChooseEdge => None,
        SetupStep::BySkill { .. } => Some((tr!("xw-step-deployment"), false)),
        &SetupStep::Place { side, ref pieces, .. } => {
            let has_ships = pieces.iter().any(|it| !matches!(it.what, Pieces::Objects(_)));
            let name = if has_ships { text::side_noun(view, side) } else { tr!("xw-step-objects") };
            Some((name, pieces.iter().all(|it| is_placed(side, &it.what))))
        }
    }
}

pub fn status(view: &View) -> GameStatus {
    let mut scores = Vec::from_iter(view.mission.scores.iter().map(|it| score(view, it)));
    // A score's tooltip gives the goal. With none, the briefing has to.
    if scores.is_empty() && !view.mission.briefing.is_empty() {
        let help =
            Vec::from_iter(text::briefing(&view.mission, view.factions).into_iter().map(|line| line.1)).join("\n");
        scores.push(Score {
            tone: Tone::Objective,
            label: tr!("xw-brief-title"),
            figure: String::new(),
            boxes: None,
            help,
        });
    }
    if view.phase == Phase::Setup {
        let steps = view.mission.setup.iter().filter_map(|step| set_up_step(view, step));
        let (phases, done): (_, Vec<_>) =
            [(tr!("xw-step-initiative"), view.initiative.is_some())].into_iter().chain(steps).unzip();
        return GameStatus { phases, phase: done.into_iter().take_while(|&done| done).count(), scores };
    }
    let phases = [Phase::Planning, Phase::Activation, Phase::Combat, Phase::End];
    let phase = phases.iter().take_while(|&&phase| phase < view.phase || view.is_over()).count();
    GameStatus { phases: phases.map(text::phase_name).into(), phase, scores }
}
