//! The cards that a piece holds: those printed on its sheet, its own, and those that it has been dealt.

use egui::text::LayoutJob;
use egui::{Color32, Frame, Sides, TextFormat, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_free_table::{
    Card, CardState, Command, DeckChange, FreeTable, PieceId, Refusal, SheetChange, Tier, View,
};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, MUTED, PANEL, SOFT, TEXT, hex, mix};
use rangeband_ui::{self as widgets, Button, Icon, Picture, Text, layout, paint, space};

use super::SLIM;
use crate::games::free_table::window::scene::looks::Looks;
use crate::games::free_table::window::scene::pieces::Shows;
use crate::narration::Narrator;

const IVORY: Color32 = hex(0xF3E9D2);
const BUTTON: f32 = 24.0;

pub fn show_notes(ui: &mut Ui, notes: &[Card], looks: &mut Looks) {
    if notes.is_empty() {
        return;
    }
    Frame::new().fill(IVORY).corner_radius(8).inner_margin(space::SMALL).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 3.0;
        for face in notes.iter().map(|note| looks.card(note)) {
            let mut words = LayoutJob::default();
            words.append(&tr!("free-note-name", name = face.name), 0.0, TextFormat::simple(theme::bold(13.0), INK));
            words.append(&format!(" {}", face.text), 0.0, TextFormat::simple(theme::regular(13.0), INK));
            ui.label(words);
        }
    });
}

/// A card's sign and name, and two buttons. Says whether each was pressed.
fn show_heading(ui: &mut Ui, sign: Option<(&'static str, Color32)>, name: Text, buttons: [Button; 2]) -> [bool; 2] {
    let named = |ui: &mut Ui| {
        match sign {
            Some((source, tint)) => {
                ui.add(Picture { tint, corners: 0.into(), ..Picture::new(source, Vec2::splat(20.0)) })
            }
            None => ui.add(Icon { sign: icon::CARDS, size: 20.0, colour: MUTED }),
        };
        ui.add(name);
    };
    let [first, second] = buttons;
    let pressed = |ui: &mut Ui| [second, first].map(|button| ui.add(button.height(BUTTON)).clicked());
    let (_, [second, first]) = Sides::new().height(BUTTON).spacing(space::TINY).shrink_left().show(ui, named, pressed);
    [first, second]
}

/// A click on a card opens its text. One that is flipped or discarded stays in its place, dimmed.
pub fn show_own(
    ui: &mut Ui,
    Shows { id, piece }: &Shows,
    looks: &mut Looks,
    reading: &mut Option<u8>,
) -> Option<Command> {
    let mut command = None;
    for (card, place) in piece.sheet.cards.iter().zip(0..) {
        let (face, is_read) = (looks.card(card), *reading == Some(place));
        let (title, ink) = match card.state {
            CardState::Ready => (face.name.clone(), TEXT),
            CardState::Flipped => (tr!("free-card-flipped", card = &face.name), GOLD),
            CardState::Discarded => (tr!("free-card-discarded", card = &face.name), MUTED),
        };
        let sign = face
            .sign
            .map(|(art, tint)| (art, tint.gamma_multiply(if card.state == CardState::Ready { 1.0 } else { 0.35 })));
        let button = |sign, id: &str| Button::icon_only(sign, tr!(id, card = &face.name));
        let flip = button(icon::ARROWS_LEFT_RIGHT, "free-card-flip").chosen(card.state == CardState::Flipped);
        let discard = match card.state {
            CardState::Discarded => button(icon::ARROW_U_UP_LEFT, "free-card-restore"),
            _ => button(icon::X, "free-card-discard"),
        };
        let shown = ui.push_id(place, |ui| {
            widgets::Card::button(&title, true).margin(3.0).chosen(is_read).show(ui, |ui, _| {
                let pressed = show_heading(ui, sign, Text::label(&title).colour(ink), [flip, discard]);
                if is_read && !face.text.is_empty() {
                    ui.add(Text::note(&face.text).colour(SOFT));
                }
                pressed
            })
        });
        let (pressed, response) = (shown.inner.inner, shown.inner.response);
        if !is_read {
            paint::tooltip(&response, &title, &face.text);
        }
        if response.clicked() {
            *reading = (!is_read).then_some(place);
        }
        for (_, state) in pressed.into_iter().zip([CardState::Flipped, CardState::Discarded]).filter(|it| it.0) {
            let state = if card.state == state { CardState::Ready } else { state };
            command = Some(Command::Change(*id, SheetChange::Card(place, state)));
        }
    }
    command
}

/// Face-down cards are only counted. Their buttons take the one that was dealt last.
pub fn show_dealt(ui: &mut Ui, view: &View, id: PieceId, looks: &mut Looks) -> Option<Command> {
    let (up, down): (Vec<_>, Vec<_>) = view.dealt_to(id).partition(|(.., dealt)| dealt.face_up);
    let mut command = None;
    for &(deck, place, dealt) in up.iter().chain(down.last()) {
        let card = view.decks.get(usize::from(deck)).and_then(|deck| deck.card(dealt.card));
        let face = card.filter(|_| dealt.face_up).map(|card| looks.card(card));
        let (title, sign, name) = match &face {
            Some(face) => (face.name.clone(), face.sign, face.name.clone()),
            None => (tr!("free-dealt-down", count = down.len()), None, tr!("free-dealt-one")),
        };
        let buttons = [(icon::ARROWS_LEFT_RIGHT, "free-card-turn"), (icon::X, "free-card-discard")];
        let buttons = buttons.map(|(sign, id)| Button::icon_only(sign, tr!(id, card = &name)));
        let redness = if dealt.face_up { 1.0 } else { 0.4 };
        let frame = Frame::new().fill(mix(PANEL, DANGER, 0.16 * redness)).stroke((1.0, mix(PANEL, DANGER, redness)));
        let shown = frame.corner_radius(10).inner_margin(3.0).show(ui, |ui| {
            let pressed = show_heading(ui, sign, Text::label(title), buttons);
            if let Some(face) = face.filter(|face| !face.text.is_empty()) {
                ui.add(Text::note(face.text).colour(SOFT));
            }
            pressed
        });
        let change =
            shown.inner.into_iter().zip([DeckChange::TurnOver(place), DeckChange::Discard(place)]).find(|it| it.0);
        command = command.or(change.map(|(_, change)| Command::Deck(deck, change)));
    }
    command
}

pub fn show_dealing(ui: &mut Ui, view: &View, Shows { id, piece }: &Shows) -> Option<Command> {
    let deck = view.deck_for(piece.colour).filter(|_| piece.tier() == Tier::Figure)?;
    let is_empty = view.decks[usize::from(deck)].left().next().is_none();
    let buttons = [(false, "free-deal-down"), (true, "free-deal-up")].map(|(face_up, id)| {
        let button = Button::new(tr!(id)).help(tr!("free-deal-help")).repeats(true);
        (face_up, button.barred(is_empty.then(|| FreeTable::explain(view, &Refusal::DeckEmpty))))
    });
    layout::button_row(ui, SLIM, buttons).map(|face_up| Command::Deal { deck, piece: *id, face_up })
}
