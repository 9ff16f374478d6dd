//! Choosing the companies, and where the terrain comes from.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_prisoners::{Force, Ground, Library, Prisoners, ReadyCompany, ScenarioFile, Side};

use super::miniature::Miniature;
use super::{SCENARIO, colour, profile, tone};
use crate::games::prisoners::words;
use crate::overlay::button::clickable;
use crate::overlay::theme::{self, GOLD, MUTED, TEXT};
use crate::overlay::{Button, paint};
use crate::scenarios;
use crate::screens::{self, Seating, Trouble};
use crate::table::Opening;
use crate::window::{Canvas, Screen};
use crate::words::say;

/// Kept from one game to the next, for a rematch.
#[derive(Resource)]
pub struct Choices {
    companies: [usize; 2],
    terraform: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self { companies: [0, 1], terraform: false }
    }
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut choices: ResMut<Choices>,
    mut seating: ResMut<Seating>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (ui, companies) = (canvas.ui("new-game"), &Library::shipped().companies);
    let mut room =
        screens::page(&canvas, &ui, &mut next, &seating.title(&say!("pw-poster-title")), &say!("pw-house-rules"));
    for (side, chosen) in Side::BOTH.into_iter().zip(&mut choices.companies) {
        let panel = paint::cut_top(&mut room, 314.0, 14.0);
        paint::panel(ui.painter(), panel);
        let mut inner = panel.shrink2(vec2(12.0, 0.0)).with_max_y(panel.bottom() - 12.0);
        let head = paint::cut_top(&mut inner, 44.0, 0.0).left_center();
        paint::emblem(ui.painter(), head + vec2(12.0, 0.0), 6.5, tone(side), colour(side), Stroke::NONE);
        let title = say!("pw-new-company", side = words::side_name(side));
        paint::caption(ui.painter(), head + vec2(28.0, 0.0), Align2::LEFT_CENTER, &title, colour(side));
        seating.choose_side(&ui, panel, side.seat());
        for (index, card) in paint::columns(inner, companies.len(), 10.0).enumerate() {
            if show_company(&ui, card, side, &companies[index], *chosen == index) {
                *chosen = index;
            }
        }
    }
    let row = room.with_max_y(room.top() + 56.0);
    let grounds = [(false, "pw-new-ready-made", icon::MAP_TRIFOLD), (true, "pw-new-terraform", icon::MOUNTAINS)];
    for ((terraform, id, sign), slot) in
        grounds.into_iter().zip(paint::columns(row.with_max_x(row.center().x), 2, 10.0))
    {
        let button = Button::new(say!(id)).icon(sign).note(say!(&format!("{id}-note")));
        if button.chosen(choices.terraform == terraform).clicked(&ui, slot) {
            choices.terraform = terraform;
        }
    }
    if seating.start_button(say!("pw-new-start")).clicked(&ui, row.with_min_x(row.right() - 380.0)) {
        trouble.open_or_tell(&mut commands, opening(&choices).map(|opening| opening.seating(&seating)));
    }
}

fn opening(choices: &Choices) -> Result<Opening, Faults> {
    let (library, document) = (Library::shipped(), scenarios::find(SCENARIO.as_ref())?.document);
    let [south, north] = choices.companies.map(|index| Force::Ready(library.companies[index].id.clone()));
    let terrain = if choices.terraform { Ground::Terraform } else { Ground::ReadyMade };
    let scenario = ScenarioFile { south, north, terrain, ..document.read()? }.resolve(library);
    scenario.and_then(|it| Opening::of_scenario::<Prisoners>(it, None)).map_err(|problems| document.faults(problems))
}

fn show_company(ui: &Ui, card: Rect, side: Side, ready: &ReadyCompany, chosen: bool) -> bool {
    let (painter, company) = (ui.painter(), &ready.company);
    let response = clickable(ui, card, &say!("pw-detail", name = words::side_name(side), text = &company.name), true);
    paint::card(painter, card, colour(side), response.hovered(), chosen);
    let mut room = card.shrink2(vec2(14.0, 8.0));
    let head = paint::cut_top(&mut room, 32.0, 2.0);
    let (tick, ink) = if chosen { (icon::CHECK_CIRCLE, GOLD) } else { (icon::CIRCLE, MUTED) };
    paint::icon(painter, head.left_center() + vec2(16.0, 0.0), tick, 21.0, ink);
    paint::text_within(painter, head.left_center() + vec2(42.0, 0.0), 190.0, &company.name, theme::bold(18.0), TEXT);
    let size = say!("pw-new-size", models = company.models.len());
    paint::text(painter, head.right_center(), Align2::RIGHT_CENTER, &size, theme::regular(13.0), MUTED);

    let groups = Vec::from_iter(company.models.chunk_by(|a, b| a == b));
    let pitch = (room.height() / groups.len() as f32).min(46.0);
    for group in groups {
        let Some(profile) = Library::shipped().profile(&group[0]) else { continue };
        let row = paint::cut_top(&mut room, pitch, 0.0);
        let at = |across, down| row.left_center() + vec2(across, down);
        Miniature { profile, side, life: profile.life, spent: false, unloaded: false }.draw(
            painter,
            at(16.0, 0.0),
            16.0,
        );
        let name = say!("pw-new-models", count = group.len(), name = &profile.name);
        paint::text_within(painter, at(42.0, -8.0), row.width() - 42.0, &name, theme::bold(14.0), TEXT);
        let keywords = words::keywords(profile, &Library::shipped().rules).into_iter().map(|(name, _)| name);
        let facts = [words::rank_name(profile.rank), say!("pw-new-life", life = profile.life)];
        let facts = Vec::from_iter(facts.into_iter().chain(keywords)).join(" · ");
        paint::text_within(painter, at(42.0, 9.0), row.width() - 42.0, &facts, theme::regular(12.5), MUTED);
        let statistics = profile::statistics(profile).map(|(name, figure)| format!("{name} {figure}")).join(" · ");
        let help =
            Vec::from_iter([statistics].into_iter().chain(profile::keywords(profile, &Library::shipped().rules)))
                .join("\n");
        paint::tooltip(&paint::describe(ui, row, (side, &profile.id), &name), &profile.name, &help);
    }
    response.clicked()
}
