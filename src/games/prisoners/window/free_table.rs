//! Prisoners' pieces on the free table, which measures in millimetres.

use bevy::prelude::World;
use rangeband_free_table::{Colour, FATHOM, Ground, MatSurface, Piece, Reach, Shape};
use rangeband_geometry::Pose;
use rangeband_mat::{Collage, Token};
use rangeband_prisoners::{Keyword, Library, Prisoners, Profile, Rules, Side, TerrainKind};
use rangeband_text::{name_of, tr};
use rangeband_ui::theme::INK;

use super::scene::miniature::{BONE, role_art, terrain_art};
use super::scene::pieces;
use super::{Table, preview, tone};
use crate::games::free_table::export::{FreeTableExport, TraySection, figure_label, side_colour};
use crate::games::prisoners::text;

fn disc(fathoms: f64) -> Shape {
    Shape::Disc { diameter: fathoms * FATHOM }
}

fn model(profile: &Profile, side: Side, rules: &Rules) -> Piece {
    let base = if profile.is(Keyword::Large) { rules.large_base } else { rules.normal_base };
    let walk = profile.movement * FATHOM;
    let reach = Reach::Stride { walk, run: walk * rules.run_factor };
    Piece {
        colour: side_colour(tone(side)),
        reach,
        ..Piece::new(name_of(&profile.name), role_art(profile), disc(base))
    }
}

fn cage(is_shut: bool, rules: &Rules) -> Piece {
    let state = if is_shut { "shut" } else { "open" };
    Piece::new(tr!(&format!("free-cage-{state}")), format!("prisoners/cage-{state}"), disc(rules.cage_diameter))
}

fn terrain(kind: &TerrainKind) -> Piece {
    Piece::new(name_of(&kind.name), terrain_art(kind), disc(kind.diameter))
}

impl FreeTableExport for Prisoners {
    fn tray() -> Option<(String, Vec<TraySection>)> {
        let Library { rules, profiles, terrain: kinds, .. } = Library::shipped();
        let ground = kinds.iter().map(|kind| terrain(kind)).chain([true, false].map(|is_shut| cage(is_shut, rules)));
        let models = |side| {
            let title = tr!("free-section-models", side = text::side_name(side));
            TraySection::new(title, profiles.iter().map(|profile| model(profile, side, rules)))
        };
        let sections =
            vec![TraySection::new(tr!("free-section-terrain"), ground), models(Side::South), models(Side::North)];
        Some((tr!("pw-menu-title"), sections))
    }

    fn picture(piece: &Piece) -> Option<Collage> {
        let (source, round) = (piece.picture.as_str(), Collage::new(100.0, 1.0));
        if !source.strip_prefix("prisoners/")?.starts_with("role-") {
            return Some(round.paste(source, 102.0));
        }
        let (ink, bone) = (Collage::ink(INK), Collage::ink(BONE));
        let base = format!(
            r#"<circle r="50" fill="{ink}"/><circle r="43.3" fill="none" stroke="{bone}" stroke-width="7.5"/>"#
        );
        let sign = if piece.colour == Colour::Cool { "prisoners/side-cool" } else { "prisoners/side-warm" };
        Some(round.shapes(&base).paste(sign, 78.0).place(source, 53.0, "", INK))
    }

    fn copy(world: &mut World) -> (MatSurface, Vec<Piece>) {
        let mut shown = world.query::<(&preview::Piece, &Token)>();
        let view = world.resource::<Table>().view();
        let copy = |(&shown, token): (&preview::Piece, &Token)| {
            let piece = match shown {
                preview::Piece::Model(id) => {
                    let it = view.model(id)?;
                    let label =
                        figure_label(it.number.map(|it| it.to_string()), it.profile.life.saturating_sub(it.life));
                    Piece { label, ..model(&it.profile, it.side, &view.rules) }
                }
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
        (
            MatSurface { ground: Ground::Earth, width: size.x, depth: size.y },
            shown.iter(world).filter_map(copy).collect(),
        )
    }
}
