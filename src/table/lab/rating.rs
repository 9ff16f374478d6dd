//! The win chance of the set-up on the mat.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, CornerRadius, Painter, Rect, Stroke, StrokeKind, vec2};
use rangeband_coach::{Rating, Setup};
use rangeband_core::{Level, Seat};
use rangeband_mat::Canvas;
use rangeband_text::{self as text, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, LINE, MUTED, TEXT};

use super::Lab;
use crate::table::panels::TableLayout;
use crate::table::{DuelUi, Table, player_choice};

const HEIGHT: f32 = 206.0;

pub fn show_rating<G: DuelUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    lab: Res<Lab<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let (ui, panel) = (canvas.ui("rating"), layout.take_right(HEIGHT));
    let seat = lab.rated.as_ref().map(|(setup, _)| setup.seat).or(table.people().first()).unwrap_or(Seat(0));
    let (painter, name) = (ui.painter(), |seat| G::seat_name(table.view(), seat));
    let by = tr!("lab-played-by", level = player_choice::level_name(Level::Quick));
    let mut room =
        paint::titled_panel(painter, panel, &tr!("lab-chance", seat = name(seat)), &by).shrink2(vec2(4.0, 0.0));
    let head = paint::cut_top(&mut room, 56.0, 10.0);
    let Some(rating) = lab.rating() else {
        let has_no_room = lab.rated.as_ref().is_some_and(|(_, job)| job.latest().is_some());
        let (id, ink) = if has_no_room { ("lab-no-room", DANGER) } else { ("lab-starting", MUTED) };
        paint::block(painter, head.min + vec2(0.0, 12.0), head.width(), &tr!(id), theme::regular(15.0), ink);
        return;
    };
    let chance = text::percent(rating.chance(seat));
    let chance = paint::text(painter, head.left_bottom(), Align2::LEFT_BOTTOM, &chance, theme::bold(48.0), TEXT);
    let (at, margin) = (chance.right_bottom() + vec2(12.0, -7.0), text::margin(rating.margin(seat)));
    let margin = paint::text(painter, at, Align2::LEFT_BOTTOM, &margin, theme::bold(20.0), MUTED);
    let label = tr!("rate-seat", seat = name(seat), chance = text::estimate(&rating, seat));
    paint::tooltip(&paint::describe(&ui, chance | margin, "rating", &label), &label, &tr!("lab-chance-help"));
    if !lab.is_whole {
        let note = paint::two_lines(painter, &tr!("lab-partial"), theme::regular(12.5), MUTED, 130.0);
        paint::put(painter, head.right_center() + vec2(0.0, 4.0), Align2::RIGHT_CENTER, note);
    }

    draw_split::<G>(painter, paint::cut_top(&mut room, 12.0, 8.0), &rating, seat);
    let (row, other) = (paint::cut_top(&mut room, 20.0, 14.0), Seat(1 - seat.0));
    for (seat, at, anchor) in
        [(seat, row.left_center(), Align2::LEFT_CENTER), (other, row.right_center(), Align2::RIGHT_CENTER)]
    {
        let share = tr!("lab-share", seat = name(seat), chance = text::percent(rating.chance(seat)));
        paint::text(painter, at, anchor, &share, theme::medium(13.5), theme::colour(G::seat_tone(seat)));
    }
    if rating.draws > 0 {
        let draws = tr!("lab-draws", chance = text::percent(f64::from(rating.draws) / f64::from(rating.games)));
        paint::text(painter, row.center(), Align2::CENTER_CENTER, &draws, theme::regular(13.5), MUTED);
    }

    let (row, played, all) = (paint::cut_top(&mut room, 20.0, 6.0), rating.games + rating.failed, Setup::<G>::GAMES);
    let (state, count) = (
        tr!(if played < all { "lab-playing" } else { "lab-played" }),
        tr!("lab-games", played = rating.games, all = all),
    );
    paint::text(painter, row.left_center(), Align2::LEFT_CENTER, &state, theme::medium(13.5), TEXT);
    let counted = paint::text(painter, row.right_center(), Align2::RIGHT_CENTER, &count, theme::regular(13.5), MUTED);
    paint::describe(&ui, counted, "games", &count);
    paint::progress_bar(painter, room.with_max_y(room.top() + 8.0), f64::from(played) / f64::from(all));
}

/// Each side's wins from its own end, with draws between them and the margin as a window.
fn draw_split<G: DuelUi>(painter: &Painter, bar: Rect, rating: &Rating, seat: Seat) {
    let (x, other) = (|share: f64| bar.left() + bar.width() * share.clamp(0.0, 1.0) as f32, Seat(1 - seat.0));
    let (chance, margin) = (rating.chance(seat), rating.margin(seat));
    painter.rect_filled(bar, 6, LINE);
    let left = CornerRadius { nw: 6, sw: 6, ne: 0, se: 0 };
    painter.rect_filled(bar.with_max_x(x(chance)), left, theme::colour(G::seat_tone(seat)));
    let right = CornerRadius { ne: 6, se: 6, nw: 0, sw: 0 };
    painter.rect_filled(bar.with_min_x(x(1.0 - rating.chance(other))), right, theme::colour(G::seat_tone(other)));
    let window = Rect::from_x_y_ranges(x(chance - margin)..=x(chance + margin), bar.y_range()).expand2(vec2(0.0, 4.0));
    painter.rect(window, 4, TEXT.gamma_multiply(0.3), Stroke::new(1.0, TEXT), StrokeKind::Inside);
}
