//! AtCoder's crates, as of its language update of October 2025.

use judge_bundler::ProvidedCrate;

pub const CRATES: &[ProvidedCrate] = &[
    ProvidedCrate::new("ac-library-rs", "0.2.0"),
    ProvidedCrate::new("alga", "0.9.3"),
    ProvidedCrate {
        features: &["c_raw", "rand", "stringly_conversions"],
        ..ProvidedCrate::new("amplify", "4.9.0")
    },
    ProvidedCrate::new("amplify_derive", "4.0.1"),
    ProvidedCrate { features: &["std"], ..ProvidedCrate::new("amplify_num", "0.5.3") },
    ProvidedCrate::new("argio", "0.2.0"),
    ProvidedCrate::new("ascii", "1.1.0"),
    ProvidedCrate::new("az", "1.2.1"),
    ProvidedCrate::new("bitset-fixed", "0.1.0"),
    ProvidedCrate::new("bitvec", "1.0.1"),
    ProvidedCrate::new("bstr", "1.12.0"),
    ProvidedCrate::new("btreemultimap", "0.1.1"),
    ProvidedCrate::new("counter", "0.7.0"),
    ProvidedCrate::new("easy-ext", "1.0.2"),
    ProvidedCrate::new("either", "1.15.0"),
    ProvidedCrate::new("fixedbitset", "0.5.7"),
    ProvidedCrate::new("getrandom", "0.3.3"),
    ProvidedCrate::new("glidesort", "0.1.2"),
    ProvidedCrate::new("hashbag", "0.1.12"),
    ProvidedCrate::new("im-rc", "15.1.0"),
    ProvidedCrate { features: &["experimental_pointer_ranges"], ..ProvidedCrate::new("indexing", "0.4.1") },
    ProvidedCrate::new("indexmap", "2.11.0"),
    ProvidedCrate::new("itertools", "0.14.0"),
    ProvidedCrate::new("itertools-num", "0.1.3"),
    ProvidedCrate::new("lazy_static", "1.5.0"),
    ProvidedCrate::new("libm", "0.2.15"),
    ProvidedCrate::new("maplit", "1.0.2"),
    ProvidedCrate::new("memoise", "0.3.2"),
    ProvidedCrate::new("multimap", "0.10.1"),
    ProvidedCrate::new("multiversion", "0.8.0"),
    ProvidedCrate::new("nalgebra", "0.34.0"),
    ProvidedCrate::new("ndarray", "0.16.1"),
    ProvidedCrate::new("num", "0.4.3"),
    ProvidedCrate::new("num-bigint", "0.4.6"),
    ProvidedCrate::new("num-complex", "0.4.6"),
    ProvidedCrate::new("num-derive", "0.4.2"),
    ProvidedCrate::new("num-integer", "0.1.46"),
    ProvidedCrate::new("num-iter", "0.1.45"),
    ProvidedCrate::new("num-rational", "0.4.2"),
    ProvidedCrate::new("num-traits", "0.2.19"),
    ProvidedCrate::new("omniswap", "0.1.0"),
    ProvidedCrate::new("once_cell", "1.21.3"),
    ProvidedCrate::new("ordered-float", "5.0.0"),
    ProvidedCrate::new("pathfinding", "4.14.0"),
    ProvidedCrate::new("permutohedron", "0.2.4"),
    ProvidedCrate::new("petgraph", "0.8.2"),
    ProvidedCrate::new("primal", "0.3.3"),
    ProvidedCrate { features: &["derive"], ..ProvidedCrate::new("proconio", "0.5.0") },
    ProvidedCrate::new("rand", "0.9.2"),
    ProvidedCrate::new("rand_chacha", "0.9.0"),
    ProvidedCrate::new("rand_core", "0.9.3"),
    ProvidedCrate::new("rand_distr", "0.5.1"),
    ProvidedCrate::new("rand_hc", "0.4.0"),
    ProvidedCrate::new("rand_pcg", "0.9.0"),
    ProvidedCrate::new("rand_xorshift", "0.4.0"),
    ProvidedCrate::new("rand_xoshiro", "0.7.0"),
    ProvidedCrate::new("recur-fn", "2.2.0"),
    ProvidedCrate::new("regex", "1.11.2"),
    ProvidedCrate::new("rpds", "1.1.1"),
    ProvidedCrate::new("rustc-hash", "2.1.1"),
    ProvidedCrate {
        features: &["const_generics", "const_new", "write", "union", "serde", "arbitrary"],
        ..ProvidedCrate::new("smallvec", "1.15.1")
    },
    ProvidedCrate::new("static_assertions", "1.1.0"),
    ProvidedCrate::new("statrs", "0.18.0"),
    ProvidedCrate::new("superslice", "1.0.0"),
    ProvidedCrate::new("tap", "1.0.1"),
    ProvidedCrate::new("text_io", "0.1.13"),
    ProvidedCrate::new("thiserror", "2.0.16"),
    ProvidedCrate::new("varisat", "0.2.2"),
];

#[test]
fn the_workspace_offers_these_versions() {
    let manifest: toml_edit::DocumentMut = include_str!("../../../../Cargo.toml").parse().unwrap();
    let offered = &manifest["workspace"]["dependencies"];
    assert!(["proconio", "itertools", "ac-library-rs"].iter().all(|name| offered.get(name).is_some()));
    for (krate, entry) in CRATES.iter().filter_map(|krate| Some((krate, offered.get(krate.name)?))) {
        let version = entry.get("version").unwrap_or(entry).as_str();
        assert_eq!(version, Some(&*format!("={}", krate.version)), "{}", krate.name);
    }
}
