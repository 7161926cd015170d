//! Figures as Markdown tables.

/// Starts a Markdown table under a heading. Columns after the first are numbers.
pub fn table(heading: &str, columns: &[&str]) {
    println!("\n### {heading}\n");
    row(columns[0], &columns[1..]);
    row("---", &vec!["--:"; columns.len() - 1]);
}

pub fn row(name: &str, cells: &[impl AsRef<str>]) {
    let cells: Vec<String> = cells.iter().map(|cell| format!("{:>11}", cell.as_ref())).collect();
    println!("| {name:<24} | {} |", cells.join(" | "));
}

pub fn decimals<const N: usize>(figures: [f64; N]) -> [String; N] {
    figures.map(|figure| format!("{figure:.1}"))
}

pub fn bold_mean(ratios: Vec<f64>) -> String {
    format!("**{:.2}**", crate::measure::geometric_mean(ratios.into_iter()))
}
