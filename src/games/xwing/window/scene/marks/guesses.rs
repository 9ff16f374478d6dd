//! A real table's guesses: a cross where the player expects a ship, and once it has moved, how far off that was.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{self, GOLD, INK};

use crate::games::xwing::text;
use crate::games::xwing::window::planning::guesses::JudgedGuesses;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::crowd::{ANYWHERE, Crowd};
use crate::games::xwing::window::{Table, number};

/// It has the same size at any zoom, so that it is no use as a ruler.
fn draw_cross(painter: &Painter, at: Pos2) {
    for stroke in [Stroke::new(5.0, INK), Stroke::new(2.0, GOLD)] {
        for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
            painter.line_segment([at - arm, at + arm], stroke);
        }
    }
}

pub fn draw_guesses(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    guesses: Res<JudgedGuesses>,
    mut crowd: ResMut<Crowd>,
) {
    let (painter, ui, view) = (mat.painter(&canvas), canvas.ui("guesses"), table.view());
    for &(ship, spot) in &preview.guesses {
        let at = mat.screen(spot);
        draw_cross(&painter, at);
        paint::text(&painter, at + vec2(11.0, 0.0), Align2::LEFT_CENTER, &number(ship), theme::bold(13.0), GOLD);
        let label = tr!("xw-guess", ship = text::ship_name(view, ship));
        paint::describe(&ui, Rect::from_center_size(at, Vec2::splat(16.0)), ("guess", ship), &label);
    }
    for guess in guesses.shown(view).filter(|guess| guess.round == view.round) {
        let line = [guess.spot, guess.end].map(|at| mat.screen(at));
        painter.line_segment(line, Stroke::new(1.5, GOLD));
        painter.circle(line[1], 3.0, GOLD, Stroke::new(1.0, INK));
        draw_cross(&painter, line[0]);
        let words = tr!("xw-guess-off", length = guess.spot.distance(guess.end).round());
        let (chip, area) = (Chip::dark(&words, GOLD), Rect::from_center_size(line[0], Vec2::splat(14.0)));
        if let Some(place) = crowd.place_beside(area, chip.size(&painter), line[0] - line[1], ANYWHERE) {
            paint::describe(
                &ui,
                chip.draw(&painter, place.center(), Align2::CENTER_CENTER),
                ("guess", guess.ship),
                &words,
            );
        }
    }
}
