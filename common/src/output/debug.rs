//! Debug output that never reaches a judge.

/// Prints its line, and each expression with its value, on standard error.
///
/// Without the `local` feature, and so in a bundle, it prints nothing and evaluates nothing.
///
/// ```
/// let (low, high) = (1, vec![2]);
/// common::debug!(low, high); // [src/main.rs:2] low = 1, high = [2]
/// ```
#[cfg(feature = "local")]
#[macro_export]
macro_rules! debug {
    ($($value:expr),+ $(,)?) => {{
        let values = [$(format!("{} = {:?}", stringify!($value), &$value)),+];
        eprintln!("[{}:{}] {}", file!(), line!(), values.join(", "));
    }};
}

/// Prints nothing and evaluates nothing, since the `local` feature is off.
#[cfg(not(feature = "local"))]
#[macro_export]
macro_rules! debug {
    ($($value:expr),+ $(,)?) => {
        if false {
            $(let _ = &$value;)+
        }
    };
}
