//! The scenario's own profiles.

use std::sync::Arc;

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::same_word;
use rangeband_prisoners::{Keyword, Library, Profile, RangedWeapon, Rank, Side, fields};
use rangeband_text::{Explanation, name_of, tr};
use rangeband_ui::{Button, Text, layout, space};

use super::super::{Board, tray};
use super::figure;
use crate::games::prisoners::text;
use crate::table::editor::form::{self, CONTROL};

#[derive(Default)]
pub struct Chosen {
    /// A place among the file's profiles.
    place: usize,
    shows_figure: bool,
}

impl Chosen {
    pub fn show(&mut self, ui: &mut Ui, board: &mut Board) {
        let library = board.file.library(board.library);
        let (mut like, all) = (None, library.profiles.iter().enumerate());
        form::drop_down(
            ui,
            &tr!("pe-new-profile"),
            f32::INFINITY,
            &mut like,
            all.map(|(nth, it)| (Some(nth), name_of(&it.name))),
        );
        if let Some(like) = like {
            self.place = board.file.profiles.len();
            board.file.profiles.push(Arc::new(copy_of(&library.profiles[like], &library)));
        }
        self.place = self.place.min(board.file.profiles.len().saturating_sub(1));
        let Some(before) = board.file.profiles.get(self.place).cloned() else {
            ui.add(Text::note(tr!("pe-no-profiles")));
            return;
        };
        let (place, mut profile) = (self.place, Profile::clone(&before));
        let is_removed = self.choose(ui, board, &profile);
        figure::show_portrait(ui, &profile);
        let halves = [(false, Button::new(tr!("pe-statistics"))), (true, Button::new(tr!("pe-figure")))];
        layout::choice_row(ui, CONTROL, &mut self.shows_figure, halves);
        form::item(ui, place, |ui| match self.shows_figure {
            true => figure::show(ui, &mut profile),
            false => show_statistics(ui, &mut profile, &library, &board.file.profiles),
        });
        let profiles = &mut board.file.profiles;
        if is_removed || profile.linked != before.linked {
            link(profiles, &profile.id, profile.linked.as_deref().filter(|_| !is_removed));
        }
        if is_removed {
            profiles.remove(place);
        } else if profile != *before {
            profiles[place] = Arc::new(profile);
        }
    }

    /// Says whether the profile is to be removed.
    fn choose(&mut self, ui: &mut Ui, board: &Board, profile: &Profile) -> bool {
        let is_recruited = |side| board.company(side).models.iter().any(|id| same_word(id, &profile.id));
        let is_needed = Side::BOTH.into_iter().any(is_recruited) && Library::shipped().profile(&profile.id).is_none();
        let in_use = || Explanation { title: tr!("pe-profile-in-use"), text: tr!("pe-profile-in-use-why"), rule: "" };
        let remove = Button::icon_only(icon::TRASH, tr!("pe-remove", piece = name_of(&profile.name)));
        let options = board.file.profiles.iter().map(|it| name_of(&it.name)).enumerate();
        layout::line(ui, CONTROL, |ui| {
            let width = ui.available_width() - CONTROL - space::SMALL;
            form::drop_down(ui, &tr!("pe-profile"), width, &mut self.place, options);
            ui.add(remove.barred(is_needed.then(in_use)).height(CONTROL)).clicked()
        })
    }
}

fn copy_of(profile: &Profile, library: &Library) -> Profile {
    let id = (1..).map(|number| format!("own-{number}")).find(|id| library.profile(id).is_none()).unwrap_or_default();
    let (name, figure) = (tr!("pe-profile-copy", name = name_of(&profile.name)), Library::figure(profile));
    Profile { id, name, figure: Some(figure::in_full(figure).into()), linked: None, ..profile.clone() }
}

/// Links run both ways, so the other profiles follow this one's.
fn link(profiles: &mut [Arc<Profile>], id: &str, partner: Option<&str>) {
    for other in profiles.iter_mut().filter(|other| other.id != id) {
        let is_linked_to = |wanted: &str| other.linked.as_ref().is_some_and(|it| same_word(it, wanted));
        if Some(&*other.id) == partner {
            Arc::make_mut(other).linked = Some(id.to_owned());
        } else if is_linked_to(id) || partner.is_some_and(is_linked_to) {
            Arc::make_mut(other).linked = None;
        }
    }
}

fn show_statistics(ui: &mut Ui, profile: &mut Profile, library: &Library, own: &[Arc<Profile>]) {
    let tables = || {
        let words = |damage: &[u8]| Vec::from_iter(damage.iter().map(u8::to_string)).join(" · ");
        library.damage_tables.iter().map(move |table| (table.id.clone(), words(&table.damage)))
    };
    form::text(ui, &fields::PROFILE_NAME, &mut profile.name);
    form::choice(ui, &fields::LIST, &mut profile.list, tray::lists(library));
    let ranks = [Rank::Officer, Rank::Independent, Rank::Trooper].map(|rank| (rank, text::rank_name(rank)));
    if form::choice(ui, &fields::RANK, &mut profile.rank, ranks) && profile.rank == Rank::Trooper {
        profile.command = 0;
    }
    form::number(ui, &fields::COST, &mut profile.cost);
    form::number(ui, &fields::MOVEMENT, &mut profile.movement);
    form::number(ui, &fields::COMBAT, &mut profile.combat);
    form::choice(ui, &fields::MELEE, &mut profile.melee, tables());
    form::number(ui, &fields::DEFENCE, &mut profile.defence);
    form::number(ui, &fields::PROTECTION, &mut profile.protection);
    form::number(ui, &fields::LIFE, &mut profile.life);
    if profile.rank != Rank::Trooper || profile.command > 0 {
        form::number(ui, &fields::COMMAND, &mut profile.command);
    }
    let mut shoots = profile.ranged.is_some();
    if form::toggle(ui, &rangeband_core::Field { path: "", ..fields::RANGED }, &mut shoots) {
        profile.ranged =
            shoots.then(|| RangedWeapon { skill: 3, table: profile.melee.clone(), range: 10.0, slow: false });
    }
    if let Some(weapon) = &mut profile.ranged {
        form::number(ui, &fields::SKILL, &mut weapon.skill);
        form::number(ui, &fields::RANGE, &mut weapon.range);
        form::choice(ui, &fields::RANGED_TABLE, &mut weapon.table, tables());
        form::toggle(ui, &fields::SLOW, &mut weapon.slow);
    }
    show_keywords(ui, profile, library);
    let partners = own.iter().map(|it| (Some(it.id.clone()), name_of(&it.name)));
    form::choice(ui, &fields::LINKED, &mut profile.linked, [(None, tr!("pe-not-linked"))].into_iter().chain(partners));
}

fn show_keywords(ui: &mut Ui, profile: &mut Profile, library: &Library) {
    form::section(ui, &tr!(fields::KEYWORDS.message));
    let all = vec![Keyword::Large, Keyword::Insignificant, Keyword::Latecomer, Keyword::Frenzy];
    let words = text::keywords(&Profile { keywords: all.clone(), ..profile.clone() }, &library.rules);
    let button = |(keyword, (name, help)): (Keyword, (String, String))| {
        (keyword, Button::tick_box(name, profile.is(keyword)).note("").help(help).height(CONTROL))
    };
    match layout::button_column(ui, all.into_iter().zip(words).map(button)) {
        Some(keyword) if profile.is(keyword) => profile.keywords.retain(|&it| it != keyword),
        pressed => profile.keywords.extend(pressed),
    }
    form::faults(ui, fields::KEYWORDS.path);
}
