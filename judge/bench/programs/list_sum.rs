//! Sums a list. Given a seed it prints one instead, as the generator of a hand-made stress loop.

fn main() {
    if let Some(seed) = std::env::args().nth(1).and_then(|seed| seed.parse::<u64>().ok()) {
        let values: Vec<String> = (0..=seed % 12).map(|index| (seed * index % 1000).to_string()).collect();
        return println!("{}\n{}", values.len(), values.join(" "));
    }
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().skip(1).map(|value| value.parse::<u64>().unwrap()).sum::<u64>());
}
