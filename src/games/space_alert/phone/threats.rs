//! The cards of the threats that have been announced.

use rangeband_space_alert::{Element, Fate, Lane, Mark, ThreatId, Turn, View};
use rangeband_text::{plain, tr};
use serde::Serialize;

use crate::games::space_alert::text::{Names, cards};
use crate::games::space_alert::window::threat_art;

#[derive(Serialize)]
pub struct Threat {
    pub turn: Turn,
    pub name: String,
    /// Where it comes from, or how it has ended.
    pub note: String,
    lane: String,
    art: String,
    /// Each with its icon.
    figures: Vec<(&'static str, String)>,
    marks: Vec<(String, String)>,
    rules: String,
    is_over: bool,
}

pub fn lane_look(lane: Lane) -> String {
    format!("{}-lane", lane.word())
}

pub fn announced(view: &View) -> Vec<Threat> {
    view.mission.numbered().map(|(id, threat)| card(view, id, threat)).collect()
}

fn card(view: &View, id: ThreatId, threat: &rangeband_space_alert::Threat) -> Threat {
    let card = &threat.card;
    let now = view.state().and_then(|state| Some((state, state.threats.get(id.index())?)));
    let (left, shield, speed, fate) = now
        .map_or((card.hit_points, card.shield, card.speed, Fate::Active), |(state, it)| {
            (state.hit_points_left(id, card), state.shield_of(id), it.speed, it.fate)
        });
    let figures = [
        Some(("heart", tr!("sa-hit-points", left = left, full = card.hit_points.max(left)))),
        (!card.is_internal()).then(|| ("shield", tr!("sa-shield-value", shield = shield))),
        Some(("speed", tr!("sa-speed", speed = speed))),
    ];
    Threat {
        turn: threat.turn,
        name: Names::of(view).threat(id),
        note: match fate {
            Fate::Active => cards::origin(threat),
            Fate::Survived => tr!("sa-fate-survived"),
            Fate::Destroyed => tr!("sa-fate-destroyed"),
        },
        lane: lane_look(threat.lane),
        art: format!("space-alert/{}", threat_art(card)),
        figures: figures.into_iter().flatten().collect(),
        marks: Mark::ALL.iter().map(|&mark| (format!("{mark:?}"), plain(&cards::effects(card, mark)))).collect(),
        rules: plain(&cards::rules(card)),
        is_over: fate != Fate::Active,
    }
}
