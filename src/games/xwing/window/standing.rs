//! What the top bar says of the mission, or of a dogfight.

use rangeband_xwing::{Phase, Side, View};

use super::tone;
use crate::games::xwing::words;
use crate::overlay::top_bar::{Score, Standing};
use crate::words::say;

fn scores(view: &View) -> Vec<Score> {
    if let Some(dogfight) = view.dogfight {
        let score = |side| Score {
            tone: tone(side),
            label: words::side_name(side),
            figure: view.points_destroyed(side).to_string(),
            boxes: None,
            help: say!("xw-score-destroyed-help", rounds = dogfight.rounds),
        };
        return Side::BOTH.map(score).into();
    }
    let score = |side, label: &str, count: u8, wanted: u8| Score {
        tone: tone(side),
        label: say!(label),
        figure: say!("xw-score", count = count.min(wanted), wanted = wanted),
        boxes: Some((wanted, count)),
        help: say!(&format!("{label}-help"), wanted = wanted),
    };
    vec![
        score(Side::Rebel, "xw-score-stolen", view.score.stolen, view.mission.stolen_to_win),
        score(Side::Imperial, "xw-score-escaped", view.score.escaped, view.mission.escaped_to_win),
    ]
}

pub fn standing(view: &View) -> Standing {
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
        return Standing { phases: steps.iter().flatten().map(|(step, _)| say!(step)).collect(), phase, scores };
    }
    let phases = [Phase::Planning, Phase::Activation, Phase::Combat, Phase::End];
    let phase = phases.iter().take_while(|&&phase| phase < view.phase || view.is_over()).count();
    Standing { phases: phases.map(words::phase_name).into(), phase, scores }
}
