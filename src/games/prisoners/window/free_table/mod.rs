//! Prisoners' pieces on the free table, which measures in millimetres.

mod sheets;
mod to_board;

use std::sync::Arc;

use bevy::prelude::World;
use rangeband_free_table::{CardState, Colour, Counter, FATHOM, Ground, Layout, MatSurface, Piece, Pool, Reach, Shape};
use rangeband_geometry::Pose;
use rangeband_mat::{Collage, Token};
use rangeband_prisoners::{Company, Keyword, Library, Model, Prisoners, Profile, Rules, Side, TerrainKind};
use rangeband_text::{name_of, tr};

use super::panels::company_builder::CompanyCatalogue;
use super::scene::kit::{self, terrain_picture};
use super::scene::pieces;
use super::{Table, preview, tone};
use crate::games::free_table::export::{
    CardFace, FreeTableExport, GameTray, ToBoard, TraySection, side_colour, stands_for,
};
use crate::games::free_table::forces::{Force, Muster, forces_of};
use crate::games::prisoners::{companies, text};

use crate::screens::force_builder::ForceCatalogue;

fn disc(fathoms: f64) -> Shape {
    Shape::Disc { diameter: fathoms * FATHOM }
}

/// A file names a model's picture by its role. It is drawn from the kit, as the profile that it stands for.
fn role_picture(profile: &Profile) -> String {
    format!("prisoners/role-{:?}", profile.icon).to_lowercase()
}

fn model(profile: &Profile, damage: sheets::Damage, side: Side, rules: &Rules) -> Piece {
    let base = if profile.is(Keyword::Large) { rules.large_base } else { rules.normal_base };
    let walk = profile.movement * FATHOM;
    let reach = Reach::Stride { walk, run: walk * rules.run_factor };
    Piece {
        colour: side_colour(tone(side)),
        reach,
        stands_for: stands_for::<Prisoners>(format!("profile/{}", profile.id), Some(side.seat())),
        sheet: sheets::of(profile, damage, rules).into(),
        ..Piece::new(name_of(&profile.name), role_picture(profile), disc(base))
    }
}

fn model_in_play(it: &Model, rules: &Rules) -> Piece {
    let mut piece = model(&it.profile, [it.melee_damage, it.ranged_damage], it.side, rules);
    let sheet = Arc::make_mut(&mut piece.sheet);
    sheet.counters = vec![Counter::new("life", it.life, it.profile.life)];
    sheet.cards.iter_mut().filter(|_| !it.loaded).for_each(|weapon| weapon.state = CardState::Flipped);
    Piece { label: it.number.map(|number| number.to_string()).unwrap_or_default(), ..piece }
}

/// A company's command points are counted on the first of its models that gives any.
fn count_command(pieces: &mut [Piece], side: Side, points: u8) {
    let gives_command = |piece: &&mut Piece| {
        piece.colour == side_colour(tone(side)) && piece.sheet.figures.iter().any(|(name, _)| name == "command")
    };
    if let Some(leader) = pieces.iter_mut().find(gives_command) {
        Arc::make_mut(&mut leader.sheet).counters.push(Counter::new("command", points, 0));
    }
}

fn side_of(colour: Colour) -> Side {
    if colour == side_colour(tone(Side::South)) { Side::South } else { Side::North }
}

/// The one that a model stands for, shipped or the player's own. Failing that, a shipped one of its role.
fn profile_of(piece: &Piece) -> Option<Arc<Profile>> {
    let (shipped, id) = (Library::shipped(), piece.stands_for.as_ref().and_then(|it| it.id.strip_prefix("profile/")));
    let named = id.and_then(|id| shipped.profile(id).cloned().or_else(|| companies::library().0.profile(id).cloned()));
    named.or_else(|| shipped.profiles.iter().min_by_key(|profile| role_picture(profile) != piece.picture).cloned())
}

fn muster(company: &Company, colour: Colour, library: &Library) -> Muster {
    let side = side_of(colour);
    let profiles = company.models.iter().filter_map(|id| library.profile(id));
    let mut pieces =
        Vec::from_iter(profiles.clone().map(|it| model(it, sheets::damage_of(it, library), side, &library.rules)));
    count_command(&mut pieces, side, profiles.fold(0, |sum, profile| profile.command.saturating_add(sum)));
    Muster { pieces, deck: None }
}

fn cage(is_shut: bool, rules: &Rules) -> Piece {
    let state = if is_shut { "shut" } else { "open" };
    Piece::new(tr!(&format!("free-cage-{state}")), format!("prisoners/cage-{state}"), disc(rules.cage_diameter))
}

fn terrain(kind: &TerrainKind) -> Piece {
    let stands_for = stands_for::<Prisoners>(format!("terrain/{}", kind.id), None);
    Piece { stands_for, ..Piece::new(name_of(&kind.name), terrain_picture(kind), disc(kind.diameter)) }
}

impl FreeTableExport for Prisoners {
    const TO_BOARD: Option<ToBoard> = Some(to_board::open);

    fn tray() -> Option<GameTray> {
        let library @ Library { rules, profiles, terrain: kinds, .. } = Library::shipped();
        let ground = kinds.iter().map(|kind| terrain(kind)).chain([true, false].map(|is_shut| cage(is_shut, rules)));
        let models = |side| {
            let title = tr!("free-section-models", side = text::side_name(side));
            TraySection::new(
                title,
                profiles.iter().map(|profile| model(profile, sheets::damage_of(profile, library), side, rules)),
            )
        };
        let sections =
            vec![TraySection::new(tr!("free-section-terrain"), ground), models(Side::South), models(Side::North)];
        let (name, load) = (tr!("pw-menu-title"), Some(tr!("free-load-company")));
        Some(GameTray { name, sections, decks: Vec::new(), load, dice: Pool([0, 0, 3]), ground: Ground::Earth })
    }

    fn forces() -> Vec<Force> {
        let catalogue = CompanyCatalogue::read();
        forces_of(&catalogue, |company, colour| muster(company, colour, &catalogue.library))
    }

    fn card_face(id: &str) -> Option<CardFace> {
        sheets::card_face(id)
    }

    fn picture(piece: &Piece) -> Option<Collage> {
        let source = piece.picture.as_str();
        if !source.strip_prefix("prisoners/")?.starts_with("role-") {
            // Terrain's shadow and cracks lie round it.
            return Some(Collage::new(100.0, 12.0).paste(source, 101.0));
        }
        let (life, most) = piece.sheet.counter("life").map_or((0, 0), |it| (it.value, it.full));
        Some(kit::model_collage(&*profile_of(piece)?, side_of(piece.colour), life, most))
    }

    fn copy(world: &mut World) -> Layout {
        let mut shown = world.query::<(&preview::Piece, &Token)>();
        let view = world.resource::<Table>().view();
        let copy = |(&shown, token): (&preview::Piece, &Token)| {
            let piece = match shown {
                preview::Piece::Model(id) => model_in_play(view.model(id)?, &view.rules),
                preview::Piece::Cage(id) => {
                    let name = pieces::name(view, shown);
                    Piece { name, locked: true, ..cage(view.cage(id)?.prisoner.is_some(), &view.rules) }
                }
                preview::Piece::Terrain(id) => Piece { locked: true, ..terrain(&view.terrain.get(id.index())?.kind) },
                preview::Piece::Feature(kind) => terrain(view.terrain_kinds.get(kind.index())?),
            };
            let at = token.rest().centre() * FATHOM;
            Some(Piece { pose: Pose::new(at.x, at.y, 0.0), ..piece })
        };
        let size = view.rules.table().max * FATHOM;
        let mut pieces = Vec::from_iter(shown.iter(world).filter_map(copy));
        for (side, company) in Side::BOTH.into_iter().zip(&view.companies) {
            count_command(&mut pieces, side, company.command.current);
        }
        Layout { mat: MatSurface { ground: Ground::Earth, width: size.x, depth: size.y }, pieces, ..Layout::default() }
    }
}
