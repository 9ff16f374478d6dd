//! Dragging from the ship in play to an enemy, to lock it or to fire at it.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut, Resource};
use egui::emath::Rot2;
use egui::{
    Align2, Color32, CursorIcon, Galley, Key, Modifiers, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use rangeband_geometry::Point;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Canvas, Mat, MatInput, Tools};
use rangeband_text::{Explanation, percent, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, MUTED, TEXT};
use rangeband_xwing::{Decision, Piece, ShipId};

use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::PointedAt;
use crate::games::xwing::window::scene::crowd::{ANYWHERE, Crowd};
use crate::games::xwing::window::scene::framing::corners_of;

const NOTE_WIDTH: f32 = 260.0;
const NOTE_MARGIN: Vec2 = vec2(10.0, 6.0);

#[derive(Resource, Default)]
pub struct TargetDrag {
    /// The ship in play, if the button went down on it.
    from: Option<ShipId>,
    /// Where the hand is, once it has moved off.
    at: Option<Point>,
    /// The enemy or the objective under the hand.
    pub over: Option<Piece>,
    /// Whether the hand let go in this frame.
    pub is_dropped: bool,
    /// What letting go would do, or why it would not. The decision's panel says.
    pub verdict: Option<Verdict>,
}

pub enum Verdict {
    /// The deed, and its odds if they are shown.
    Allowed(String, Option<f64>),
    Refused(Explanation),
}

impl TargetDrag {
    pub fn is_held(&self) -> bool {
        self.at.is_some()
    }
}

pub fn follow_target_drag(
    (canvas, mat_input, tools): (Res<Canvas>, Res<MatInput>, Res<Tools>),
    table: Res<Table>,
    pointer: Res<PointedAt>,
    mut drag: ResMut<TargetDrag>,
) {
    let view = table.view();
    let in_play = match table.decision() {
        Some((_, &(Decision::Act { ship, .. } | Decision::Attack { ship, .. })))
            if view.decloaking.is_none() && view.pushed.is_none() =>
        {
            Some(ship)
        }
        _ => None,
    };
    let (is_pressed, is_down, has_moved) = canvas.ctx.input(|input| {
        (input.pointer.primary_pressed(), input.pointer.primary_down(), input.pointer.is_decidedly_dragging())
    });
    let on_mat = pointer.hovered.filter(|_| mat_input.is_pointed_at() && !tools.has_the_mouse());
    if on_mat.is_some() && on_mat == in_play.map(Piece::Ship) {
        canvas.ctx.set_cursor_icon(CursorIcon::Grab);
    }

    let from = if is_pressed { on_mat.and_then(Piece::ship) } else { drag.from };
    let from = from.filter(|_| from == in_play && !(drag.at.is_some() && canvas.pressed(Modifiers::NONE, Key::Escape)));
    let at = mat_input.pointer.filter(|_| from.is_some() && (has_moved || drag.at.is_some()));
    let is_target = |piece: &Piece| match (*piece, from) {
        (Piece::Ship(other), Some(from)) => view.possible_targets(&view[from]).any(|it| it.id == other),
        (piece, _) => matches!(piece, Piece::Object(_)),
    };
    let over = on_mat.filter(|_| at.is_some()).filter(is_target);
    let is_dropped = at.is_some() && !is_down;
    *drag = TargetDrag { from: from.filter(|_| is_down), at: at.filter(|_| is_down), over, is_dropped, verdict: None };
}

pub fn draw_target_drag(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    drag: Res<TargetDrag>,
    mut crowd: ResMut<Crowd>,
) {
    let (Some(from), Some(at)) = (drag.from.and_then(|ship| table.view()[ship].pose), drag.at) else { return };
    let (painter, [from, hand]) = (mat.painter(&canvas), [from.centre(), at].map(|spot| mat.screen(spot)));
    let (colour, title, why) = match &drag.verdict {
        None => (TEXT, tr!("xw-drag-nowhere"), None),
        Some(Verdict::Allowed(deed, odds)) => {
            (GOLD, deed.clone(), odds.map(|it| tr!("xw-drag-odds", chance = percent(it))))
        }
        Some(Verdict::Refused(reason)) => {
            (DANGER, reason.title.clone(), Some(format!("{} {}", reason.text, reason.rule)))
        }
    };
    canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);

    let back = (from - hand).normalized();
    let line = [from, hand + back * 12.0];
    painter.line_segment(line, Stroke::new(7.0, INK.gamma_multiply(0.55)));
    match drag.verdict {
        Some(Verdict::Allowed(..)) => _ = painter.line_segment(line, Stroke::new(3.0, colour)),
        _ => paint::dashed(&painter, &line, Stroke::new(3.0, colour)),
    }
    painter.circle(from, 5.0, colour, Stroke::new(1.5, INK));
    let barb = |turn: f32| hand + Rot2::from_angle(turn) * back * 18.0;
    painter.add(Shape::convex_polygon(vec![hand, barb(0.42), barb(-0.42)], colour, Stroke::new(1.5, INK)));

    crowd.take_line([from, hand], 8.0);
    let note = Note::new(&painter, title, why, colour);
    let target = Vec::from_iter(drag.over.into_iter().flat_map(|piece| corners_of(table.view(), piece)));
    let place = match mat.line(target)[..] {
        [one, other] => crowd.squeeze_beside(Rect::from_two_pos(one, other), note.size, hand - from, ANYWHERE),
        // Over empty mat it keeps with the hand, whatever it then covers.
        _ => LabelPlacer::new(&mat, []).squeeze_beside(
            Rect::from_pos(hand),
            note.size,
            vec2(0.0, hand.y - from.y),
            &[20.0],
        ),
    };
    crowd.take_rect(place);
    note.draw(&painter, &canvas.ui("target-drag"), place);
}

/// What letting go would do, and a second line.
struct Note {
    lines: Vec<(String, Arc<Galley>)>,
    size: Vec2,
    colour: Color32,
}

impl Note {
    fn new(painter: &Painter, title: String, why: Option<String>, colour: Color32) -> Self {
        let line = |words: String, font, ink| {
            let galley = paint::paragraph(painter, &words, font, ink, NOTE_WIDTH);
            (words, galley)
        };
        let why = why.map(|why| line(why, theme::regular(13.5), MUTED));
        let lines = Vec::from_iter([line(title, theme::medium(14.5), colour)].into_iter().chain(why));
        let size = lines.iter().fold(Vec2::ZERO, |all, (_, it)| vec2(all.x.max(it.size().x), all.y + it.size().y));
        Self { lines, size: size + 2.0 * NOTE_MARGIN, colour }
    }

    fn draw(self, painter: &Painter, ui: &Ui, place: Rect) {
        painter.rect(place, 10, INK, Stroke::new(1.0, self.colour), StrokeKind::Inside);
        let mut corner = place.min + NOTE_MARGIN;
        for (words, galley) in self.lines {
            let rect = paint::put(painter, corner, Align2::LEFT_TOP, galley);
            paint::describe(ui, rect, ("target-drag", &words), &words);
            corner = rect.left_bottom();
        }
    }
}
