//! The column of threat cards.

use std::sync::Arc;

use bevy::prelude::Res;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Galley, Painter, Pos2, Rect, ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2,
};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Element, Fate, Mark, Mission, Stage, Threat, ThreatId};
use rangeband_text::{name_of, tr};
use rangeband_ui::layout::row;
use rangeband_ui::theme::{self, GOLD, GOOD, INK, LINE, MUTED, PANEL, RAISED, SHIELD, TEXT, mix};
use rangeband_ui::{art, paint};

use super::planning::ForecastAid;
use crate::games::space_alert::text;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::games::space_alert::window::scene::diagram::time_token;
use crate::games::space_alert::window::scene::moment::ShownMoment;
use crate::games::space_alert::window::scene::pictures::threat_art;
use crate::games::space_alert::window::{Table, lane_colour};
use crate::table::panels::TableLayout;

const GAP: f32 = 5.0;
const LINE_HEIGHT: f32 = 32.0;
const COMPACT_HEIGHT: f32 = 95.0;
const HEAD: f32 = 92.0;

/// What the forecast says of a threat, in place of its zone.
type Note = (String, Color32);

/// A threat as it stands in the scene.
struct Card<'a> {
    id: ThreatId,
    threat: &'a Threat,
    /// `None` if it has yet to appear, or has left.
    square: Option<u8>,
    left: u8,
    speed: u8,
    shield: i8,
    effects: [Arc<Galley>; 3],
    rules: Option<Arc<Galley>>,
}

impl<'a> Card<'a> {
    fn new(
        painter: &Painter,
        width: f32,
        mission: &Mission,
        shown: &ShownMoment,
        id: ThreatId,
        threat: &'a Threat,
    ) -> Self {
        let (card, state) = (&threat.card, shown.state.threats.get(id.index()));
        let small = |words: &str, colour, width| paint::paragraph(painter, words, theme::regular(12.0), colour, width);
        let centred = |words: Arc<Galley>| {
            painter.layout_job(LayoutJob { halign: Align::Center, ..LayoutJob::clone(&words.job) })
        };
        let rules = text::cards::rules(card);
        Self {
            id,
            threat,
            square: shown.square(mission, id),
            left: shown.state.hit_points_left(id, card),
            speed: state.map_or(card.speed, |state| state.speed),
            shield: state.map_or(card.shield, |_| shown.state.shield_of(id)),
            effects: [0, 1, 2]
                .map(|mark| centred(small(&text::cards::effects(card, Mark::ALL[mark]), TEXT, width / 3.0 - 12.0))),
            rules: (!rules.is_empty()).then(|| small(&rules, MUTED, width - 20.0)),
        }
    }

    fn effects_height(&self) -> f32 {
        self.effects.iter().map(|words| words.size().y).fold(0.0, f32::max) + 25.0
    }

    fn height(&self, compact: bool) -> f32 {
        match self.square {
            None => LINE_HEIGHT,
            Some(_) if compact => COMPACT_HEIGHT,
            Some(_) => {
                HEAD + self.effects_height() + self.rules.as_ref().map_or(0.0, |rules| rules.size().y + 5.0) + 7.0
            }
        }
    }

    fn has_passed(&self, mission: &Mission, mark: Mark) -> bool {
        let trajectory = mission.trajectory(self.threat.lane);
        self.square.is_some_and(|square| (1..square).all(|ahead| trajectory.mark(ahead) != Some(mark)))
    }

    fn draw_line(&self, painter: &Painter, rect: Rect, fate: Fate) {
        painter.rect_filled(rect, 8, mix(PANEL, INK, 0.35));
        let at = rect.left_center() + vec2(18.0, 0.0);
        painter.circle_stroke(at, 9.5, Stroke::new(1.0, MUTED));
        paint::text(painter, at, Align2::CENTER_CENTER, &self.threat.turn.to_string(), theme::bold(12.0), MUTED);
        let (survived, destroyed) = self.threat.card.points;
        let (words, colour) = match fate {
            Fate::Active => (tr!("sa-fate-to-come"), MUTED),
            Fate::Survived => (tr!("sa-fate-scored", fate = tr!("sa-fate-survived"), points = survived), GOLD),
            Fate::Destroyed => (tr!("sa-fate-scored", fate = tr!("sa-fate-destroyed"), points = destroyed), GOOD),
        };
        let end = rect.right_center() - vec2(10.0, 0.0);
        let fate = paint::text(painter, end, Align2::RIGHT_CENTER, &words, theme::medium(12.5), colour);
        let name = name_of(&self.threat.card.name);
        paint::text_within(
            painter,
            at + vec2(17.0, 0.0),
            fate.left() - at.x - 23.0,
            &name,
            theme::regular(13.5),
            MUTED,
        );
    }

    /// Its picture and name. Gives where the name starts.
    fn draw_head(&self, painter: &Painter, rect: Rect, picture: f32, acting: bool) -> Pos2 {
        let colour = lane_colour(self.threat.lane);
        let border = if acting { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, mix(LINE, colour, 0.25)) };
        paint::surface(painter, rect, 10.0, [mix(RAISED, colour, 0.17), RAISED], border);
        let layout = Rect::from_min_size(rect.min + vec2(8.0, 8.0), vec2(picture, picture));
        paint::well(painter, layout);
        art::draw(painter, &format!("space-alert/{}", threat_art(&self.threat.card)), layout.center(), picture * 0.88);
        time_token(painter, layout.min + vec2(4.0, 4.0), 1.0, self.threat.turn);
        layout.right_top() + vec2(10.0, 8.0)
    }

    fn draw_full(&self, painter: &Painter, mission: &Mission, rect: Rect, acting: bool, note: Option<Note>) {
        let (at, card) = (self.draw_head(painter, rect, 78.0, acting), &self.threat.card);
        let width = rect.right() - 10.0 - at.x;
        paint::text_within(painter, at + vec2(0.0, 2.0), width, &name_of(&card.name), theme::bold(15.5), TEXT);
        let lane = tr!("sa-lane", lane = self.threat.lane.word());
        // The fate comes first, since its chance must not be what is cut short.
        let note = note.map(|(fate, colour)| (tr!("summary", progress = fate, next = lane), colour));
        let (note, colour) = note.unwrap_or((text::cards::origin(self.threat), lane_colour(self.threat.lane)));
        paint::text_within(painter, at + vec2(0.0, 21.0), width, &note, theme::medium(12.0), colour);
        let pips = card.hit_points.max(self.left);
        let pitch = ((width - 40.0) / f32::from(pips)).min(14.0);
        for pip in 0..pips {
            let rect = Rect::from_min_size(at + vec2(pitch * f32::from(pip), 35.0), vec2(pitch - 2.5, 11.0));
            let fill = if pip < self.left { theme::hex(0xF3EBD8) } else { Color32::TRANSPARENT };
            painter.rect(
                rect,
                2,
                fill,
                Stroke::new(1.0, if pip < self.left { fill } else { MUTED }),
                StrokeKind::Inside,
            );
        }
        let figure = tr!("sa-hit-points", left = self.left, full = pips);
        paint::text(painter, at + vec2(width, 40.0), Align2::RIGHT_CENTER, &figure, theme::medium(13.0), TEXT);
        let speed = (icon::CARET_DOUBLE_DOWN, MUTED, tr!("sa-speed", speed = self.speed));
        let shield =
            (!card.is_internal()).then(|| (icon::SHIELD, SHIELD, tr!("sa-shield-value", shield = self.shield)));
        draw_figures(painter, at + vec2(0.0, 62.0), [speed].into_iter().chain(shield));
        let boxes = Rect::from_min_size(rect.min + vec2(7.0, HEAD), vec2(rect.width() - 14.0, self.effects_height()));
        for ((&mark, words), slot) in Mark::ALL.iter().zip(&self.effects).zip(paint::columns(boxes, 3, 3.0)) {
            painter.rect_filled(slot, 7, mix(INK, PANEL, 0.3));
            self.draw_mark(painter, mission, slot.center_top() + vec2(0.0, 11.0), mark);
            painter.galley(slot.center_top() + vec2(0.0, 20.0), words.clone(), TEXT);
        }
        if let Some(rules) = &self.rules {
            paint::put(painter, boxes.left_bottom() + vec2(3.0, 5.0), Align2::LEFT_TOP, rules.clone());
        }
    }

    fn draw_compact(&self, painter: &Painter, mission: &Mission, rect: Rect, acting: bool, note: Option<Note>) {
        let (at, card) = (self.draw_head(painter, rect, 36.0, acting), &self.threat.card);
        let (note, colour) =
            note.unwrap_or((tr!("sa-lane", lane = self.threat.lane.word()), lane_colour(self.threat.lane)));
        let note = paint::text(
            painter,
            pos2(rect.right() - 9.0, at.y + 19.0),
            Align2::RIGHT_CENTER,
            &note,
            theme::medium(12.0),
            colour,
        );
        paint::text_within(painter, at, note.right() - at.x - 20.0, &name_of(&card.name), theme::bold(14.0), TEXT);
        if self.rules.is_some() {
            paint::icon(painter, pos2(rect.right() - 16.0, at.y), icon::INFO, 16.0, GOLD);
        }
        let figures =
            [(icon::HEART, TEXT, self.left.to_string()), (icon::CARET_DOUBLE_DOWN, MUTED, self.speed.to_string())];
        let shield = (!card.is_internal()).then(|| (icon::SHIELD, SHIELD, self.shield.to_string()));
        draw_figures(painter, at + vec2(0.0, 19.0), figures.into_iter().chain(shield));
        for &mark in Mark::ALL {
            let at = rect.min + vec2(15.0, 54.0 + 15.0 * mark.index() as f32);
            self.draw_mark(painter, mission, at, mark);
            let words = text::cards::effects(card, mark);
            paint::text_within(painter, at + vec2(12.0, 0.0), rect.width() - 33.0, &words, theme::regular(12.0), TEXT);
        }
    }

    fn draw_mark(&self, painter: &Painter, mission: &Mission, at: Pos2, mark: Mark) {
        let passed = self.has_passed(mission, mark);
        let colour = if passed { mix(MUTED, PANEL, 0.45) } else { lane_colour(self.threat.lane) };
        paint::text(painter, at, Align2::CENTER_CENTER, &format!("{mark:?}"), theme::bold(12.5), colour);
        // A trajectory may have no Y at all.
        let trajectory = mission.trajectory(self.threat.lane);
        if passed && (1..=trajectory.length()).any(|square| trajectory.mark(square) == Some(mark)) {
            paint::icon(painter, at - vec2(10.0, 0.0), icon::CHECK, 10.0, MUTED);
        }
    }
}

fn draw_figures(painter: &Painter, mut at: Pos2, figures: impl Iterator<Item = (&'static str, Color32, String)>) {
    for (sign, colour, words) in figures {
        paint::icon(painter, at + vec2(6.0, 0.0), sign, 14.0, colour);
        at.x = paint::text(painter, at + vec2(15.0, 0.0), Align2::LEFT_CENTER, &words, theme::medium(12.5), TEXT)
            .right()
            + 8.0;
    }
}

pub fn show_threats(
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    panel_state: Res<PanelState>,
    table: Res<Table>,
    shown: Res<ShownMoment>,
    aid: Res<ForecastAid>,
) {
    let (mut ui, view) = (canvas.ui("threats"), table.view());
    if view.being_entered().is_some() && panel_state.seat.is_some() && panel_state.editing {
        return;
    }
    let (mission, width) = (&view.mission, layout.left.width() - 24.0);
    let mut cards =
        Vec::from_iter(mission.numbered().map(|(id, it)| Card::new(ui.painter(), width, mission, &shown, id, it)));
    cards.sort_by_key(|card| card.square.is_none());
    let active = cards.iter().filter(|card| card.square.is_some() && shown.fate(card.id) == Fate::Active).count();
    let coming = if view.table.is_some() { "sa-threats-coming" } else { "sa-threats-announced" };
    let note = tr!(if shown.is_start { coming } else { "sa-threats-active" }, threats = active);
    let room = paint::titled_panel(ui.painter(), layout.left, &tr!("sa-threats"), &note);
    if cards.is_empty() {
        let id = if view.being_planned().is_some() { "sa-threats-awaited" } else { "sa-threats-none" };
        paint::block(ui.painter(), room.min + vec2(4.0, 4.0), width - 8.0, &tr!(id), theme::regular(14.0), MUTED);
    }
    // The earliest threats give up their room first, since the latest is the one to read.
    let height =
        |compact| cards.iter().enumerate().map(|(index, card)| card.height(index < compact) + GAP).sum::<f32>();
    let compact = (0..cards.len()).find(|&compact| height(compact) - GAP <= room.height()).unwrap_or(cards.len());
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(shown.is_start).show(&mut ui, |ui: &mut Ui| {
        for (index, card) in cards.iter().enumerate() {
            let (rect, painter) = (row(ui, card.height(index < compact)), ui.painter());
            let acting = shown.step.as_ref().is_some_and(|step| step.moment.stage == Stage::Threat(card.id));
            let fates = aid.fates(card.id);
            match card.square {
                None => card.draw_line(painter, rect, shown.fate(card.id)),
                Some(_) if index < compact => card.draw_compact(painter, mission, rect, acting, fates.first().cloned()),
                Some(_) => card.draw_full(painter, mission, rect, acting, fates.first().cloned()),
            }
            let name = text::Names::of(view).threat(card.id);
            let response = paint::describe(ui, rect, ("threat-card", card.id), &tr!("sa-threat-card", name = &name));
            if response.hovered() {
                let mut text = text::cards::text(&card.threat.card);
                if fates.len() > 1 {
                    let fates = Vec::from_iter(fates.into_iter().map(|(fate, _)| fate)).join("\n");
                    text = format!("{text}\n\n{}\n{fates}", tr!("sa-forecast-by-tiles"));
                }
                paint::tooltip(&response, &name, &text);
            }
        }
    });
}
