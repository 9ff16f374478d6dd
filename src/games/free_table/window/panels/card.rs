//! The card of what is selected: its picture, figures and counters, its ways to move, and the cards that it holds.

use egui::{Color32, Frame, Rect, Sense, Ui, Vec2, vec2};
use rangeband_free_table::{Colour, Command, FreeTable, Ground, PieceId, View};
use rangeband_text::{name_of, plain, tr};
use rangeband_ui::theme::SOFT;
use rangeband_ui::{Panel, Text, art, clickable, layout, paint, space};

use super::tools::Tool;
use super::{SLIM, cards, counters, moves, tools};
use crate::games::free_table::export::ink;
use crate::games::free_table::text;
use crate::games::free_table::window::choices::Choices;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::pieces::Shows;
use crate::games::free_table::window::scene::templates::TemplateTools;
use crate::table::GameUi;

const BANNER: f32 = 86.0;
/// As many as fit in two rows.
const MOST_TOKENS: usize = 16;

/// What the card is about.
pub struct Subject<'a> {
    pub view: &'a View,
    pub group: &'a [Shows],
    pub tools: &'a TemplateTools,
}

impl Subject<'_> {
    pub fn only(&self) -> Option<&Shows> {
        if let [only] = self.group { Some(only) } else { None }
    }

    /// The surface for [`Subject::show`], with a rim in the piece's colour.
    pub fn panel(&self) -> Panel {
        let panel = Panel::raised().margin(space::SMALL);
        match self.only() {
            Some(only) if only.piece.colour != Colour::Plain => panel.accent(ink(only.piece.colour)),
            _ => panel,
        }
    }

    pub fn show(&self, ui: &mut Ui, looks: &mut Looks, choices: &mut Choices) -> Option<Command> {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
        // A ship's card gains and loses rows in play, and its buttons must not move from under the pointer.
        if self.only().is_some_and(|only| !only.piece.sheet.moves.is_empty()) {
            ui.take_available_height();
        }
        let tool = self.show_banner(ui, looks);
        let mut asked = vec![tool.and_then(|tool| tool.use_on(self.view, self.group, &mut choices.selection))];
        if let Some(only @ Shows { id, piece }) = self.only() {
            counters::show_figures(ui, &piece.sheet.figures);
            asked.push(counters::show(ui, &piece.sheet.counters).map(|change| Command::Change(*id, change)));
            asked.push(cards::show_dealing(ui, self.view, only));
            asked.push(cards::show_dealt(ui, self.view, *id, looks));
            asked.push(show_tokens(ui, self.view, *id, looks));
            cards::show_notes(ui, &piece.sheet.notes, looks);
        }
        asked.push(moves::show(ui, self, choices));
        if let Some(only) = self.only() {
            asked.push(cards::show_own(ui, only, looks, &mut choices.selection.reading));
        }
        asked.into_iter().flatten().next()
    }

    /// The name and the tools, over a picture of the first piece.
    fn show_banner(&self, ui: &mut Ui, looks: &mut Looks) -> Option<Tool> {
        let piece = &self.group.first()?.piece;
        let area = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), BANNER));
        let backdrop = match self.view.mat.ground {
            Ground::Space if piece.colour == Colour::Warm => "cards/space-warm",
            Ground::Space => "cards/space-cool",
            Ground::Earth => FreeTable::surface(self.view).backdrop,
        };
        art::cover(ui.painter(), backdrop, area, 10, Color32::from_gray(170));
        let (width, turn) =
            if piece.reach.arcs().is_empty() { (BANNER - space::SMALL, 0.0) } else { (BANNER * 1.15, 1.15) };
        let (centre, picture) = (area.right_center() + vec2(-0.6 * BANNER, 0.0), looks.portrait(piece, width));
        art::draw_turned(
            &ui.painter().with_clip_rect(area),
            &picture.source,
            centre,
            picture.width,
            turn,
            Color32::WHITE,
        );

        let (name, facts) = match self.only() {
            Some(_) => {
                let figure = piece.rides.and_then(|figure| self.view.pieces.get(figure));
                let kind = figure
                    .map_or_else(|| name_of(&piece.sheet.kind), |it| tr!("free-rides", figure = text::piece_name(it)));
                (
                    name_of(&piece.name),
                    Vec::from_iter([plain(&piece.label), kind].into_iter().filter(|it| !it.is_empty())),
                )
            }
            None => (tr!("free-pieces", count = self.group.len()), Vec::new()),
        };
        let shown = Frame::new().inner_margin(space::SMALL).show(ui, |ui| {
            ui.set_width(area.width() - BANNER - space::MEDIUM);
            ui.set_min_height(BANNER - 2.0 * space::SMALL);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Text::subheading(name));
            ui.add(Text::note(facts.join(" · ")).colour(SOFT).rows(1));
            ui.add_space(space::TINY);
            tools::show(ui, self.group)
        });
        shown.inner
    }
}

/// The tokens that ride with it. A click spends one.
fn show_tokens(ui: &mut Ui, view: &View, figure: PieceId, looks: &mut Looks) -> Option<Command> {
    view.riders(figure).next()?;
    let spent = ui.horizontal_wrapped(|ui| {
        layout::column(ui, 72.0, |ui| {
            layout::line(ui, SLIM - 2.0, |ui| ui.add(Text::label(tr!("free-section-tokens"))))
        });
        let spent = view.riders(figure).take(MOST_TOKENS).filter_map(|(id, token)| {
            let (area, _) = ui.allocate_exact_size(Vec2::splat(SLIM - 2.0), Sense::hover());
            let label = tr!("free-token-spend", token = text::piece_name(token));
            let response = clickable(ui, area, &label, true);
            let width = area.width() + if response.hovered() { 3.0 } else { 0.0 };
            art::draw(ui.painter(), &looks.of(token).source, area.center(), width);
            paint::tooltip(&response, &label, "");
            response.clicked().then_some(id)
        });
        spent.last()
    });
    spent.inner.map(|token| Command::Remove(vec![token]))
}
