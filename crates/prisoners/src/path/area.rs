//! Everywhere that a model can get to.
//!
//! A grid is flooded from the nodes of the search. Neighbouring points nearly always come from the same node or one
//! next to it, so each tries only those. Marching squares then draws the limit, found on each grid line by halving.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rangeband_geometry::{Point, TOLERANCE};

use super::graph::Graph;
use crate::Planner;

/// Grid steps from the middle of the area to its farthest reach.
const STEPS: usize = 44;
/// With a rim of points that are never reached, so that every outline closes.
const ACROSS: usize = 2 * STEPS + 5;
const HALVINGS: usize = 4;

/// Where the centre of a base can end its move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Areas {
    pub walk: Area,
    /// It includes `walk`.
    pub run: Area,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Area {
    /// Closed loops, each with the area on its left.
    pub outlines: Vec<Vec<Point>>,
    /// They cover the area once.
    pub triangles: Vec<[Point; 3]>,
}

impl Planner {
    pub fn areas(&self) -> Areas {
        let middle = self.so_far.end;
        let off_cage = self.exits.iter().map(|exit| exit.distance(middle)).fold(0.0, f64::max);
        let step = (self.allowance() - self.so_far.cost + off_cage).max(0.1) / STEPS as f64;
        let origin = middle - Point::new(step, step) * (ACROSS / 2) as f64;
        let unreached = Cell { cost: self.allowance() + TOLERANCE, by: None, tried: None };
        let mut grid = Grid { graphs: &self.graphs, origin, step, cells: vec![unreached; ACROSS * ACROSS] };
        grid.flood();
        Areas { walk: grid.area(self.walk()), run: grid.area(self.allowance()) }
    }
}

/// A graph, and a node in it.
type Label = (usize, usize);

#[derive(Clone, Copy)]
struct Cell {
    cost: f64,
    by: Option<Label>,
    /// The last node whose kin were tried here.
    tried: Option<Label>,
}

struct Grid<'a> {
    graphs: &'a [Graph],
    origin: Point,
    step: f64,
    cells: Vec<Cell>,
}

impl Grid<'_> {
    fn point(&self, cell: usize) -> Point {
        self.origin + Point::new((cell % ACROSS) as f64, (cell / ACROSS) as f64) * self.step
    }

    fn kin(&self, (graph, node): Label) -> [Label; 4] {
        let it = &self.graphs[graph].nodes[node];
        [node, it.parent, it.beside[0], it.beside[1]].map(|node| (graph, node))
    }

    /// Whether any of the nodes gives the cell a cheaper way.
    fn offer(&mut self, cell: usize, labels: &[Label]) -> bool {
        let inner = 1..ACROSS - 1;
        if !inner.contains(&(cell % ACROSS)) || !inner.contains(&(cell / ACROSS)) {
            return false;
        }
        let (point, before) = (self.point(cell), self.cells[cell].by);
        let cell = &mut self.cells[cell];
        for (index, &label) in labels.iter().enumerate() {
            if cell.by != Some(label)
                && !labels[..index].contains(&label)
                && let Some(cost) = self.graphs[label.0].cost_by(label.1, point, cell.cost)
            {
                (cell.cost, cell.by) = (cost, Some(label));
            }
        }
        cell.by != before
    }

    fn flood(&mut self) {
        // Costs are never negative, so their bits sort as they do.
        let mut queue = BinaryHeap::new();
        for (which, graph) in self.graphs.iter().enumerate() {
            for (index, node) in graph.nodes.iter().enumerate().filter(|(_, node)| node.cost.is_finite()) {
                let place = (node.at - self.origin) * self.step.recip();
                let corner = place.y as usize * ACROSS + place.x as usize;
                for cell in [0, 1, ACROSS, ACROSS + 1].map(|step| corner + step) {
                    if self.offer(cell, &[(which, index)]) {
                        queue.push(Reverse((self.cells[cell].cost.to_bits(), cell)));
                    }
                }
            }
        }
        while let Some(Reverse((cost, cell))) = queue.pop() {
            let Some(label) = self.cells[cell].by.filter(|_| self.cells[cell].cost.to_bits() == cost) else { continue };
            let kin = self.kin(label);
            for next in [cell - 1, cell + 1, cell - ACROSS, cell + ACROSS] {
                if self.cells[next].tried.replace(label) != Some(label) && self.offer(next, &kin) {
                    queue.push(Reverse((self.cells[next].cost.to_bits(), next)));
                }
            }
        }
    }

    fn area(&self, limit: f64) -> Area {
        let is_in = |cell: usize| self.cells[cell].by.is_some() && self.cells[cell].cost <= limit;
        let mut area = Area::default();
        // A crossing is named by the cell inside it and the cell outside.
        let mut crossings = BTreeMap::new();
        let mut onward = BTreeMap::new();
        for row in 0..ACROSS - 1 {
            // Whole squares are joined along the row.
            let mut strip = None;
            for cell in (0..ACROSS - 1).map(|column| row * ACROSS + column) {
                let corners = [cell, cell + 1, cell + ACROSS + 1, cell + ACROSS];
                let inside = corners.map(is_in);
                if inside == [true; 4] {
                    strip.get_or_insert(cell);
                    continue;
                }
                if let Some(first) = strip.take() {
                    area.fill(&[first, cell, cell + ACROSS, first + ACROSS].map(|cell| self.point(cell)));
                }
                if inside == [false; 4] {
                    continue;
                }
                let mut polygon = Vec::with_capacity(6);
                let mut left_by = None;
                let first = inside.iter().position(|&is| is).unwrap_or_default();
                for (here, next) in (first..first + 4).map(|corner| (corner % 4, (corner + 1) % 4)) {
                    if inside[here] {
                        polygon.push(self.point(corners[here]));
                    }
                    if inside[here] != inside[next] {
                        let name =
                            if inside[here] { (corners[here], corners[next]) } else { (corners[next], corners[here]) };
                        polygon.push(*crossings.entry(name).or_insert_with(|| self.crossing(name, limit)));
                        match left_by.take() {
                            Some(left) => onward.extend([(left, name)]),
                            None => left_by = Some(name),
                        }
                    }
                }
                area.fill(&polygon);
            }
        }
        while let Some((first, mut next)) = onward.pop_first() {
            let mut outline = vec![crossings[&first]];
            while let Some(after) = onward.remove(&next) {
                outline.push(crossings[&std::mem::replace(&mut next, after)]);
            }
            area.outlines.push(outline);
        }
        area
    }

    fn crossing(&self, (inside, outside): (usize, usize), limit: f64) -> Point {
        let (mut near, mut far) = (self.point(inside), self.point(outside));
        let Some(kin) = self.cells[inside].by.map(|label| self.kin(label)) else { return near };
        for _ in 0..HALVINGS {
            let middle = near.lerp(far, 0.5);
            let is_reached = kin.iter().any(|&(graph, node)| self.graphs[graph].cost_by(node, middle, limit).is_some());
            *if is_reached { &mut near } else { &mut far } = middle;
        }
        near.lerp(far, 0.5)
    }
}

impl Area {
    fn fill(&mut self, convex: &[Point]) {
        self.triangles.extend(convex[1..].windows(2).map(|pair| [convex[0], pair[0], pair[1]]));
    }
}
