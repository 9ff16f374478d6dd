//! One pilot, ship or upgrade, as a row of a list.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use rangeband_text::{Tone, language, list, name_of, tr};
use rangeband_ui::theme::{self, DANGER, GOOD, INK, SHIELD, TEXT, WELL, mix};
use rangeband_ui::{art, paint};
use rangeband_xwing::{Pilot, Slot, Squad, Stats, Upgrade};

use super::super::card::{HULL, action_art, look_of};
use super::{banner, cards};
use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::screens::force_builder::{Listing, Sign};

/// Wording all the cards of a list takes longer than a frame, so each is worded once in each language.
fn remembered(card: String, word: impl FnOnce() -> String) -> String {
    static WORDED: Mutex<BTreeMap<(&str, String), String>> = Mutex::new(BTreeMap::new());
    let mut worded = WORDED.lock().unwrap_or_else(PoisonError::into_inner);
    worded.entry((language().code(), card)).or_insert_with(word).clone()
}

fn pilot_text(pilot: &Pilot) -> String {
    remembered(format!("{} {} {}", pilot.faction.id(), pilot.ship, pilot.id), || text::pilot_text(pilot))
}

fn upgrade_text(card: &Upgrade) -> String {
    remembered(card.id.clone(), || text::upgrade_text(card))
}

pub fn figure_signs(stats: Stats) -> [Sign; 4] {
    let sign = |art, ink, figure: u8, name: &str| Sign { art, ink, figure: figure.to_string(), name: tr!(name) };
    [
        sign("cards/attack", DANGER, stats.attack, "xw-card-attack"),
        sign("cards/agility", GOOD, stats.agility, "xw-card-agility"),
        sign("cards/hull", HULL, stats.hull, "xw-card-hull"),
        sign("cards/shields", SHIELD, stats.shields, "xw-card-shields"),
    ]
}

fn slot_sign(slot: Slot) -> Sign {
    let (art, ink) = look_of(slot);
    Sign { art, ink, figure: String::new(), name: text::slot_name(slot) }
}

fn figures(pilot: &Pilot, skill: u8, stats: Stats) -> String {
    tr!(
        "squad-figures",
        skill = skill,
        attack = stats.attack,
        agility = stats.agility,
        hull = stats.hull,
        shields = stats.shields,
        unique = u8::from(pilot.unique)
    )
}

/// Under its ship's banner, so with its skill for a picture, and its slots.
pub fn pilot(pilot: &Pilot) -> Listing {
    let (kind, skill, is_unique) = (cards().ship(&pilot.ship), pilot.skill, pilot.unique);
    let own_figures = pilot.stats.into_iter().flat_map(figure_signs);
    let slots = tr!("squad-slots", slots = list(pilot.slots.iter().copied().map(text::slot_name)));
    let figures = kind.map(|kind| figures(pilot, skill, pilot.stats.unwrap_or(kind.stats))).unwrap_or_default();
    Listing {
        picture: Box::new(move |painter, centre, width| {
            let corners = [(-0.36, -0.44), (0.36, -0.44), (0.36, 0.26), (0.0, 0.46), (-0.36, 0.26)];
            let corners = corners.map(|(x, y)| centre + vec2(x, y) * width).into();
            let (fill, ink) = if is_unique { (TEXT, INK) } else { (WELL, TEXT) };
            painter.add(Shape::convex_polygon(corners, fill, Stroke::new(1.0, mix(WELL, TEXT, 0.6))));
            paint::text(
                painter,
                centre - vec2(0.0, 2.0),
                Align2::CENTER_CENTER,
                &skill.to_string(),
                theme::bold(19.0),
                ink,
            );
        }),
        tooltip: Some(Box::new({
            let words = figures.clone();
            move |ui| _ = ui.add(rangeband_ui::Text::note(&words).colour(TEXT))
        })),
        name: name_of(&pilot.name),
        brief: kind.map(|kind| name_of(&kind.name)).unwrap_or_default(),
        figures: if pilot.slots.is_empty() { figures } else { format!("{figures}. {slots}") },
        signs: own_figures.chain(pilot.slots.iter().copied().map(slot_sign)).collect(),
        text: pilot_text(pilot),
        cost: pilot.cost.into(),
    }
}

/// One of a squad's ships, with the figures and the actions that its upgrades give it.
pub fn ship(squad: &Squad, nth: usize) -> Option<Listing> {
    let (faction, listed) = (squad.faction(cards()), squad.ships.get(nth)?);
    let ((pilot, kind), (skill, stats)) = (listed.flown(faction, cards())?, squad.figures(nth, cards())?);
    let (picture, actions) = (pictures::of_ship_type(kind, faction), squad.actions(nth, cards()));
    let action = |&action| Sign {
        art: action_art(action),
        ink: Color32::WHITE,
        figure: String::new(),
        name: text::bar_action_name(action),
    };
    let signs = figure_signs(stats).into_iter().chain(actions.iter().map(action)).collect();
    let banner = banner::of(kind, faction, stats, actions);
    Some(Listing {
        picture: Box::new(move |painter, centre, width| {
            art::draw(painter, &picture, centre, width);
            paint::figure(painter, centre + vec2(0.36, 0.3) * width, &skill.to_string());
        }),
        tooltip: Some(Box::new(move |ui| {
            ui.set_width(banner::WIDTH);
            banner(ui);
        })),
        name: name_of(&pilot.name),
        brief: name_of(&kind.name),
        figures: figures(pilot, skill, stats),
        signs,
        text: pilot_text(pilot),
        cost: listed.points(faction, cards()).into(),
    })
}

/// As [`ship`], and its upgrades are named and told.
pub fn with_upgrades(squad: &Squad, nth: usize) -> Option<Listing> {
    let mut listing = ship(squad, nth)?;
    for card in squad.ships[nth].fitted(cards()) {
        let entry = tr!("xw-detail", name = Tone::Strong.on(name_of(&card.name)), text = upgrade_text(card));
        listing.text = format!("{}\n{entry}", listing.text).trim_start().to_owned();
        listing.brief = format!("{} · {}", listing.brief, name_of(&card.name));
    }
    Some(listing)
}

/// `cost` is what it costs on its ship.
pub fn upgrade(card: &Upgrade, cost: i32) -> Listing {
    let (sign, ink) = look_of(card.slot);
    let facts = [
        Some(text::slot_name(card.slot)),
        card.unique.then(|| tr!("squad-unique")),
        card.limited.then(|| tr!("squad-limited")),
        card.wave().map(|wave| tr!("squad-wave", wave = wave)),
    ];
    Listing {
        picture: Box::new(move |painter, centre, width| {
            let plate = Rect::from_center_size(centre, Vec2::splat(0.88 * width));
            painter.rect(plate, 9, mix(WELL, ink, 0.14), Stroke::new(1.0, mix(WELL, ink, 0.5)), StrokeKind::Inside);
            art::draw_turned(painter, sign, centre, 0.62 * width, 0.0, ink);
        }),
        tooltip: None,
        name: name_of(&card.name),
        brief: text::slot_name(card.slot),
        figures: Vec::from_iter(facts.into_iter().flatten()).join(" · "),
        signs: Vec::new(),
        text: upgrade_text(card),
        cost: cost.into(),
    }
}
