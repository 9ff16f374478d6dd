//! What a threat's card says at the moment on show.

use std::sync::Arc;

use egui::{Color32, Rect, Ui};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Element, Fate, Mark, Stage, Threat, ThreatCard, ThreatId, Turn, View};
use rangeband_text::{name_of, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{GOLD, GOOD, MUTED, SHIELD, TEXT};

use crate::games::space_alert::text;
use crate::games::space_alert::window::lane_colour;
use crate::games::space_alert::window::scene::moment::ShownMoment;

pub struct Face {
    pub id: ThreatId,
    pub card: Arc<ThreatCard>,
    pub turn: Turn,
    pub colour: Color32,
    pub name: String,
    /// Its name, told apart from any namesake's.
    pub title: String,
    /// Where it comes from, or how it has ended.
    pub note: (String, Color32),
    /// Each way that the forecast says it may end, the likeliest first.
    pub fates: Vec<(String, Color32)>,
    pub figures: Vec<Figure>,
    /// What it does at X, Y and Z, and whether that is still to come.
    pub marks: [(String, bool); 3],
    pub rules: String,
    pub is_over: bool,
    pub is_acting: bool,
}

pub struct Figure {
    pub sign: &'static str,
    pub colour: Color32,
    pub short: String,
    pub long: String,
}

impl Face {
    pub fn of(
        view: &View,
        shown: &ShownMoment,
        (id, threat): (ThreatId, &Threat),
        fates: Vec<(String, Color32)>,
    ) -> Self {
        let (card, state, colour) = (&threat.card, shown.landed(), lane_colour(threat.lane));
        let (now, trajectory) = (state.threats.get(id.index()), view.mission.trajectory(threat.lane));
        let (left, speed) = (state.hit_points_left(id, card), now.map_or(card.speed, |it| it.speed));
        let life = tr!("sa-hit-points", left = left, full = card.hit_points.max(left));
        let shield = now.map_or(card.shield, |_| state.shield_of(id));
        let figure = |sign, colour, short, long| Figure { sign, colour, short, long };
        let figures = [
            Some(figure(icon::HEART, TEXT, left.to_string(), life)),
            (!card.is_internal())
                .then(|| figure(icon::SHIELD, SHIELD, shield.to_string(), tr!("sa-shield-value", shield = shield))),
            Some(figure(icon::CARET_DOUBLE_DOWN, MUTED, speed.to_string(), tr!("sa-speed", speed = speed))),
        ];
        let scored = |fate, points: u8| tr!("sa-fate-scored", fate = tr!(fate), points = points);
        let note = match shown.fate(id) {
            Fate::Active if now.is_none() && !shown.is_start => (tr!("sa-fate-to-come"), MUTED),
            Fate::Active => (text::cards::origin(threat), colour),
            Fate::Survived => (scored("sa-fate-survived", card.points.0), GOLD),
            Fate::Destroyed => (scored("sa-fate-destroyed", card.points.1), GOOD),
        };
        // A trajectory may have no Y at all.
        let square = now.map_or(trajectory.length(), |it| it.square);
        let is_ahead = |mark| (1..square).any(|ahead| trajectory.mark(ahead) == Some(mark));
        Self {
            id,
            card: card.clone(),
            turn: threat.turn,
            colour,
            name: name_of(&card.name),
            title: text::Names::of(view).threat(id),
            note,
            fates,
            figures: figures.into_iter().flatten().collect(),
            marks: [Mark::X, Mark::Y, Mark::Z]
                .map(|mark| (text::cards::effects(card, mark), is_ahead(mark) && !card.effects(mark).is_empty())),
            rules: text::cards::rules(card),
            is_over: shown.fate(id) != Fate::Active,
            is_acting: shown.step.as_ref().is_some_and(|step| step.moment.stage == Stage::Threat(id)),
        }
    }

    /// Names its card, which has the whole text as a tooltip.
    pub fn describe(&self, ui: &Ui, rect: Rect) {
        let response = paint::describe(ui, rect, ("threat-card", self.id), &tr!("sa-threat-card", name = &self.title));
        if response.hovered() {
            paint::tooltip(&response, &self.title, &self.help());
        }
    }

    fn help(&self) -> String {
        let text = text::cards::text(&self.card);
        if self.fates.len() < 2 {
            return text;
        }
        let fates = Vec::from_iter(self.fates.iter().map(|(fate, _)| fate.as_str())).join("\n");
        format!("{text}\n\n{}\n{fates}", tr!("sa-forecast-by-tiles"))
    }
}
