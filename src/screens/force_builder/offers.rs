//! The builder's left column: the recruits, or the cards for one member or one slot, with what each does.

use egui::{Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{self as text, Explanation, Tone, tr};
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::{DANGER, MUTED, TEXT};
use rangeband_ui::{Button, Card, Field, Panel, paint, space};

use super::browser::{Browser, Filters};
use super::builder::{Builder, Open, Shown};
use super::{ForceCatalogue, Member, Offer, widgets};
use crate::table::editor::form;

const LONGEST_SEARCH: usize = 40;
/// Any more stand beside the search.
const FILTERS_ACROSS: usize = 4;
const FILTER_WIDTH: f32 = 160.0;
/// A row's height until it has been laid out.
const USUAL_HEIGHT: f32 = 80.0;
/// Rows this near to the part in sight are laid out too, so that the keys can move on to them.
const NEARBY: f32 = 300.0;

impl<A: ForceCatalogue> Builder<A> {
    /// Gives the force with the offer that was taken.
    pub(super) fn show_offers(&mut self, ui: &mut Ui, catalogue: &A, shown: &mut Shown<A::Force>) -> Option<A::Force> {
        let Shown { members, browser, .. } = shown;
        Panel::raised().fill().show(ui, |ui| {
            let (list, mut taken) = (self.open, None);
            let slot = if let Open::Slot(member, slot) = list { members[member].upgrade_slots.get(slot) } else { None };
            match A::HAS_UPGRADES {
                true => self.show_tabs(ui, members),
                false => widgets::subheading(ui, &A::message("recruits")),
            }
            show_filters(ui, browser, &mut self.filters);
            if let Some((card, without)) = slot.and_then(|slot| slot.filled.as_ref()) {
                let empty = Button::new(tr!("force-empty-slot", name = &card.name)).icon(icon::X);
                taken = button_row(ui, space::COMPACT_CONTROL, [(without.clone(), empty)]);
            }
            let chosen = Vec::from_iter((0..browser.shelf.facets.len()).map(|it| browser.chosen(it, &self.filters)));
            let name = format!("offers-{list:?}-{}-{chosen:?}", self.filters.search);
            layout::scrolling(ui, &name, |ui| {
                if browser.found.is_empty() {
                    let words = if list == Open::Recruits { A::message("not-found") } else { tr!("force-not-found") };
                    widgets::note(ui, &words, MUTED);
                }
                taken = show_list(ui, &name, catalogue, browser).or(taken.take());
            });
            taken
        })
    }

    fn show_tabs(&mut self, ui: &mut Ui, members: &[Member<A::Force>]) {
        let current = self.open.member().or(members.len().checked_sub(1));
        let title = match (self.open, current.map(|it| &members[it])) {
            (Open::Slot(_, slot), Some(member)) => {
                tr!("force-slot-of", slot = &member.upgrade_slots[slot].kind, name = &member.listing.name)
            }
            (_, Some(member)) => tr!("force-slot-of", slot = tr!("force-upgrades"), name = &member.listing.name),
            (_, None) => tr!("force-upgrades"),
        };
        let reason = || Explanation { title: tr!("force-upgrades"), text: A::message("empty"), rule: "" };
        let upgrades = Button::new(title).barred(current.is_none().then(reason)).chosen(self.open != Open::Recruits);
        let tabs = [
            (Open::Recruits, Button::new(A::message("recruits")).chosen(self.open == Open::Recruits)),
            (current.map_or(Open::Recruits, Open::Member), upgrades),
        ];
        if let Some(open) = button_row(ui, space::COMPACT_CONTROL, tabs) {
            self.open(open);
        }
    }
}

fn show_filters<F>(ui: &mut Ui, browser: &mut Browser<F>, filters: &mut Filters) {
    let count = browser.shelf.facets.len();
    let beside = count.saturating_sub(FILTERS_ACROSS);
    layout::line(ui, form::CONTROL, |ui| {
        let others = beside as f32 * (FILTER_WIDTH + space::SMALL) + form::CONTROL + space::SMALL;
        let label = tr!("force-search");
        let search = Field::new(&label, &mut filters.search, LONGEST_SEARCH).icon(icon::MAGNIFYING_GLASS).compact();
        if layout::column(ui, ui.available_width() - others, |ui| ui.add(search)).changed() {
            browser.narrow(filters);
        }
        (0..beside).for_each(|facet| show_filter(ui, facet, FILTER_WIDTH, browser, filters));
        let clear = Button::icon_only(icon::FUNNEL_X, tr!("force-clear-filters")).height(form::CONTROL);
        if ui.add(clear.enabled(browser.is_narrowed(filters))).clicked() {
            *filters = Filters::default();
            browser.narrow(filters);
        }
    });
    if count > 0 {
        layout::columns(ui, count - beside, space::TINY, |nth, ui| {
            show_filter(ui, beside + nth, f32::INFINITY, browser, filters)
        });
    }
}

fn show_filter<F>(ui: &mut Ui, nth: usize, width: f32, browser: &mut Browser<F>, filters: &mut Filters) {
    let (facet, before) = (&browser.shelf.facets[nth], browser.chosen(nth, filters));
    let is_offered =
        |&(option, _): &(usize, &String)| browser.available[nth] >> option & 1 == 1 || before == Some(option);
    let options =
        facet.options.iter().enumerate().filter(is_offered).map(|(option, words)| (Some(option), words.clone()));
    let (any, mut chosen) = ((None, tr!(&format!("{}-any", facet.id))), before);
    if form::drop_down(ui, &tr!(facet.id), width, &mut chosen, [any].into_iter().chain(options)) {
        browser.choose(nth, chosen, filters);
    }
}

/// Lays out only the rows that are in sight or nearly so. Gives the force with the offer that was taken.
fn show_list<A: ForceCatalogue>(
    ui: &mut Ui,
    name: &str,
    catalogue: &A,
    browser: &Browser<A::Force>,
) -> Option<A::Force> {
    // The heights outlast a change to the force, so that the list does not jump under the pointer.
    let id = egui::Id::new("offer-heights");
    let known = ui.data_mut(|data| data.remove_temp::<(String, Vec<f32>)>(id)).filter(|it| it.0 == name);
    let mut heights = known.map(|it| it.1).unwrap_or_default();
    heights.resize(2 * browser.shelf.offers.len(), USUAL_HEIGHT);
    let sight = ui.clip_rect().expand(NEARBY);
    let mut row = |ui: &mut Ui, place: usize, show: &mut dyn FnMut(&mut Ui)| {
        let size = vec2(ui.available_width(), heights[place]);
        match sight.intersects(Rect::from_min_size(ui.cursor().min, size)) {
            true => heights[place] = ui.push_id(place, show).response.rect.height(),
            false => _ = ui.allocate_space(size),
        }
    };
    let (offers, mut taken) = (&browser.shelf.offers, None);
    for group in browser.found.chunk_by(|&a, &b| offers[a].group == offers[b].group) {
        let heading = &offers[group[0]].group;
        if !heading.is_empty() {
            row(ui, 2 * group[0], &mut |ui| match browser.shelf.banners.iter().find(|it| it.0 == *heading) {
                Some((_, banner)) => banner(ui),
                None => widgets::subheading(ui, heading),
            });
        }
        for &nth in group {
            row(ui, 2 * nth + 1, &mut |ui| {
                let force = offers[nth].taken.as_ref().ok();
                let is_too_dear = force.is_some_and(|force| catalogue.points(force) > catalogue.limit());
                if show_offer(ui, &offers[nth], is_too_dear) {
                    taken = force.cloned();
                }
            });
        }
    }
    ui.data_mut(|data| data.insert_temp(id, (name.to_owned(), heights)));
    taken
}

fn show_offer<F>(ui: &mut Ui, offer: &Offer<F>, is_too_dear: bool) -> bool {
    let bar = offer.taken.as_ref().err().map(|cause| Tone::Danger.on(text::cause(cause)));
    let text = format!("{}\n{}", offer.listing.text, bar.as_deref().unwrap_or_default());
    let (name, ink) = (tr!("force-add", name = &offer.listing.name), if bar.is_none() { TEXT } else { MUTED });
    let inks = [ink, if is_too_dear { DANGER } else { ink }];
    let card = Card::button(&name, bar.is_none())
        .show(ui, |ui, _| widgets::show_listing(ui, &offer.listing, text.trim(), inks, |_| ()));
    if is_too_dear {
        paint::tooltip(&card.response, "", &tr!("force-too-dear"));
    }
    bar.is_none() && card.response.clicked()
}
