//! Tests the rules that are about a whole list, once it has ended.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Broken, Values};
use crate::notation::{Order, Shape};
use crate::plan::{Graph, ListId, Origin, ValueId};

/// A hash that stands for a text or for several numbers.
pub fn key(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}

impl<'p> Values<'p> {
    pub fn verify_list(&self, id: ListId, count: usize) -> Result<(), Broken<'p>> {
        let list = &self.plan.lists[id];
        for (value_id, value) in
            self.plan.values.iter().enumerate().filter(|(_, it)| it.place.lists.last() == Some(&id))
        {
            if let Some((order, origin)) = &value.order {
                refuse(self.first_out_of_order(value_id, count, *order), "the order of its values", origin)?;
            }
        }
        for (values, origin) in &list.distinct {
            let row = |position| match values[..] {
                [only] => self.identity_at(only, position),
                [a, b] => key([a, b].map(|value| self.identity_at(value, position))).into(),
                _ => {
                    key(Vec::from_iter(values.iter().map(|&value| self.identity_at(value, position)))).into()
                }
            };
            refuse(first_repeat((0..count).map(row)), "a repeated value", origin)?;
        }
        if let Some(graph) = &list.graph {
            self.verify_graph(graph, count)?;
        }
        list.sums.iter().try_for_each(|&sum| self.test(self.plan.sums[sum].check))
    }

    fn first_out_of_order(&self, id: ValueId, count: usize, order: Order) -> Option<usize> {
        let column = &self.columns[id];
        (1..count).find(|&position| {
            let step = column[position] - column[position - 1];
            (if order.rises { step } else { -step }) < i128::from(order.is_strict)
        })
    }

    fn verify_graph(&self, graph: &'p Graph, count: usize) -> Result<(), Broken<'p>> {
        let (first, last) = (graph.first.range(self).low, graph.last.range(self).low);
        let ends = |position: usize| graph.ends.map(|end| self.columns[end][position] - first);
        let edges: Vec<_> = (0..count).map(ends).map(|[a, b]| (a.min(b), a.max(b))).collect();
        if graph.shape != Shape::Connected {
            refuse(edges.iter().position(|(a, b)| a == b), "an edge from a vertex to itself", &graph.origin)?;
        }
        if matches!(graph.shape, Shape::Simple | Shape::ConnectedSimple) {
            refuse(first_repeat(edges.iter()), "a repeated edge", &graph.origin)?;
        }
        if graph.shape == Shape::Simple {
            return Ok(());
        }
        // An earlier check has made sure that there are at least `vertices - 1` edges.
        let vertices = (last - first + 1).max(0) as usize;
        let (mut parents, mut parts) = (Vec::from_iter(0..vertices), vertices);
        for (position, &(a, b)) in edges.iter().enumerate() {
            let (a, b) = (root(&mut parents, a as usize), root(&mut parents, b as usize));
            parents[a] = b;
            parts -= usize::from(a != b);
            let closes_cycle = a == b && graph.shape == Shape::Tree;
            refuse(closes_cycle.then_some(position), "an edge that closes a cycle", &graph.origin)?;
        }
        refuse(
            (parts > 1).then(|| count.saturating_sub(1)),
            &format!("a graph of {parts} parts"),
            &graph.origin,
        )
    }
}

fn refuse<'p>(position: Option<usize>, culprit: &str, origin: &'p Origin) -> Result<(), Broken<'p>> {
    position.map_or(Ok(()), |_| Err(Broken { origin, culprit: culprit.to_owned(), position }))
}

/// The position of the first item that equals an earlier one.
fn first_repeat<T: Ord>(items: impl Iterator<Item = T>) -> Option<usize> {
    let mut items: Vec<_> = items.zip(0..).collect();
    items.sort_unstable();
    items.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1).min()
}

fn root(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}
