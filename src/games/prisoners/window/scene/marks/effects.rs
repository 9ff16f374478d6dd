//! What flashes by as an event is watched: blows, shots and wounds.

use bevy::prelude::Res;
use egui::{Color32, Painter, Pos2, Stroke, Vec2};
use rangeband_mat::effects::{banner, burst};
use rangeband_mat::{Canvas, Mat};
use rangeband_prisoners::{Event, FightKind, ModelId};
use rangeband_text::tr;
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, TEXT, WARM, ease_out, mix};

use crate::games::prisoners::text;
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::{BLOW_SECONDS, Table, colour};
use crate::table::panels::dice_tray::TUMBLE_SECONDS;

/// How far a blow has come, given how far its roll has.
pub fn blow_progress(progress: f32) -> f32 {
    ((progress * (TUMBLE_SECONDS + BLOW_SECONDS) - TUMBLE_SECONDS) / BLOW_SECONDS).max(0.0)
}

/// A cut across the base for each hit.
fn slash(painter: &Painter, (centre, radius): (Pos2, f32), hits: u8, progress: f32) {
    let way = Vec2::angled(0.9) * radius * 0.95;
    for cut in 0..hits {
        let middle = centre + way.rot90() * 0.3 * (f32::from(cut) - f32::from(hits - 1) / 2.0);
        let ends = [progress.powi(3), ease_out(progress)].map(|share| middle + way * (2.0 * share - 1.0));
        for stroke in [Stroke::new(5.0, DANGER.gamma_multiply(0.5)), Stroke::new(2.0, TEXT)] {
            painter.line_segment(ends, stroke);
        }
    }
}

/// A ring that spreads from the base to `size` times its width. It leaves the figure in sight as that reels or falls.
fn shock(painter: &Painter, (centre, radius): (Pos2, f32), size: f32, progress: f32, colour: Color32) {
    let (spread, fade) = (radius * (1.0 + (size - 1.0) * ease_out(progress)), 1.0 - progress);
    painter.circle_filled(centre, radius, colour.gamma_multiply(0.35 * fade));
    for (width, ink) in [(0.3 * radius, colour.gamma_multiply(0.45)), (2.0, mix(colour, TEXT, fade))] {
        painter.circle_stroke(centre, spread, Stroke::new(width * fade, ink.gamma_multiply(fade)));
    }
}

/// A shot that misses flies on past its target.
fn fly(painter: &Painter, from: Pos2, to: Pos2, hits: bool, progress: f32) {
    let way = if hits { to - from } else { (to - from) * 1.3 + (to - from).normalized().rot90() * 26.0 };
    let ends = [progress * 1.5 - 0.3, progress * 1.5].map(|share| from + way * share.clamp(0.0, 1.0));
    for stroke in [Stroke::new(6.0, WARM.gamma_multiply(0.35)), Stroke::new(2.0, GOLD)] {
        painter.line_segment(ends, stroke);
    }
}

/// The few words that an event gets on the mat, and the model that they are about.
pub fn notice(event: &Event) -> Option<(ModelId, String, Color32)> {
    Some(match *event {
        Event::Rolled(ref roll) if roll.hits == 0 => (roll.at, tr!("pw-flash-miss"), TEXT),
        Event::Hurt { model, loss: 0, .. } => (model, tr!("pw-flash-unhurt"), MUTED),
        Event::Hurt { model, loss, .. } => (model, tr!("pw-flash-hurt", loss = loss), DANGER),
        Event::Eliminated(model) => (model, tr!("pw-flash-eliminated"), DANGER),
        Event::Pushed { model, by } => (model, tr!("pw-flash-push", by = by), GOLD),
        Event::Loaded { model, .. } => (model, tr!("pw-flash-loaded"), GOOD),
        Event::Freed { model, .. } => (model, tr!("pw-status-freed"), GOOD),
        Event::Scored { side, model, points, .. } => {
            (model, tr!("pw-flash-scored", side = text::side_name(side), points = points), colour(side))
        }
        _ => return None,
    })
}

pub fn show_playing_event(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>) {
    let Some(playing) = table.playing_event().filter(|playing| playing.is_told) else { return };
    let (painter, view, progress) = (mat.painter(&canvas), table.view(), playing.progress);
    let at = |model| view.model(model).map(|model| Disc::of(&mat, model.base())).map(|it| (it.centre, it.radius));
    let flash = |model, size: f32, colour| {
        if let Some((centre, radius)) = at(model) {
            shock(&painter, (centre, radius), size, progress, colour);
        }
    };
    match playing.event {
        Event::Rolled(ref roll) => match (at(roll.by).zip(at(roll.at)), view.fight.as_ref().map(|fight| fight.kind)) {
            (Some((from, to)), Some(FightKind::Shot)) => {
                let muzzle = from.0 + (to.0 - from.0).normalized() * from.1 * 1.3;
                burst(&painter, (muzzle, from.1 * 0.5), (2.0 * blow_progress(progress)).min(1.0), GOLD);
                fly(&painter, muzzle, to.0, roll.hits > 0, blow_progress(progress));
            }
            (Some((_, to)), _) => slash(&painter, to, roll.hits, blow_progress(progress)),
            (None, _) => {}
        },
        Event::Hurt { model, loss: 1.., .. } => flash(model, 1.6, DANGER),
        Event::Eliminated(model) => flash(model, 2.2, WARM),
        Event::Freed { model, .. } => flash(model, 3.0, GOOD),
        Event::TurnBegan(turn) => banner(&canvas, &mat, &text::turn_name(turn), progress),
        Event::Passed(side) => banner(&canvas, &mat, &tr!("pw-flash-pass", side = text::side_name(side)), progress),
        Event::LengthRolled { goes_on, .. } => {
            banner(&canvas, &mat, &tr!(if goes_on { "pw-flash-goes-on" } else { "pw-flash-ends" }), progress);
        }
        _ => {}
    }
}
