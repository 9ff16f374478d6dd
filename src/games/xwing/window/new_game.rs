//! Choosing the squads and the asteroids.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_xwing::{Force, Library, ReadySquad, ScenarioFile, Side, XWing};

use super::{SCENARIO, bases, colour, tone};
use crate::games::xwing::words;
use crate::overlay::button::clickable;
use crate::overlay::theme::{self, GOLD, MUTED, TEXT};
use crate::overlay::{Button, art, paint};
use crate::scenarios;
use crate::screens::{self, Seating, Trouble};
use crate::table::Opening;
use crate::window::{Canvas, Screen};
use crate::words::{Tone, say};

const ASTEROIDS: u8 = 6;

/// Kept from one game to the next, for a rematch.
#[derive(Resource, Default)]
pub struct Choices {
    squads: [usize; 2],
    asteroids: bool,
}

pub fn begin(mut commands: Commands) {
    commands.init_resource::<Choices>();
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut choices: ResMut<Choices>,
    mut seating: ResMut<Seating>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let ui = canvas.ui("new-game");
    let mut room =
        screens::page(&canvas, &ui, &mut next, &seating.title(&say!("xw-poster-title")), &say!("xw-new-goal"));
    for side in Side::BOTH {
        let (panel, squads) =
            (paint::cut_top(&mut room, 314.0, 14.0), Vec::from_iter(Library::shipped().squads_of(side)));
        paint::panel(ui.painter(), panel);
        paint::emblem(ui.painter(), panel.min + vec2(24.0, 23.0), 6.5, tone(side), colour(side), Stroke::NONE);
        let title = say!("xw-squad", side = words::side_name(side));
        paint::caption(ui.painter(), panel.min + vec2(40.0, 23.0), Align2::LEFT_CENTER, &title, colour(side));
        seating.choose_side(&ui, panel, side.seat());
        let cards = paint::columns(panel.shrink(12.0).with_min_y(panel.top() + 44.0), squads.len(), 10.0);
        for (index, (ready, card)) in squads.into_iter().zip(cards).enumerate() {
            if show_squad(&ui, card, ready, choices.squads[side.index()] == index) {
                choices.squads[side.index()] = index;
            }
        }
    }
    let row = room.with_max_y(room.top() + 56.0);
    let asteroids = Button::new(say!("xw-new-asteroids")).note(say!("xw-new-asteroids-note")).chosen(choices.asteroids);
    choices.asteroids ^= asteroids
        .icon(if choices.asteroids { icon::CHECK_SQUARE } else { icon::SQUARE })
        .clicked(&ui, row.with_max_x(row.left() + 440.0));
    if seating.start_button(say!("xw-new-start")).clicked(&ui, row.with_min_x(row.right() - 380.0)) {
        trouble.open_or_tell(&mut commands, opening(&choices).map(|opening| opening.seating(&seating)));
    }
}

fn opening(choices: &Choices) -> Result<Opening, Faults> {
    let (library, document) = (Library::shipped(), scenarios::find(SCENARIO.as_ref())?.document);
    let mut file: ScenarioFile = document.read()?;
    for (side, force) in [(Side::Rebel, &mut file.rebel), (Side::Imperial, &mut file.imperial)] {
        if let Some(ready) = library.squads_of(side).nth(choices.squads[side.index()]) {
            *force = Force::Ready(ready.id.clone());
        }
    }
    file.asteroids = if choices.asteroids { ASTEROIDS } else { 0 };
    file.resolve(library)
        .and_then(|scenario| Opening::of_scenario::<XWing>(scenario, None))
        .map_err(|problems| document.faults(problems))
}

fn show_squad(ui: &Ui, card: Rect, ready: &ReadySquad, chosen: bool) -> bool {
    let (painter, cards, name) = (ui.painter(), &Library::shipped().cards, words::squad_name(ready));
    let response = clickable(ui, card, &name, true);
    paint::card(painter, card, colour(ready.side), response.hovered(), chosen);
    let inner = card.shrink2(vec2(14.0, 10.0));
    paint::icon(
        painter,
        inner.min + vec2(10.0, 13.0),
        if chosen { icon::CHECK_CIRCLE } else { icon::CIRCLE },
        21.0,
        if chosen { GOLD } else { MUTED },
    );
    paint::text_within(painter, inner.min + vec2(28.0, 13.0), inner.width() - 120.0, &name, theme::bold(18.0), TEXT);
    let points = say!("xw-points", points = ready.squad.points(cards));
    paint::text(
        painter,
        inner.right_top() + vec2(0.0, 13.0),
        Align2::RIGHT_CENTER,
        &points,
        theme::regular(13.0),
        MUTED,
    );
    let blurb = paint::block(
        painter,
        inner.min + vec2(0.0, 28.0),
        inner.width(),
        &words::squad_blurb(ready),
        theme::regular(13.0),
        MUTED,
    );

    let mut list = inner.with_min_y(blurb.bottom() + 6.0);
    let pitch = (list.height() / ready.squad.ships.len() as f32).min(52.0);
    for (index, ship) in ready.squad.ships.iter().enumerate() {
        let row = paint::cut_top(&mut list, pitch, 0.0);
        let Some((pilot, kind)) = cards.pilot(&ship.pilot).and_then(|pilot| Some((pilot, cards.ship(&pilot.ship)?)))
        else {
            continue;
        };
        let upgrades = Vec::from_iter(ship.upgrades.iter().filter_map(|id| cards.upgrade(id)));
        art::draw(painter, &bases::ship_picture(kind), pos2(row.left() + 22.0, row.center().y), pitch.min(44.0));
        let fitted =
            Vec::from_iter([kind.name.as_str()].into_iter().chain(upgrades.iter().map(|card| card.name.as_str())))
                .join(" · ");
        let (at, width) = (pos2(row.left() + 54.0, row.center().y), row.width() - 54.0);
        if pitch >= 38.0 {
            paint::text_within(painter, at - vec2(0.0, 9.0), width, &pilot.name, theme::bold(14.0), TEXT);
            paint::text_within(painter, at + vec2(0.0, 9.0), width, &fitted, theme::regular(12.5), MUTED);
        } else {
            paint::text_within(
                painter,
                at,
                width,
                &format!("{}  {fitted}", Tone::Strong.on(&pilot.name)),
                theme::regular(13.0),
                MUTED,
            );
        }
        let texts = upgrades.iter().map(|card| {
            say!("xw-detail", name = Tone::Strong.on(&card.name), text = words::upgrade_text(card).unwrap_or_default())
        });
        let help = Vec::from_iter(words::pilot_text(pilot).into_iter().chain(texts)).join("\n");
        let title = say!("xw-new-pilot", pilot = &pilot.name, skill = pilot.skill);
        paint::tooltip(&paint::describe(ui, row, (&ready.id, index), &pilot.name), &title, &help);
    }
    response.clicked()
}
