//! The headline figures as an SVG bar chart.

use std::fmt::Write;

/// A shape's speeds, as multiples of the peer's.
pub struct Bar {
    pub name: String,
    pub ours: f64,
    pub plain: f64,
}

const WIDTH: f64 = 760.0;
const LEFT: f64 = 170.0;
const TOP: f64 = 64.0;
const ROW: f64 = 28.0;
const OURS: &str = "#1f6feb";
const PLAIN: &str = "#9aa4b1";

pub fn svg(bars: &[Bar]) -> Result<String, std::fmt::Error> {
    let scale = (WIDTH - LEFT - 60.0) / bars.iter().map(|bar| bar.ours).fold(1.0, f64::max);
    let bottom = TOP + ROW * bars.len() as f64;
    let (height, peer) = (bottom + 30.0, LEFT + scale);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
<text x="16" y="26" font-size="16" font-weight="bold">Speed as a multiple of tuned C++ (longer is faster)</text>
<text x="16" y="48"><tspan fill="{OURS}">■</tspan> these solvers <tspan dx="12" fill="{PLAIN}">■</tspan> plain Rust</text>
"#
    );
    for (index, Bar { name, ours, plain }) in bars.iter().enumerate() {
        let top = TOP + ROW * index as f64;
        writeln!(svg, r#"<text x="{}" y="{}" text-anchor="end">{name}</text>"#, LEFT - 8.0, top + 15.0)?;
        for (speed, y, height, colour) in [(ours, top, 14, OURS), (plain, top + 15.0, 7, PLAIN)] {
            writeln!(
                svg,
                r#"<rect x="{LEFT}" y="{y}" width="{:.1}" height="{height}" fill="{colour}"/>"#,
                speed * scale
            )?;
        }
        writeln!(svg, r#"<text x="{:.1}" y="{}">{ours:.1}×</text>"#, LEFT + ours * scale + 6.0, top + 12.0)?;
    }
    writeln!(svg, r#"<path d="M{peer:.1} {}V{bottom}" stroke="black" stroke-dasharray="3"/>"#, TOP - 6.0)?;
    writeln!(svg, r#"<text x="{peer:.1}" y="{}" text-anchor="middle">C++ peer</text>"#, bottom + 16.0)?;
    Ok(svg + "</svg>\n")
}
