//! What the top bar says of the mission, or of a dogfight.

use rangeband_text::tr;
use rangeband_xwing::{Phase, Side, View};

use crate::games::xwing::text;
use crate::games::xwing::window::tone;
use crate::table::panels::top_bar::{GameStatus, Score};

fn scores(view: &View) -> Vec<Score> {
    if let Some(dogfight) = view.dogfight {
        let score = |side| Score {
            tone: tone(side),
            label: text::side_name(side),
            figure: view.points_destroyed(side).to_string(),
            boxes: None,
            help: tr!("xw-score-destroyed-help", rounds = dogfight.rounds),
        };
        return Side::BOTH.map(score).into();
    }
    let score = |side, label: &str, count: u8, wanted: u8| Score {
        tone: tone(side),
        label: tr!(label),
        figure: tr!("xw-score", count = count.min(wanted), wanted = wanted),
        boxes: Some((wanted, count)),
        help: tr!(&format!("{label}-help"), wanted = wanted),
    };
    vec![
        score(Side::Rebel, "xw-score-stolen", view.score.stolen, view.mission.stolen_to_win),
        score(Side::Imperial, "xw-score-escaped", view.score.escaped, view.mission.escaped_to_win),
    ]
}

pub fn status(view: &View) -> GameStatus {
    let scores = scores(view);
    if view.phase == Phase::Setup {
        let rocks = (!view.asteroids.is_empty())
            .then(|| ("xw-step-asteroids", view.asteroids.iter().all(|rock| rock.pose.is_some())));
        let deployed = |step, side| view.dogfight.is_none().then(|| (step, view.flying(side).next().is_some()));
        let steps = [
            Some(("xw-step-initiative", view.initiative.is_some())),
            rocks,
            deployed("xw-step-imperial", Side::Imperial),
            deployed("xw-step-rebel", Side::Rebel),
            view.dogfight.map(|_| ("xw-step-deployment", false)),
        ];
        let phase = steps.iter().flatten().take_while(|(_, done)| *done).count();
        return GameStatus { phases: steps.iter().flatten().map(|(step, _)| tr!(step)).collect(), phase, scores };
    }
    let phases = [Phase::Planning, Phase::Activation, Phase::Combat, Phase::End];
    let phase = phases.iter().take_while(|&&phase| phase < view.phase || view.is_over()).count();
    GameStatus { phases: phases.map(text::phase_name).into(), phase, scores }
}
