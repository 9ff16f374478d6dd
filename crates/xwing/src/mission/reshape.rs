//! A mission's zones as a list, and changing one of them without touching the others.

use rangeband_core::same_word;
use rangeband_geometry::{Rect, TOLERANCE};

use super::place_of;
use crate::{Amount, Limit, Mission, Pieces, RuleNumber, SetupStep, Side, Table, TableEdge, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum ZoneFor {
    Asteroids,
    Pieces(Pieces),
    SecondHalf(Pieces),
    Reinforcements,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    /// A place in the set-up. Reinforcements come after its last step.
    pub step: usize,
    /// Who places its pieces. Asteroids are nobody's.
    pub side: Option<Side>,
    pub holds: ZoneFor,
    pub limits: Vec<Limit>,
}

impl Limit {
    pub fn distance(&self) -> Option<&Amount> {
        match self {
            Self::Within { by, .. } | Self::Beyond { by, .. } | Self::Apart { by, .. } | Self::Near { by, .. } => {
                Some(by)
            }
            Self::Centred => None,
        }
    }
}

impl Table {
    /// From an edge to the nearest part of an area.
    pub fn margin_of(self, area: Rect, edge: TableEdge) -> f64 {
        self.inside(area.min, edge).min(self.inside(area.max, edge))
    }

    /// From an edge to the opposite one.
    pub fn across(self, edge: TableEdge) -> f64 {
        if matches!(edge, TableEdge::Top | TableEdge::Bottom) { self.depth } else { self.width }
    }
}

impl Mission {
    /// In the order of the set-up. The methods that change a zone take its place in this list.
    pub fn zones(&self) -> Vec<Zone> {
        let with_limits = |(zone, limits): (Zone, &mut Vec<Limit>)| Zone { limits: std::mem::take(limits), ..zone };
        self.clone().zones_mut().into_iter().map(with_limits).collect()
    }

    fn zones_mut(&mut self) -> Vec<(Zone, &mut Vec<Limit>)> {
        let (mut zones, last) = (Vec::new(), self.setup.len());
        let mut add = |step, side, holds, limits| zones.push((Zone { step, side, holds, limits: Vec::new() }, limits));
        for (step, it) in self.setup.iter_mut().enumerate() {
            match it {
                SetupStep::Asteroids { zone, .. } => add(step, None, ZoneFor::Asteroids, zone),
                SetupStep::ChooseEdge => {}
                SetupStep::BySkill { rebel, imperial } => {
                    add(step, Some(Side::First), ZoneFor::Pieces(Pieces::Squad), rebel);
                    add(step, Some(Side::Second), ZoneFor::Pieces(Pieces::Squad), imperial);
                }
                SetupStep::Place { side, pieces, .. } => {
                    for placing in pieces {
                        add(step, Some(*side), ZoneFor::Pieces(placing.what.clone()), &mut placing.zone);
                        if !placing.second_half.is_empty() {
                            add(step, Some(*side), ZoneFor::SecondHalf(placing.what.clone()), &mut placing.second_half);
                        }
                    }
                }
            }
        }
        for (side, own) in Side::BOTH.into_iter().zip([&mut self.rebel, &mut self.imperial]) {
            if let Some(reinforcements) = &mut own.reinforcements {
                add(last, Some(side), ZoneFor::Reinforcements, &mut reinforcements.zone);
            }
        }
        zones
    }

    /// How many limits of its zones go by this number.
    fn times_named(&self, id: &str) -> usize {
        let limits = self.zones().into_iter().flat_map(|zone| zone.limits);
        limits.filter(|limit| matches!(limit.distance(), Some(Amount::Named(it)) if same_word(it, id))).count()
    }

    /// A length that no zone goes by any more is dropped, since changing it would do nothing.
    pub fn change_zone(&mut self, zone: usize, change: impl FnOnce(&mut Vec<Limit>)) {
        let before = self.clone();
        if let Some((_, limits)) = self.zones_mut().into_iter().nth(zone) {
            change(limits);
        }
        let is_dropped = |id: &str| before.times_named(id) > 0 && self.times_named(id) == 0;
        self.numbers = self.numbers.iter().filter(|it| !(it.length && is_dropped(&it.id))).cloned().collect();
    }

    /// Sets the distance of one limit of a zone. If it alone goes by a number, that number is changed.
    pub fn set_distance(&mut self, table: Table, zone: usize, limit: usize, distance: f64) {
        if let Some(Amount::Named(id)) = self.zones().get(zone).and_then(|it| it.limits.get(limit)?.distance())
            && let Some(place) = place_of(&self.numbers, id, |it| &it.id).filter(|_| self.times_named(id) == 1)
            && self.numbers[place].length
            && self.limits_of(&self.numbers[place], table).contains(&distance)
        {
            self.numbers[place].value = Value::One(distance);
            return;
        }
        self.change_zone(zone, |limits| {
            if let Some(
                Limit::Within { by, .. } | Limit::Beyond { by, .. } | Limit::Apart { by, .. } | Limit::Near { by, .. },
            ) = limits.get_mut(limit)
            {
                *by = Amount::Fixed(distance);
            }
        });
    }

    /// How far a zone keeps from an edge.
    pub fn margin(&self, zone: &[Limit], edge: TableEdge) -> f64 {
        let margins = zone.iter().filter_map(|limit| match limit {
            Limit::Beyond { edges, by, .. } if edges.contains(&edge) => Some(self.amount(by)),
            _ => None,
        });
        margins.fold(0.0, f64::max)
    }

    pub fn set_margin(&mut self, zone: usize, edge: TableEdge, margin: f64) {
        let margin_of = |limit: &Limit| matches!(limit, Limit::Beyond { edges, .. } if edges.contains(&edge));
        self.change_zone(zone, |limits| {
            let place = limits.iter().position(margin_of).unwrap_or(limits.len());
            let rule =
                if let Some(&Limit::Beyond { rule, .. }) = limits.get(place) { rule } else { RuleNumber::default() };
            let mut is_said = margin <= 0.0;
            for limit in limits.iter_mut() {
                let Limit::Beyond { edges, by, rule: other } = limit else { continue };
                if *by != Amount::Fixed(margin) || *other != rule || std::mem::replace(&mut is_said, true) {
                    edges.retain(|&it| it != edge);
                } else if !edges.contains(&edge) {
                    edges.push(edge);
                    edges.sort_by_key(|&edge| edge as u8);
                }
            }
            if !is_said {
                limits.insert(place, Limit::Beyond { edges: vec![edge], by: Amount::Fixed(margin), rule });
            }
            limits.retain(|limit| !matches!(limit, Limit::Beyond { edges, .. } if edges.is_empty()));
        });
    }

    /// The limit on depth that ends a part of a zone on the side that faces this edge, if one does.
    pub fn depth_limit(&self, table: Table, zone: &[Limit], part: Rect, edge: TableEdge) -> Option<usize> {
        let reach = table.across(edge) - table.margin_of(part, edge);
        zone.iter().position(|limit| {
            matches!(limit, Limit::Within { edges, by, .. }
                if edges.contains(&edge.opposite()) && (self.amount(by) - reach).abs() < TOLERANCE)
        })
    }

    /// Moves the side of a zone's part that faces an edge away from that edge, by whole millimetres.
    pub fn move_side(&mut self, table: Table, zone: usize, (part, edge): (Rect, TableEdge), inwards: f64) {
        let Some(Zone { limits, .. }) = self.zones().into_iter().nth(zone).filter(|_| inwards != 0.0) else { return };
        let margin = (table.margin_of(part, edge) + inwards).max(0.0);
        match self.depth_limit(table, &limits, part, edge) {
            Some(limit) => self.set_distance(table, zone, limit, (table.across(edge) - margin).round().max(0.0)),
            None => self.set_margin(zone, edge, margin.round()),
        }
    }
}
