//! The pieces that have counters, side by side, and the decks.

use bevy::prelude::{Commands, Entity, Query, ResMut};
use egui::{Rect, Sides, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::{Colour, Command, Deck, DeckChange, Piece, PieceId, View};
use rangeband_mat::Selected;
use rangeband_text::{name_of, plain, tr};
use rangeband_ui::theme::{GOLD, TEXT};
use rangeband_ui::{Button, Card, Icon, Text, art, layout, paint, space};

use super::counters::Pips;
use crate::games::free_table::export::ink;
use crate::games::free_table::text;
use crate::games::free_table::window::PanelContext;
use crate::games::free_table::window::scene::labels::BADGE_LETTERS;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::pieces::Shows;
use crate::table::panels::{Dock, Floating};

const MINIATURE: f32 = 30.0;
const MARGIN: f32 = 3.0;
const DECK_ROW: f32 = 24.0;

#[derive(Debug, PartialEq)]
pub enum Answer {
    Select(PieceId),
    Deck(u8, DeckChange),
}

pub fn show_roster(
    mut commands: Commands,
    mut context: PanelContext,
    mut looks: ResMut<Looks>,
    pieces: Query<(Entity, &Shows)>,
) {
    let (view, selected) = (context.table.view(), &context.preview.selection.ids);
    if view.decks.is_empty() && listed(view).next().is_none() {
        return;
    }
    let panel = Floating::new("free-roster", Dock::TopLeft).margin(space::SMALL).least(70.0);
    let panel = panel.titled(Text::caption(tr!("free-roster")));
    match context.layout.show(panel, |ui| show(ui, view, selected, &mut looks)).flatten() {
        Some(Answer::Select(id)) => {
            for (entity, shows) in &pieces {
                commands.entity(entity).remove::<Selected>().insert_if(Selected, || shows.id == id);
            }
            context.canvas.animate();
        }
        Some(Answer::Deck(deck, change)) => context.play(Command::Deck(deck, change)),
        None => {}
    }
}

fn listed(view: &View) -> impl Iterator<Item = (PieceId, &Piece)> {
    let pieces = view.pieces.iter().map(|(id, piece)| (id, &**piece));
    pieces.filter(|(_, piece)| !piece.sheet.counters.is_empty() || piece.sheet.dial.is_some())
}

/// The cool side has the right-hand column, unless it is alone.
pub(super) fn show(ui: &mut Ui, view: &View, selected: &[PieceId], looks: &mut Looks) -> Option<Answer> {
    let (cool, others): (Vec<_>, Vec<_>) = listed(view).partition(|(_, piece)| piece.colour == Colour::Cool);
    let sides = Vec::from_iter([others, cool].into_iter().filter(|side| !side.is_empty()));
    let mut answer = None;
    ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
    layout::columns(ui, sides.len().max(1), space::TINY, |side, ui| {
        for &(id, piece) in sides.get(side).into_iter().flatten() {
            let size = vec2(ui.available_width(), MINIATURE + 2.0 * MARGIN);
            // The rows next to those in sight are laid out too, so that the keyboard can reach them.
            if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand(size.y * 2.0)) {
                ui.allocate_space(size);
            } else if ui.push_id(id, |ui| show_row(ui, piece, selected.binary_search(&id).is_ok(), looks)).inner {
                answer = Some(Answer::Select(id));
            }
        }
    });
    let changes =
        view.decks.iter().zip(0..).filter_map(|(deck, place)| Some(Answer::Deck(place, show_deck(ui, deck)?)));
    changes.last().or(answer)
}

fn show_row(ui: &mut Ui, piece: &Piece, is_selected: bool, looks: &mut Looks) -> bool {
    let name = text::piece_name(piece);
    let label = tr!("free-select", piece = &name);
    let card = Card::button(&label, true).margin(MARGIN).tint(ink(piece.colour)).chosen(is_selected);
    let shown = card.show(ui, |ui, _| {
        layout::line(ui, MINIATURE, |ui| {
            let (centre, picture) =
                (ui.allocate_space(Vec2::splat(MINIATURE)).1.center(), looks.portrait(piece, MINIATURE));
            art::draw(ui.painter(), &picture.source, centre, picture.width);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add(Text::small(name_of(&piece.name)).colour(TEXT));
                layout::line(ui, 13.0, |ui| {
                    if (1..=BADGE_LETTERS).contains(&piece.label.chars().count()) {
                        ui.add(Text::caption(plain(&piece.label)).colour(ink(piece.colour)));
                    }
                    if let Some(dial) = &piece.sheet.dial {
                        ui.add(Icon {
                            sign: if dial.face_up { icon::ARROW_FAT_UP } else { icon::GAUGE },
                            size: 13.0,
                            colour: GOLD,
                        });
                    }
                    ui.add(Pips { counters: &piece.sheet.counters, height: 8.0 });
                });
            });
        });
    });
    paint::tooltip(&shown.response, &name, "");
    shown.response.clicked()
}

fn show_deck(ui: &mut Ui, deck: &Deck) -> Option<DeckChange> {
    let name = text::deck_name(deck);
    let counted = |ui: &mut Ui| {
        ui.add(Icon { sign: icon::CARDS, size: 18.0, colour: ink(deck.colour) });
        let count = tr!("free-deck-count", left = deck.left().count(), discards = deck.discards.len());
        paint::tooltip(&ui.add(Text::small(count).colour(TEXT)), &name, "");
    };
    let buttons = |ui: &mut Ui| {
        let button = |sign, id: &str| Button::icon_only(sign, tr!(id, deck = &name)).height(DECK_ROW);
        let put_away = ui.add(button(icon::TRASH, "free-deck-put-away")).clicked();
        let reshuffle = button(icon::SHUFFLE, "free-deck-reshuffle").enabled(!deck.discards.is_empty());
        let reshuffle = ui.add(reshuffle).clicked();
        (put_away || reshuffle).then_some(if put_away { DeckChange::PutAway } else { DeckChange::Reshuffle })
    };
    Sides::new().height(DECK_ROW).shrink_left().show(ui, counted, buttons).1
}
