//! The card of what is selected: its picture, figures and counters, its ways to move, and the cards that it holds.

use egui::{Color32, Frame, Rect, Sense, Ui, Vec2, vec2};
use rangeband_free_table::{Command, FreeTable, Piece, PieceId, View};
use rangeband_text::{name_of, plain, tr};
use rangeband_ui::theme::{self, INK, LINE, MUTED, PANEL, SOFT, mix};
use rangeband_ui::{Picture, Text, art, clickable, layout, paint, space};

use super::{SLIM, cards, counters, moves, tools};
use crate::games::free_table::export::ink;
use crate::games::free_table::text;
use crate::games::free_table::window::choices::Choices;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::pieces::Shows;
use crate::games::free_table::window::scene::templates::TemplateTools;
use crate::table::GameUi;

const BANNER: f32 = 84.0;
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

    pub fn show(&self, ui: &mut Ui, looks: &mut Looks, choices: &mut Choices) -> Option<Command> {
        let rim = self.only().map_or(LINE, |only| mix(LINE, ink(only.piece.colour), 0.75));
        let frame = Frame::new().fill(PANEL).stroke((1.5, rim)).corner_radius(14).inner_margin(space::SMALL);
        let shown = frame.shadow(theme::SHADOW).show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing = Vec2::splat(5.0);
            let mut command = None;
            match self.only() {
                Some(Shows { id, piece }) => {
                    show_banner(ui, self.view, piece, looks);
                    counters::show_figures(ui, &piece.sheet.figures);
                    command = counters::show(ui, &piece.sheet.counters).map(|change| Command::Change(*id, change));
                    command = command.or(show_tokens(ui, self.view, *id, looks));
                    cards::show_notes(ui, &piece.sheet.notes, looks);
                }
                None => _ = ui.add(Text::subheading(tr!("free-pieces", count = self.group.len()))),
            }
            command = command.or(moves::show(ui, self, choices));
            if let Some(only) = self.only() {
                command = command.or(cards::show_own(ui, only, looks, &mut choices.selection.reading));
                command = command.or(cards::show_dealt(ui, self.view, only, looks));
            }
            let tool = tools::show(ui, self.group);
            command.or_else(|| tool?.use_on(self.view, self.group, &mut choices.selection))
        });
        shown.inner
    }
}

fn show_banner(ui: &mut Ui, view: &View, piece: &Piece, looks: &mut Looks) {
    let area = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), BANNER));
    let tint = mix(Color32::WHITE, ink(piece.colour), 0.35);
    art::cover(ui.painter(), FreeTable::surface(view).backdrop, area, 10, tint);
    ui.painter().rect_filled(area, 10, INK.gamma_multiply(0.25));
    let figure = piece.rides.and_then(|figure| view.pieces.get(figure));
    let kind = figure.map_or_else(|| name_of(&piece.sheet.kind), |it| tr!("free-rides", figure = text::piece_name(it)));
    layout::line(ui, BANNER, |ui| {
        ui.add_space(space::TINY);
        ui.add(Picture::new(&looks.of(piece).source, Vec2::splat(BANNER - space::SMALL)));
        let name = Text::subheading(name_of(&piece.name)).rows(2);
        let facts = Vec::from_iter([plain(&piece.label), kind].into_iter().filter(|fact| !fact.is_empty())).join(" · ");
        let facts = (!facts.is_empty()).then(|| Text::note(facts).colour(SOFT).rows(2));
        layout::stack(ui, [name].into_iter().chain(facts));
    });
}

/// The tokens that ride with it. A click spends one.
fn show_tokens(ui: &mut Ui, view: &View, figure: PieceId, looks: &mut Looks) -> Option<Command> {
    view.riders(figure).next()?;
    let spent = ui.horizontal_wrapped(|ui| {
        ui.add(Text::caption(tr!("free-section-tokens")).colour(MUTED));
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
