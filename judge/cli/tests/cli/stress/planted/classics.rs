fn main() {
    let bug = std::env::args().nth(1).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let (n, values) = (numbers[0] as usize, &numbers[1..]);
    let sum: i64 = values.iter().sum();
    let answer = match bug.as_str() {
        "sum-overflows" => i64::from(values.iter().map(|&value| value as i32).sum::<i32>()),
        "sum-loops" if n > 2 && values[0] % 2 == 1 => loop {
            std::thread::yield_now();
        },
        "sum-is-skipped-in-release" => {
            let mut total = Vec::new();
            debug_assert!({
                total.push(sum);
                true
            });
            total.into_iter().sum()
        }
        "sum-has-a-short-table" => [sum; 500][n],
        "sum-loops" | "sum" => sum,
        "best-slice-may-be-empty" => {
            let ending_here = values.iter().scan(0, |best, value| {
                *best = (*best + value).max(0);
                Some(*best)
            });
            ending_here.max().unwrap()
        }
        "distinct-is-not-sorted" => 1 + values.windows(2).filter(|pair| pair[0] != pair[1]).count() as i64,
        "diameter-from-the-root" => depths(n, values, 1).into_iter().max().unwrap(),
        "diameter-caps-a-degree" => {
            let crowded =
                (1..=n as i64).any(|vertex| values.iter().filter(|&&end| end == vertex).count() > 6);
            let diameter = (1..=n).flat_map(|root| depths(n, values, root)).max().unwrap();
            diameter + i64::from(crowded)
        }
        _ => unreachable!(),
    };
    println!("{answer}");
}

fn depths(n: usize, ends: &[i64], root: usize) -> Vec<i64> {
    let mut depths = vec![-1; n + 1];
    depths[root] = 0;
    for _ in 0..n {
        for edge in ends.chunks(2).flat_map(|edge| [[edge[0], edge[1]], [edge[1], edge[0]]]) {
            let [from, to] = edge.map(|end| end as usize);
            if depths[from] >= 0 && depths[to] < 0 {
                depths[to] = depths[from] + 1;
            }
        }
    }
    depths
}
