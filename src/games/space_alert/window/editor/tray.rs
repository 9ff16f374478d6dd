//! The box of threat cards, to search and to drag from.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, Id, PointerButton, Rect, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Colour, Lane, ThreatCall, ThreatCard};
use rangeband_text::{plain, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, LINE, OBJECTIVE, RAISED, SOFT, TEXT, mix};
use rangeband_ui::{Field, Text, art, focus, layout, paint, space};

use super::carrying::Carried;
use super::{Draft, words};
use crate::games::space_alert::window::kept::kept;

const ACROSS: usize = 3;
const TILE: f32 = 82.0;
const PICTURE: f32 = 46.0;
const LONGEST_SEARCH: usize = 40;

/// A card, or a draw from a deck.
struct Offer {
    call: ThreatCall,
    name: String,
    /// Its name and its code, since some cards share a name.
    label: String,
    help: String,
    picture: String,
}

/// Those whose name, deck or text has every word of the search.
fn offers(search: &str) -> Vec<Offer> {
    let decks = [false, true].map(|serious| ThreatCall { serious, ..ThreatCall::of(None, 0, Lane::White) });
    let cards = ThreatCard::base_game().iter().map(|card| ThreatCall::of(Some(card), 0, Lane::White));
    let offer = |call: ThreatCall| {
        let (name, text) = (words::card_name(&call), words::card_text(&call));
        let (label, help) = match call.named_card() {
            Some(card) => {
                let (internal, serious) = (u8::from(card.is_internal()), u8::from(card.serious));
                let deck =
                    tr!("sa-deck-name", internal = internal, serious = serious, colour = format!("{:?}", card.colour));
                (tr!("sa-score-part", name = card.code.as_str(), number = &name), format!("{deck}\n{text}"))
            }
            None => (name.clone(), text),
        };
        Offer { picture: words::picture(&call), call, name, label, help }
    };
    let search = search.to_lowercase();
    let has_all = |text: String| search.split_whitespace().all(|word| text.contains(word));
    let mut found = Vec::from_iter(decks.into_iter().chain(cards).map(offer));
    found.retain(|it| has_all(plain(&format!("{} {}", it.label, it.help)).to_lowercase()));
    found.sort_by_key(|it| !has_all(it.label.to_lowercase()));
    found
}

/// Gives its room.
pub fn show(ui: &mut Ui, draft: &mut Draft) -> Rect {
    let room = ui.max_rect();
    ui.spacing_mut().item_spacing = vec2(space::TINY, space::TINY);
    ui.add(
        Field::new(&tr!("sa-edit-search"), &mut draft.state.search, LONGEST_SEARCH)
            .icon(icon::MAGNIFYING_GLASS)
            .compact(),
    );
    let search = &draft.state.search;
    let offers = kept(ui.ctx(), Id::new("threat-tray"), search.clone(), || offers(search));
    layout::scrolling(ui, "threat-tray", |ui| {
        let width = ((ui.available_width() + space::TINY) / ACROSS as f32 - space::TINY).floor();
        for offers in offers.chunks(ACROSS) {
            let row = layout::row(ui, TILE);
            // The rows next to those in sight are there for the focus to move to.
            if ui.is_rect_visible(row.expand(TILE + space::SMALL)) {
                for (offer, place) in offers.iter().zip(0u8..) {
                    let corner = row.min + vec2((width + space::TINY) * f32::from(place), 0.0);
                    offer.show(ui, Rect::from_min_size(corner, vec2(width, TILE)), draft);
                }
            }
        }
        if offers.is_empty() {
            ui.add(Text::note(tr!("sa-edit-none-found")));
        }
    });
    room
}

impl Offer {
    fn show(&self, ui: &Ui, rect: Rect, draft: &mut Draft) {
        let card = self.call.named_card();
        let is_free = card.is_none() || draft.timeline.threats.iter().all(|call| call.named_card() != card);
        let response = focus::interact(ui, rect, Id::new(("threat-offer", &self.label)));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_free, &self.label));
        self.draw(ui, rect, is_free, response.hovered());
        let place = draft.timeline.next_place(card);
        if response.hovered() && draft.state.carried.is_none() {
            let bar = (!is_free).then(|| tr!("sa-edit-in-use")).or(place.is_none().then(|| tr!("sa-edit-no-turn")));
            paint::tooltip(&response, &self.name, &words::help(bar.as_deref(), self.help.clone()));
        }
        if is_free && response.drag_started_by(PointerButton::Primary) {
            draft.state.carried = Some(Carried::Threat { call: self.call.clone(), from: None });
        } else if let Some((turn, zone)) = place.filter(|_| is_free && response.clicked()) {
            draft.state.selected = Some(draft.timeline.place(ThreatCall { turn, zone, ..self.call.clone() }));
        }
    }

    fn draw(&self, ui: &Ui, rect: Rect, is_free: bool, is_pointed_at: bool) {
        let (mut painter, card) = (ui.painter().clone(), self.call.named_card());
        painter.multiply_opacity(if is_free { 1.0 } else { 0.35 });
        let fill = if card.is_some_and(ThreatCard::is_internal) { mix(RAISED, OBJECTIVE, 0.16) } else { RAISED };
        let fill = if is_pointed_at && is_free { mix(fill, TEXT, 0.1) } else { fill };
        painter.rect(rect, 8, fill, Stroke::new(1.0, mix(RAISED, LINE, 0.7)), StrokeKind::Inside);
        art::draw_turned(
            &painter,
            &self.picture,
            rect.center_top() + vec2(0.0, 3.0 + PICTURE / 2.0),
            PICTURE,
            0.0,
            Color32::WHITE,
        );
        if card.is_some_and(|card| card.serious) {
            paint::icon(&painter, rect.min + vec2(11.0, 11.0), icon::WARNING, 14.0, DANGER);
        }
        if card.is_some_and(|card| card.colour == Colour::Yellow) {
            paint::icon(&painter, rect.right_top() + vec2(-11.0, 11.0), icon::STAR, 13.0, GOLD);
        }
        let wrap = TextWrapping { max_width: rect.width() - 2.0, max_rows: 2, ..TextWrapping::default() };
        let job = LayoutJob::simple_singleline(self.name.clone(), theme::regular(12.0), SOFT);
        let name = painter.layout_job(LayoutJob { wrap, halign: Align::Center, ..job });
        let middle = (PICTURE + 2.0 + TILE) / 2.0;
        painter.galley(rect.center_top() + vec2(0.0, middle - name.size().y / 2.0), name, SOFT);
    }
}
