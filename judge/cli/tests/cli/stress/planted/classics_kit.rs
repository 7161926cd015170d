use kit::{line, pairs, Kit, Reader, Source};
use std::collections::BTreeSet;

fn array(source: &mut Source, low: i64, high: i64) -> String {
    let n = source.size(1..=1000);
    format!("{n}\n{}\n", line(source.vec(n, |source| source.int(low..=high))))
}

/// Written with a bare loop and retries, as a hurried contestant would.
fn distinct_neighbours(source: &mut Source) -> String {
    let (n, mut values) = (source.size(1..=1000), Vec::new());
    while values.len() < n {
        let value = source.int(1..=50);
        if values.last() != Some(&value) {
            values.push(value);
        }
    }
    format!("{n}\n{}\n", line(values))
}

fn tree(source: &mut Source) -> String {
    let n = source.size(1..=40);
    format!("{n}\n{}", pairs(source.tree(n)))
}

fn values(input: &mut Reader) -> Vec<i64> {
    let n = input.read();
    input.vec(n)
}

fn best_slice(input: &mut Reader) -> String {
    let values = values(input);
    let slices = (1..=values.len()).flat_map(|length| values.windows(length));
    slices.map(|slice| slice.iter().sum::<i64>()).max().unwrap().to_string()
}

fn diameter(input: &mut Reader) -> String {
    let n: usize = input.read();
    let mut distance: Vec<Vec<usize>> =
        (0..n).map(|a| (0..n).map(|b| if a == b { 0 } else { n }).collect()).collect();
    for edge in input.grid::<usize>(n - 1, 2) {
        (distance[edge[0] - 1][edge[1] - 1], distance[edge[1] - 1][edge[0] - 1]) = (1, 1);
    }
    for (via, a, b) in (0..n * n * n).map(|index| (index / n / n, index / n % n, index % n)) {
        distance[a][b] = distance[a][b].min(distance[a][via] + distance[via][b]);
    }
    distance.concat().into_iter().max().unwrap().to_string()
}

fn main() {
    let distinct = |input: &mut Reader| BTreeSet::from_iter(values(input)).len().to_string();
    Kit::new()
        .generator(|source| array(source, 1, 1_000_000_000))
        .brute_up_to(100, |input| values(input).iter().sum::<i64>().to_string())
        .group("slices", Kit::new().generator(|source| array(source, -100, 100)).brute_up_to(30, best_slice))
        .group("distinct", Kit::new().generator(distinct_neighbours).brute(distinct))
        .group("trees", Kit::new().generator(tree).brute(diameter))
        .group("no-brute", Kit::new().brute(|_| todo!()))
        .group("no-generator", Kit::new().generator(|_| todo!()))
        .group("bad-generator", Kit::new().generator(|source| array(source, 2, 1)))
        .group("bad-brute", Kit::new().brute(|input| values(input)[1].to_string()))
        .group("dying-brute", Kit::new().brute(|_| std::process::abort()))
        .group(
            "unseeded",
            Kit::new().generator(|_| format!("1\n{}", std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos())),
        )
        .run()
}
