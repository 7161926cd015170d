//! Rooted trees, against plain methods on the list of edges.

use crate::testing::{plain_components, plain_distances, sweep, weight_of, Random};
use crate::Edges;

type List = Vec<(usize, usize, u64)>;

/// The edges of a bushy or a deep tree, with its nodes named at random and each edge in either direction.
fn any_tree(random: &mut Random, nodes: usize) -> List {
    let (reach, heaviest) = (random.pick(&[1, 3, nodes]), random.pick(&[0, 1, 9, 1 << 50]));
    let mut names: Vec<usize> = (0..nodes).collect();
    (1..nodes).for_each(|index| names.swap(index, random.below(index + 1)));
    let edge = |child: usize| {
        let (a, b) = (names[child], names[child - 1 - random.below(child.min(reach))]);
        let (a, b) = random.pick(&[(a, b), (b, a)]);
        (a, b, random.bits() % (heaviest + 1))
    };
    (1..nodes).map(edge).collect()
}

fn edges_of<W: Copy>(nodes: usize, list: &List, weight: impl Fn(u64) -> W) -> Edges<W> {
    let mut edges = Edges::new(nodes);
    list.iter().for_each(|&(from, to, value)| edges.add_weighted(from, to, weight(value)));
    edges
}

fn every_question_about_a_tree(random: &mut Random) {
    let nodes = random.pick(&[1, 2, 3, 8, 40]);
    let (list, root) = (any_tree(random, nodes), random.below(nodes));
    let tree = edges_of(nodes, &list, |weight| weight).rooted_at(root);
    let weighted: List = list.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]).collect();
    let hops: List = weighted.iter().map(|&(a, b, _)| (a, b, 1)).collect();
    let all_distances = |list: &List| -> Vec<Vec<u64>> {
        (0..nodes).map(|node| plain_distances(nodes, list, &[node]).into_iter().flatten().collect()).collect()
    };
    let (steps, totals) = (all_distances(&hops), all_distances(&weighted));
    let is_above =
        |upper: usize, lower: usize| steps[root][upper] + steps[upper][lower] == steps[root][lower];

    assert_eq!((tree.root(), tree.node_count(), tree.order().len()), (root, nodes, nodes));
    for node in 0..nodes {
        let parent = (0..nodes).find(|&other| steps[other][node] == 1 && is_above(other, node));
        assert_eq!(
            (tree.parent(node), tree.weight(node)),
            (parent, parent.map(|parent| totals[node][parent]))
        );
        assert_eq!(tree.depth(node) as u64, steps[root][node]);
        let mut subtree = tree.order()[tree.position(node)..][..tree.subtree_size(node)].to_vec();
        assert_eq!(subtree[0], node);
        subtree.sort_unstable();
        assert_eq!(subtree, Vec::from_iter((0..nodes).filter(|&other| is_above(node, other))));

        let other = random.below(nodes);
        let common = (0..nodes).filter(|&upper| is_above(upper, node) && is_above(upper, other));
        assert_eq!(Some(tree.lca(node, other)), common.max_by_key(|&upper| steps[root][upper]));
        assert_eq!(tree.distance(node, other) as u64, steps[node][other]);
        assert_eq!(weight_of(&tree.path(node, other), &hops, &[node], other), steps[node][other]);
    }

    let (edge_count, path) = edges_of(nodes, &list, |_| ()).rooted_at(root).diameter();
    let diameters =
        [((edge_count as u64, path), &hops, &steps), (tree.diameter_weighted(), &weighted, &totals)];
    for ((length, path), edges, distances) in diameters {
        let (first, last) = (path[0], path[path.len() - 1]);
        assert_eq!(Some(&length), distances.iter().flatten().max());
        assert_eq!(
            (weight_of(&path, edges, &[first], last), path.len() as u64),
            (length, steps[first][last] + 1)
        );
    }
}
sweep!(every_question_about_a_tree, 60, 3000);

fn edges_are_refused_unless_they_are_a_tree(random: &mut Random) {
    let nodes = random.pick(&[2, 3, 5, 8]);
    let list: List = (1..nodes).map(|_| (random.below(nodes), random.below(nodes), 0)).collect();
    let (edges, root) = (edges_of(nodes, &list, |_| ()), random.below(nodes));
    let refusal = std::panic::catch_unwind(|| edges.rooted_at(root)).err();
    let is_tree = plain_components(nodes, &list, |_| true).1.len() == 1;
    let expected = (!is_tree).then_some("the edges are not a tree: they have a cycle");
    assert_eq!(refusal.map(|message| *message.downcast::<&str>().unwrap()), expected);
}
sweep!(edges_are_refused_unless_they_are_a_tree, 60, 3000);

#[test]
#[should_panic = "a tree of 3 nodes cannot have 1 edges"]
fn a_forest_is_refused() {
    edges_of(3, &vec![(0, 1, 0)], |_| ()).rooted_at(0);
}

#[test]
fn a_deep_tree_needs_no_stack() {
    let nodes = 200_000;
    let edges = edges_of(nodes, &(1..nodes).map(|node| (node - 1, node, 0)).collect(), |_| ());
    let tree = edges.rooted_at(0);
    assert_eq!((tree.depth(nodes - 1), tree.lca(7, nodes - 1), tree.diameter().0), (nodes - 1, 7, nodes - 1));
    assert_eq!(edges.two_way().cycle(), None);
}
