//! The small cards that lie with a ship, each as a row on its pilot's card.

use std::sync::Arc;

use egui::{Align2, Color32, CornerRadius, Galley, Response, Stroke, StrokeKind, Ui, pos2, vec2};
use rangeband_text::{plain, tr};
use rangeband_ui::theme::{
    self, DANGER, GOLD, GOOD, LINE, MUTED, OBJECTIVE, PANEL, RAISED, SOFT, TEXT, WELL, hex, mix,
};
use rangeband_ui::{art, clickable, layout, paint};
use rangeband_xwing::{Card, CardRef, CardSide, CardToken, DamageTrait, Once, Rule, Ship, Slot, Spent, Upgrade, View};

use crate::games::xwing::text;
use crate::games::xwing::window::pictures;

const ROW: f32 = 24.0;
const TOKEN: f32 = 20.0;

pub struct Attached<'a> {
    pub card: CardRef,
    pub name: String,
    /// "Astromech", "Condition".
    pub kind: String,
    pub art: &'static str,
    pub colour: Color32,
    pub upgrade: Option<&'a Upgrade>,
    pub spent: Option<Spent>,
    /// The side that is up, of a dual card.
    pub side: Option<CardSide>,
    pub tokens: Vec<(CardToken, u8)>,
}

pub fn spent_name(spent: Spent) -> String {
    tr!(match spent {
        Spent::Discarded => "xw-spent-discarded",
        Spent::Used(Once::Round) => "xw-spent-round",
        Spent::Used(Once::Game) => "xw-spent-game",
        Spent::Ignored => "xw-spent-ignored",
    })
}

/// Weapons are amber, people are green and the rest of the ship's fittings are steel.
pub fn look_of(slot: Slot) -> (&'static str, Color32) {
    let [weapon, person, fitting] = [0xF2A65A, 0x6FD6B4, 0x8FA8E0].map(hex);
    match slot {
        Slot::Bomb => ("cards/slot-bomb", weapon),
        Slot::Cannon => ("cards/slot-cannon", weapon),
        Slot::Missile => ("cards/slot-missile", weapon),
        Slot::Torpedo => ("cards/slot-torpedo", weapon),
        Slot::Turret => ("cards/slot-turret", weapon),
        Slot::Crew => ("cards/slot-crew", person),
        Slot::Elite => ("cards/slot-elite", person),
        Slot::Astromech => ("cards/slot-astromech", fitting),
        Slot::SalvagedAstromech => ("cards/slot-salvaged-astromech", fitting),
        Slot::Illicit => ("cards/slot-illicit", fitting),
        Slot::Modification => ("cards/slot-modification", fitting),
        Slot::System => ("cards/slot-system", fitting),
        Slot::Tech => ("cards/slot-tech", fitting),
        Slot::Title => ("cards/slot-title", fitting),
    }
}

impl<'a> Attached<'a> {
    pub fn all(view: &'a View, ship: &'a Ship) -> impl Iterator<Item = Self> {
        let upgrades = (0..ship.upgrades.len() as u8).map(Card::Upgrade);
        let borrowed =
            view.lent_cards(ship.id).map(|it| it.card).filter(|it| matches!(it, Card::Borrowed(_) | Card::Shared(_)));
        let conditions = ship.conditions.iter().map(|it| Card::Condition(it.id));
        let mut applied = Vec::from_iter(ship.applied.iter().filter(|it| it.0.ship != ship.id));
        applied.dedup_by_key(|it| it.0);
        let from_others = applied.into_iter().filter_map(|(card, rule, ..)| {
            let kind = tr!(if *rule == Rule::SingledOut { "xw-kind-hunter" } else { "xw-kind-applied" });
            let colour = if view.ship(card.ship)?.side == ship.side { GOOD } else { DANGER };
            Some(Self {
                kind,
                colour,
                upgrade: None,
                spent: None,
                side: None,
                tokens: Vec::new(),
                ..Self::of(view, *card)?
            })
        });
        let damage = ship.faceup.iter().map(|faceup| Card::Damage(faceup.id));
        upgrades
            .chain(borrowed)
            .chain(conditions)
            .chain(damage)
            .filter_map(|card| Self::of(view, ship.card_ref(card)))
            .chain(from_others)
    }

    pub fn of(view: &'a View, card: CardRef) -> Option<Self> {
        let mut upgrade = None;
        let (kind, (art, colour)) = match card.card {
            Card::Upgrade(slot) => {
                let fitted = upgrade.insert(&*view.ship(card.ship)?.upgrades.get(usize::from(slot))?.card);
                (text::slot_name(fitted.slot), look_of(fitted.slot))
            }
            Card::Borrowed(_) | Card::Shared(_) => (tr!("xw-kind-borrowed"), look_of(Slot::Elite)),
            Card::Condition(_) => (tr!("xw-kind-condition"), ("xwing/condition", OBJECTIVE)),
            Card::Damage(id) => {
                let is_pilots = view.damage_card(id)?.kind == DamageTrait::Pilot;
                (tr!(if is_pilots { "xw-kind-pilot-damage" } else { "xw-kind-ship-damage" }), ("xwing/crit", DANGER))
            }
            Card::Pilot => (tr!("xw-kind-applied"), look_of(Slot::Elite)),
            Card::Rule(_) | Card::Token(_) | Card::Action(_) => return None,
        };
        let (ship, name) = (view.ship(card.ship)?, text::card_name(view, card));
        let tokens = ship.upgrade(card.card).into_iter().flat_map(|it| it.tokens_held()).collect();
        Some(Self {
            card,
            name,
            kind,
            art,
            colour,
            upgrade,
            spent: view.spent(card),
            side: ship.side_up(card.card),
            tokens,
        })
    }

    /// "Landing side up".
    pub fn side_up(&self) -> Option<String> {
        Some(tr!("xwing-option-side", side = text::name_of_card_side(self.upgrade?, self.side?)))
    }

    /// Draws the tokens on it leftwards from `right`, and gives where they begin.
    fn draw_tokens(&self, painter: &egui::Painter, mut right: egui::Pos2) -> f32 {
        for &(token, count) in &self.tokens {
            let count = paint::text(painter, right, Align2::RIGHT_CENTER, &count.to_string(), theme::bold(13.0), TEXT);
            art::draw(painter, pictures::of_card_token(token), pos2(count.left() - TOKEN / 2.0 - 1.0, right.y), TOKEN);
            right.x = count.left() - TOKEN - 5.0;
        }
        right.x
    }

    /// A weapon's dice and range.
    pub fn weapon(&self) -> Option<String> {
        let weapon = self.upgrade?.weapon?;
        let (nearest, farthest) = weapon.range;
        Some(tr!(
            "xw-card-weapon",
            dice = weapon.dice,
            nearest = nearest,
            farthest = farthest,
            span = farthest.saturating_sub(nearest)
        ))
    }

    /// What was not bought with the ship has its whole text in the row, if the card has room. Gives the row's height too.
    pub fn lay_out(&self, ui: &Ui, view: &View, has_room: bool) -> (Arc<Galley>, f32) {
        let words = (has_room && self.upgrade.is_none()).then(|| text::card_text(view, self.card));
        let words =
            Vec::from_iter(words.into_iter().chain(text::condition_facts(view, self.card).map(|it| plain(&it))))
                .join("\n");
        let lines =
            paint::paragraph(ui.painter(), &words, theme::regular(12.5), SOFT, ui.available_width() - ROW - 15.0);
        let height = if words.is_empty() { ROW } else { ROW + lines.size().y + 2.0 };
        (lines, height)
    }

    pub fn show_row(&self, ui: &mut Ui, view: &View, has_room: bool, is_read: bool) -> Response {
        let (lines, height) = self.lay_out(ui, view, has_room);
        let rect = layout::row(ui, height);
        let side = || Some(text::name_of_card_side(self.upgrade?, self.side?));
        let note =
            self.spent.map(spent_name).or_else(side).or_else(|| self.weapon()).unwrap_or_else(|| self.kind.clone());
        let tokens = self.tokens.iter().map(|&(token, count)| text::card_tokens(token, count));
        let notes = rangeband_text::list([note.clone()].into_iter().chain(tokens));
        let response = clickable(ui, rect, &tr!("xw-read-card", card = &self.name, note = notes), true);

        let (painter, is_spent) = (ui.painter(), self.spent.is_some());
        let (fill, rim) = match self.upgrade {
            _ if is_spent => (WELL, RAISED),
            Some(_) => (RAISED, RAISED),
            None => (mix(PANEL, self.colour, 0.16), mix(PANEL, self.colour, 0.7)),
        };
        painter.rect_filled(rect, 7, mix(fill, LINE, if response.hovered() { 0.6 } else { 0.0 }));
        let tab = rect.with_max_x(rect.left() + ROW + 1.0);
        let strength = if is_spent { 0.08 } else { 0.3 };
        painter.rect_filled(tab, CornerRadius { nw: 7, sw: 7, ne: 0, se: 0 }, mix(fill, self.colour, strength));
        let rim = if is_read { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, rim) };
        painter.rect_stroke(rect, 7, rim, StrokeKind::Inside);
        let ink = if is_spent { mix(MUTED, WELL, 0.2) } else { TEXT };
        art::draw_turned(painter, self.art, tab.center(), 18.0, 0.0, ink);

        let left = pos2(tab.right() + 7.0, rect.top() + ROW / 2.0);
        let right = pos2(self.draw_tokens(painter, pos2(rect.right() - 7.0, left.y)), left.y);
        // Which side is up has to be seen, but otherwise the name needs the room more.
        let is_side = self.side.is_some() && !is_spent;
        let note = match is_side {
            true => paint::line(painter, &note, theme::bold(12.0), GOLD, f32::INFINITY),
            false => paint::line(painter, &note, theme::regular(12.0), MUTED, f32::INFINITY),
        };
        let room = right.x - left.x - if is_side { note.size().x + 7.0 } else { 0.0 };
        let name = paint::line(painter, &self.name, theme::medium(13.5), ink, room + 1.0);
        let name = paint::put(painter, left, Align2::LEFT_CENTER, name);
        if is_spent {
            painter.hline(name.x_range(), left.y, Stroke::new(1.0, ink));
        }
        if is_side || name.right() + note.size().x + 7.0 <= right.x {
            paint::put(painter, right, Align2::RIGHT_CENTER, note);
        }
        paint::put(painter, left + vec2(0.0, 10.0), Align2::LEFT_TOP, lines);
        response
    }
}
