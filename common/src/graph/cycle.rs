//! A cycle, by depth-first search: an edge to a node on the search's current path closes one.

use crate::Graph;

#[derive(Clone, Copy)]
enum State {
    Unseen,
    OnPath,
    Finished,
}

impl<W: Copy> Graph<W> {
    /// The nodes of some cycle, each once and in order, or `None` if there is no cycle. An edge leads from the last
    /// node back to the first. O(nodes + edges), with no recursion.
    ///
    /// A loop is a cycle of one node. In a [two-way](crate::Edges::two_way) graph a cycle may not use an edge twice,
    /// so two nodes make a cycle only if two edges join them.
    ///
    /// ```
    /// let mut edges = common::Edges::new(3);
    /// edges.add(0, 1);
    /// edges.add(1, 2);
    /// assert_eq!(edges.two_way().cycle(), None);
    /// edges.add(0, 2);
    /// assert_eq!(edges.two_way().cycle(), Some(vec![0, 1, 2]));
    /// assert_eq!(edges.one_way().cycle(), None);
    /// ```
    pub fn cycle(&self) -> Option<Vec<usize>> {
        let (mut states, mut path) = (vec![State::Unseen; self.node_count()], Vec::new());
        for first in 0..self.node_count() {
            if let State::Unseen = states[first] {
                states[first] = State::OnPath;
                path.push((first, self.neighbours(first), None));
            }
            // `way_back` is the node that we came from, until the other half of that two-way edge has been passed.
            while let Some((node, neighbours, way_back)) = path.last_mut() {
                let node = *node;
                match neighbours.next().map(|to| (to, states[to])) {
                    Some((to, _)) if *way_back == Some(to) => *way_back = None,
                    Some((to, State::Unseen)) => {
                        states[to] = State::OnPath;
                        path.push((to, self.neighbours(to), self.is_two_way.then_some(node)));
                    }
                    Some((to, State::OnPath)) => {
                        return Some(path.iter().map(|step| step.0).skip_while(|&node| node != to).collect());
                    }
                    Some((_, State::Finished)) => {}
                    None => {
                        states[node] = State::Finished;
                        path.pop();
                    }
                }
            }
        }
        None
    }
}
