//! Long lists of wrapped text, in which only the rows in sight are laid out in each frame.

use std::hash::Hash;

use egui::util::hash;
use egui::{Id, Rect, Ui, vec2};

/// Has `show` lay out and draw the next row, unless that is out of sight and its height is known. `words` is all that
/// the height depends on, but for the width and the scale. Both give the row's room.
pub fn row(ui: &mut Ui, id: Id, words: impl Hash, show: impl FnOnce(&mut Ui) -> Rect) -> Rect {
    let width = ui.available_width();
    let laid_for = hash((words, width.to_bits(), ui.pixels_per_point().to_bits()));
    let known = ui.data(|data| data.get_temp::<Laid>(id)).filter(|laid| laid.laid_for == laid_for);
    if let Some(size) = known.map(|laid| vec2(width, laid.height))
        && !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size))
    {
        return ui.allocate_space(size).1;
    }
    let room = show(ui);
    ui.data_mut(|data| data.insert_temp(id, Laid { laid_for, height: room.height() }));
    room
}

#[derive(Clone, Copy)]
struct Laid {
    laid_for: u64,
    height: f32,
}

#[cfg(test)]
mod tests {
    use egui::{Context, Pos2, RawInput, UiBuilder};

    use super::*;

    /// Which rows were laid out, and where the last one ends. Each is 10 points high for each of its letters.
    fn frame(ctx: &Context, rows: &[&str], width: f32) -> (Vec<usize>, f32) {
        let (mut laid, sight) = (Vec::new(), Rect::from_min_size(Pos2::ZERO, vec2(width, 15.0)));
        ctx.begin_pass(RawInput::default());
        let mut ui = Ui::new(ctx.clone(), Id::NULL, UiBuilder::new().max_rect(sight));
        ui.spacing_mut().item_spacing.y = 0.0;
        let ends = rows.iter().enumerate().map(|(index, words)| {
            let show = |ui: &mut Ui| {
                laid.push(index);
                ui.allocate_space(vec2(width, 10.0 * words.len() as f32)).1
            };
            row(&mut ui, Id::new(index), words, show).bottom()
        });
        let end = ends.fold(0.0, f32::max);
        drop(ui);
        ctx.end_pass().textures_delta.clear();
        (laid, end)
    }

    #[test]
    fn a_row_out_of_sight_is_laid_out_again_only_when_its_words_or_its_width_change() {
        let ctx = Context::default();
        assert_eq!(frame(&ctx, &["aa", "b", "c"], 100.0), (vec![0, 1, 2], 40.0));
        assert_eq!(frame(&ctx, &["aa", "b", "c"], 100.0), (vec![0], 40.0));
        assert_eq!(frame(&ctx, &["aa", "b", "ccc"], 100.0), (vec![0, 2], 60.0));
        assert_eq!(frame(&ctx, &["aa", "b", "ccc"], 90.0), (vec![0, 1, 2], 60.0));
    }
}
