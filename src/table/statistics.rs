//! What each piece did in a game.

use egui::{Align, Layout, Ui, vec2};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::theme::{self, DANGER, GOOD, MUTED, TEXT};
use rangeband_ui::{Text, layout, paint, space};

#[derive(Clone, Debug, PartialEq)]
pub struct PieceStatistics {
    /// Its side's.
    pub tone: Tone,
    pub name: String,
    /// The damage that it dealt and took.
    pub dealt: u32,
    pub taken: u32,
    /// The successes that its dice rolled, less those that they should have on average. `None` if it rolled none.
    pub luck: Option<f64>,
}

const FIGURE_WIDTH: f32 = 92.0;
const ROW: f32 = 24.0;
/// Luck of less than this many successes is not worth a colour.
const NOTABLE_LUCK: f64 = 0.5;

/// A line for each piece, with its side's together.
pub(super) fn show(ui: &mut Ui, pieces: &[PieceStatistics]) {
    if pieces.is_empty() {
        return;
    }
    ui.spacing_mut().item_spacing.y = space::TINY;
    let has_dice = pieces.iter().any(|piece| piece.luck.is_some());
    let columns = &["result-dealt", "result-taken", "result-luck"][..if has_dice { 3 } else { 2 }];
    let captions = columns.iter().map(|id| (Text::caption(tr!(id)), tr!(&format!("{id}-help"))));
    show_line(ui, Text::caption(tr!("result-piece")), captions);
    let mut tones = Vec::new();
    for piece in pieces {
        tones.extend((!tones.contains(&piece.tone)).then_some(piece.tone));
    }
    for tone in tones {
        layout::rule(ui);
        for piece in pieces.iter().filter(|piece| piece.tone == tone) {
            let figures = piece.figures().into_iter().take(columns.len()).map(|figure| (figure, String::new()));
            show_line(ui, Text::label(&piece.name).colour(theme::colour(tone)), figures);
        }
    }
}

/// Each figure comes with its help.
fn show_line(ui: &mut Ui, name: Text, figures: impl DoubleEndedIterator<Item = (Text, String)>) {
    let figures = |ui: &mut Ui| {
        for (figure, help) in figures.rev() {
            let (size, from_right) = (vec2(FIGURE_WIDTH, ROW), Layout::right_to_left(Align::Center));
            let cell = ui.allocate_ui_with_layout(size, from_right, |ui| {
                ui.set_min_size(size);
                ui.add(figure)
            });
            if !help.is_empty() {
                paint::tooltip(&cell.inner, "", &help);
            }
        }
    };
    layout::line(ui, ROW, |ui| layout::ends(ui, |ui| ui.add(name), figures));
}

impl PieceStatistics {
    fn figures(&self) -> [Text; 3] {
        let count = |count: u32| Text::strong(text::number(count)).colour(if count > 0 { TEXT } else { MUTED });
        let luck = self.luck.map_or(Text::label("–").colour(MUTED), |luck| {
            let (id, colour) = if luck <= -0.05 { ("result-unlucky", DANGER) } else { ("result-lucky", GOOD) };
            let words = tr!(id, luck = text::decimals(luck.abs(), 1));
            Text::strong(words).colour(if luck.abs() < NOTABLE_LUCK { MUTED } else { colour })
        });
        [count(self.dealt), count(self.taken), luck]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{harness, shows};

    #[test]
    fn luck_has_a_sign_and_a_column_only_where_dice_were_rolled() {
        let piece =
            |name: &str, luck| PieceStatistics { tone: Tone::Warm, name: name.into(), dealt: 7, taken: 4, luck };
        let screen =
            &mut harness(vec![piece("Luke", Some(1.26)), piece("Kyle", Some(-2.04))], |ui, pieces| show(ui, pieces));
        assert!(["Luke", "7", "4", "+1.3", "−2.0", "Luck"].iter().all(|words| shows(screen, words)));
        *screen.state_mut() = vec![piece("Meteoroid", None)];
        screen.run();
        assert!(shows(screen, "Meteoroid") && !shows(screen, "Luck"));
    }
}
