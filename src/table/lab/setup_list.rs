//! Saved set-ups: naming, comparing and going back to them.

use bevy::prelude::{Commands, Res, ResMut};
use egui::{Align2, Rect, ScrollArea, Stroke, Ui, UiBuilder, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_coach::{Rating, Setup};
use rangeband_core::Seat;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{self, GOOD, LINE, MUTED, RAISED, TEXT};
use rangeband_ui::{Button, Dialog, NameDialog, clickable, layout, paint};

use super::Lab;
use super::saved::SavedSetup;
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;
use crate::table::{DuelUi, Table};
use crate::window::Job;

const ROW: f32 = 54.0;

pub struct SetupList<G: DuelUi> {
    /// Ratings are not stored, since they depend on the computer player. They are worked out one at a time.
    rows: Vec<(SavedSetup<G>, Option<Job<Rating>>)>,
    naming: Option<String>,
    deleting: Option<usize>,
}

pub fn show_setups<G: DuelUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table<G>>,
    mut lab: ResMut<Lab<G>>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
) {
    let (current, now, is_whole) = (lab.drafted().cloned(), lab.rating(), lab.is_whole);
    let mut is_busy = lab.rated.as_ref().is_none_or(|(_, job)| !job.is_done());
    let Lab { list, known, .. } = &mut *lab;
    let list = list.get_or_insert_with(|| {
        let (saved, faults) = SavedSetup::<G>::all(&G::title(table.scenario()));
        faults
            .first()
            .iter()
            .for_each(|fault| toast.show(&canvas, Tone::Danger, tr!("setups-unreadable", cause = *fault)));
        SetupList { rows: saved.into_iter().map(|saved| (saved, None)).collect(), naming: None, deleting: None }
    });
    for (saved, job) in &mut list.rows {
        if !is_busy || job.is_some() || known.get(&saved.setup).is_some() {
            let job = job.get_or_insert_with(|| known.rate(&canvas, saved.setup.clone()));
            known.listen(&saved.setup, job);
            is_busy |= !job.is_done();
        }
    }

    let (mut ui, height) = (canvas.ui("setups"), layout.right.height());
    let panel = layout.take_right(height);
    let room = paint::titled_panel(ui.painter(), panel, &tr!("setups-title"), "").translate(vec2(0.0, 4.0));
    let save = Button::new(tr!("setups-save")).icon(icon::PLUS).enabled(is_whole).help(if is_whole {
        String::new()
    } else {
        tr!("setups-save-help")
    });
    if save.clicked(&ui, Align2::RIGHT_TOP.anchor_size(panel.right_top() + vec2(-12.0, 7.0), vec2(140.0, 30.0))) {
        list.naming = Some(tr!("setups-default-name", number = list.rows.len() + 1));
    }
    let footnote = tr!(if list.rows.is_empty() { "setups-empty" } else { "setups-overlap" });
    paint::text_within(
        ui.painter(),
        room.left_bottom() + vec2(4.0, -12.0),
        room.width(),
        &footnote,
        theme::regular(12.5),
        MUTED,
    );

    let mut rows = ui.new_child(UiBuilder::new().max_rect(room.with_max_y(room.bottom() - 26.0)));
    rows.spacing_mut().item_spacing.y = 5.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut rows, |ui| {
        for (index, (saved, job)) in list.rows.iter().enumerate() {
            let row = layout::row(ui, ROW);
            let response = clickable(ui, row, &saved.name, true);
            let is_current = current.as_ref() == Some(&saved.setup);
            let rating = now.as_ref().filter(|_| is_current).or(job.as_ref().and_then(Job::latest));
            paint::card(ui.painter(), row, RAISED, response.hovered(), is_current);
            let rival = current.as_ref().zip(now).filter(|(current, _)| current.seat == saved.setup.seat);
            draw_row(ui, row, &mat, saved, rating, rival.map(|(_, now)| now), is_current);
            paint::tooltip(&response, &saved.name, &tr!("setups-open-help"));
            let bin = Rect::from_center_size(row.right_center() - vec2(22.0, 0.0), vec2(30.0, 30.0));
            if Button::icon_only(icon::TRASH, tr!("setups-delete", name = &saved.name)).clicked(ui, bin) {
                list.deleting = Some(index);
            } else if response.clicked() {
                commands.queue(saved.opening());
            }
        }
    });
    if let Err(faults) = ask(&canvas, &table, list, current) {
        toast.show(&canvas, Tone::Danger, text::faults(&faults));
    }
}

fn ask<G: DuelUi>(
    canvas: &Canvas,
    table: &Table<G>,
    list: &mut SetupList<G>,
    current: Option<Setup<G>>,
) -> Result<(), rangeband_core::Faults> {
    if let Some(name) = &mut list.naming {
        let answer =
            NameDialog { title: &tr!("setups-name-title"), yes: tr!("setups-name-yes") }.ask(&canvas.ctx, name);
        let name = list.naming.take_if(|_| answer.is_some()).filter(|_| answer == Some(true));
        if let Some((name, setup)) = name.zip(current.and_then(|setup| setup.draft)) {
            list.rows.splice(..0, SavedSetup::write(table, name.trim(), setup)?.map(|saved| (saved, None)));
        }
    }
    if let Some(index) = list.deleting {
        let title = tr!("setups-delete", name = &list.rows[index].0.name);
        let dialog = Dialog { title: &title, text: &tr!("setups-delete-text"), width: 460.0 };
        let answer = dialog.ask(&canvas.ctx, Button::new(tr!("cancel")), Button::primary(tr!("setups-delete-yes")));
        if list.deleting.take_if(|_| answer.is_some()).is_some() && answer == Some(true) {
            list.rows[index].0.set_aside()?;
            list.rows.remove(index);
        }
    }
    Ok(())
}

fn draw_row<G: DuelUi>(
    ui: &Ui,
    row: Rect,
    mat: &Mat,
    saved: &SavedSetup<G>,
    rating: Option<&Rating>,
    now: Option<Rating>,
    is_current: bool,
) {
    let (painter, seat) = (ui.painter(), saved.setup.seat);
    let picture = Rect::from_min_size(row.min + vec2(5.0, 5.0), vec2(ROW - 10.0, ROW - 10.0));
    paint::well(painter, picture);
    for &(at, tone) in &saved.dots {
        let share = vec2((at.x / saved.table.x) as f32, 1.0 - (at.y / saved.table.y) as f32);
        let at = picture.shrink(4.0).lerp_inside(if mat.surface.turned { vec2(1.0, 1.0) - share } else { share });
        painter.circle_filled(at, 1.9, theme::colour(tone));
    }
    let (note, ink) = match rating.zip(now) {
        _ if is_current => (tr!("setups-current"), MUTED),
        Some((rating, now)) if rating.beats(&now, seat) => (tr!("setups-better"), GOOD),
        Some((rating, now)) if now.beats(rating, seat) => (tr!("setups-worse"), MUTED),
        Some(_) => (tr!("setups-level"), MUTED),
        None if rating.is_none() => (tr!("setups-waiting"), MUTED),
        None => (tr!("lab-chance", seat = &saved.side), theme::colour(G::seat_tone(seat))),
    };
    let at = picture.right_center() + vec2(10.0, 0.0);
    paint::text_within(painter, at - vec2(0.0, 10.0), 180.0, &saved.name, theme::bold(14.0), TEXT);
    paint::text_within(painter, at + vec2(0.0, 10.0), 132.0, &note, theme::regular(12.5), ink);
    let Some(rating) = rating else { return };
    let (right, estimate) = (row.right() - 46.0, text::estimate(rating, seat));
    let figure = paint::text(
        painter,
        pos2(right, at.y - 10.0),
        Align2::RIGHT_CENTER,
        &G::seat_tone(seat).on(&estimate),
        theme::bold(14.5),
        TEXT,
    );
    paint::describe(ui, figure, &saved.path, &tr!("setups-rated", name = &saved.name, chance = &estimate));
    draw_interval::<G>(ui, Rect::from_x_y_ranges(right - 120.0..=right, at.y + 6.0..=at.y + 14.0), rating, now, seat);
}

/// From no chance to certainty, with a mark for the set-up on the mat.
fn draw_interval<G: DuelUi>(ui: &Ui, scale: Rect, rating: &Rating, now: Option<Rating>, seat: Seat) {
    let (painter, colour) = (ui.painter(), theme::colour(G::seat_tone(seat)));
    let x = |chance: f64| scale.left() + scale.width() * chance.clamp(0.0, 1.0) as f32;
    let (chance, margin) = (rating.chance(seat), rating.margin(seat));
    painter.hline(scale.x_range(), scale.center().y, Stroke::new(1.5, LINE));
    painter.rect_filled(Rect::from_x_y_ranges(x(chance - margin)..=x(chance + margin), scale.y_range()), 2, colour);
    if let Some(now) = now {
        painter.vline(x(now.chance(seat)), scale.expand(3.0).y_range(), Stroke::new(1.2, TEXT));
    }
}
