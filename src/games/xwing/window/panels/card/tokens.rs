//! The tokens that a ship holds and the states that it is in, as chips on its card.

use egui::Ui;
use rangeband_text::{percent, tr, values};
use rangeband_ui::theme::{OBJECTIVE, TEXT};
use rangeband_ui::{Chip, paint};
use rangeband_xwing::{Ship, Token, View};

use crate::games::xwing::text;
use crate::games::xwing::window::pictures;
use crate::games::xwing::window::preview::Preview;

pub struct Held {
    chip: Chip,
    /// What it does, if its name leaves that unsaid.
    help: String,
}

pub fn held_by(view: &View, ship: &Ship, preview: &Preview, is_real_table: bool) -> Vec<Held> {
    let counted = |name: String, count: u8| tr!("xw-detail-tokens", token = name, count = count);
    let plain = |chip| Held { chip, help: String::new() };
    let about = |id, other| Chip::dark(tr!(id, ship = text::ship_name(view, other)), TEXT);
    let mut all = Vec::new();
    if ship.facedown > 0 {
        all.push(plain(Chip::dark(counted(tr!("xw-card-facedown"), ship.facedown), TEXT).art("xwing/damage")));
    }
    for token in Token::ALL.into_iter().filter(|&token| ship.tokens[token] > 0) {
        let chip = Chip::dark(counted(text::token_name(token), ship.tokens[token]), TEXT);
        all.push(Held { chip: chip.art(pictures::of_token(token)), help: text::token_help(token) });
    }
    for (marker, count) in preview.markers_of(view, ship) {
        let chip = Chip::dark(counted(text::marker_name(&view.mission, marker), count), OBJECTIVE);
        all.push(Held { chip: chip.art(pictures::of_marker(view, marker)), help: text::marker_help(view, marker) });
    }
    if let Some((haul, contest)) = view.contest_for(ship.id).filter(|_| !is_real_table) {
        let chance = percent(contest.chance(contest.bonus_of(ship)));
        let words = tr!("xw-detail", name = text::card_name(view, ship.card_ref(haul.card)), text = &chance);
        let help = text::about_rule(view, "xw-detail-contest", haul.card, values!(chance = chance));
        all.push(Held { chip: Chip::dark(words, OBJECTIVE), help });
    }
    all.extend(ship.each_lock().map(|target| plain(about("xw-card-lock", target).art("xwing/lock"))));
    let holders = view.ships.iter().flat_map(|other| std::iter::repeat_n(other, other.locks_on(ship.id).into()));
    all.extend(holders.map(|holder| plain(about("xw-card-locked", holder.id).art("xwing/locked"))));
    all.extend(ship.touching.iter().map(|other| plain(about("xw-card-touching", other))));
    all
}

pub fn show(ui: &mut Ui, held: &[Held]) {
    if held.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for Held { chip, help } in held {
            let response = ui.add(chip.clone());
            if !help.is_empty() {
                paint::tooltip(&response, "", help);
            }
        }
    });
}
