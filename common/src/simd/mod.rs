//! What depends on the machine: vector routines, each in an AVX2 and a portable version, prefetching
//! and huge pages. All of the library's `unsafe` is in this module.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_op_in_unsafe_fn)]
mod avx2;
pub(crate) mod pages;
mod portable;
#[cfg(test)]
mod tests;

use crate::grid::block::Window;
use crate::Moves;
pub use portable::gather_flags;

/// 8×8 values, by rows. In a mask over them, bit `8 * row + column` is a cell.
pub type Tile<'a> = [&'a [u32; 8]; 8];

/// Starts to fetch `values[index]` into the cache, and does not wait for it. Any `index` is harmless.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    let _address = values.as_ptr().wrapping_add(index);
    // SAFETY: every x86-64 processor has the instruction, which is a hint and faults on no address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch(_address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}

/// The choice between the AVX2 and the portable routines. `has_avx2` is true only where [`Cpu::detect`] found it so.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    has_avx2: bool,
}

macro_rules! on_cpu {
    ($cpu:expr, $($call:tt)+) => {
        match $cpu.has_avx2 {
            // SAFETY: the processor has the features that `avx2` needs, and its functions need nothing else.
            #[cfg(target_arch = "x86_64")]
            true => unsafe { avx2::$($call)+ },
            _ => portable::$($call)+,
        }
    };
}

impl Cpu {
    // There is no `cfg(not(…))` here. A bundle keeps all that such code names, because its compiler cannot check it.
    #[inline]
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { has_avx2: true };
        }
        Self { has_avx2: false }
    }

    /// The portable routines, and the AVX2 ones if they can run. If they cannot, it writes a note straight to standard
    /// error, where the test harness does not hide it.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        static NOTE: std::sync::Once = std::sync::Once::new();
        let avx2 = Some(Self::detect()).filter(|cpu| cpu.has_avx2);
        if avx2.is_none() {
            let note = b"note: this processor has no AVX2, so only the portable routines are tested\n";
            NOTE.call_once(|| std::io::Write::write_all(&mut std::io::stderr(), note).unwrap());
        }
        std::iter::once(Self { has_avx2: false }).chain(avx2)
    }

    /// Runs `job`, compiled for this processor. Only code that is `#[inline(always)]` into `job` is compiled that way.
    #[inline(always)]
    pub fn run<T>(self, job: impl FnOnce(Self) -> T) -> T {
        on_cpu!(self, run_with(job))
    }

    /// Bit `i` says whether `text[i]` is `byte`.
    #[inline(always)]
    pub fn equal_mask(self, text: &[u8; 64], byte: u8) -> u64 {
        on_cpu!(self, equal_mask(text, byte))
    }

    /// Bit `i` says whether `text[i]` is a decimal digit.
    #[inline(always)]
    pub fn digit_mask(self, text: &[u8; 64]) -> u64 {
        on_cpu!(self, digit_mask(text))
    }

    /// For each pair of bytes: whether its first is even, and whether it is `0` or `1` and then `separator`.
    #[inline(always)]
    pub fn binary_pairs(self, text: &[u8; 64], separator: u8) -> (u32, u32) {
        on_cpu!(self, binary_pairs(text, separator))
    }

    /// The numbers in the last `lengths[i] % 16` bytes of `texts[i]`, where white space and a minus count as `0`.
    /// Any other byte among them makes that number meaningless.
    #[inline(always)]
    pub fn four_numbers(self, texts: [&[u8; 16]; 4], lengths: [usize; 4]) -> [i64; 4] {
        on_cpu!(self, four_numbers(texts, lengths))
    }

    /// Spreads `seen` through `open` by eight steps, and writes it to `layers` after each `8 / N` of them.
    ///
    /// Returns where the eighth step reached new cells: bit `4 * (row / 4) + column / 8`.
    #[inline(always)]
    pub fn spread<const N: usize>(
        self,
        moves: Moves,
        seen: &Window,
        open: &Window,
        layers: &mut [Window; N],
    ) -> u32 {
        on_cpu!(self, spread(moves, seen, open, layers))
    }

    /// The cells of `tile` that are no higher than `level`, and the least value of the others or `u32::MAX`.
    #[inline(always)]
    pub fn split_at_level(self, tile: Tile, level: u32) -> (u64, u32) {
        on_cpu!(self, split_at_level(tile, level))
    }
}
