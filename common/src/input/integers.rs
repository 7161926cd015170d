//! Many integers at once: vector instructions find where each ends, then convert four at a time.

use super::{bytes_at, PADDING};
use crate::simd::Cpu;
use crate::{Error, Readable, Scanner};

/// The bytes that one batch looks at.
const BATCH: usize = PADDING;

/// The bytes before a batch that may be loaded along with its first integer.
const LOOK_BACK: usize = 16;

/// Room for a batch's integers.
type Values = [i64; BATCH / 2];

/// How far a batch got. It looked at `length` bytes, in pieces of 64, and its last integer ended at `consumed`.
#[derive(Default)]
struct Progress {
    length: usize,
    count: usize,
    line_feeds: usize,
    returns: usize,
    consumed: usize,
}

impl Scanner<'_> {
    /// As [`vec`](Self::vec) for integers, and several times faster on long runs of up to 14 digits each.
    ///
    /// ```
    /// let mut input = common::Scanner::new(&b"3 -1 4\n1 5"[..]);
    /// assert_eq!(input.integers::<i32>(3), [3, -1, 4]);
    /// let mut chunk = [0u64; 2];
    /// input.fill(&mut chunk);
    /// assert_eq!(chunk, [1, 5]);
    /// ```
    pub fn integers<T: Readable + TryFrom<i64> + Default>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::new();
        self.append_integers(&mut values, count).unwrap_or_else(|error| error.exit());
        values
    }

    /// As [`integers`](Self::integers), into a slice. Filling one slice again and again takes constant memory.
    pub fn fill<T: Readable + TryFrom<i64> + Default>(&mut self, values: &mut [T]) {
        self.try_fill(Cpu::detect(), values).unwrap_or_else(|(_, error)| error.exit());
    }

    /// On an error, `values` keeps the integers before it.
    pub(super) fn append_integers<T>(&mut self, values: &mut Vec<T>, count: usize) -> Result<(), Error>
    where
        T: Readable + TryFrom<i64> + Default,
    {
        for done in (0..count).step_by(1 << 14) {
            let start = values.len();
            values.resize_with(start + (count - done).min(1 << 14), T::default);
            if let Err((filled, error)) = self.try_fill(Cpu::detect(), &mut values[start..]) {
                values.truncate(start + filled);
                return Err(error);
            }
        }
        Ok(())
    }

    /// An error comes with the number of integers before it.
    pub(super) fn try_fill<T>(&mut self, cpu: Cpu, values: &mut [T]) -> Result<(), (usize, Error)>
    where
        T: Readable + TryFrom<i64> + Default,
    {
        let (mut filled, mut singles, mut wide) = (0, 0, None);
        while filled < values.len() {
            let mut count = None;
            if values.len() - filled >= 64 {
                let wide = wide.get_or_insert([0; BATCH / 2]);
                count = cpu.run(
                    #[inline(always)]
                    |cpu| self.read_batch(cpu, wide, &mut values[filled..]),
                );
            }
            // A batch fails at the buffer's end or on unusual text. Some integers are then read one at a time, and twice
            // as many after each further failure.
            singles = if count.is_some() { 0 } else { (2 * singles).clamp(8, 1024) };
            filled += count.unwrap_or(0);
            for value in values[filled..].iter_mut().take(singles) {
                *value = self.try_read().map_err(|error| (filled, error))?;
                filled += 1;
            }
        }
        Ok(())
    }

    /// Reads one or more integers from the buffer, or consumes nothing.
    #[inline(always)]
    fn read_batch<T: TryFrom<i64> + Default>(
        &mut self,
        cpu: Cpu,
        wide: &mut Values,
        values: &mut [T],
    ) -> Option<usize> {
        let text: &[u8; LOOK_BACK + BATCH] = bytes_at(&self.buffer, self.start.checked_sub(LOOK_BACK)?);
        let progress = parse(cpu, text, wide, values.len());
        if progress.count == 0 || !narrow(&wide[..progress.count], values) {
            return None;
        }
        let tail = &text[LOOK_BACK..][progress.consumed..progress.length];
        self.line_feeds += progress.line_feeds - tail.iter().filter(|&&byte| byte == b'\n').count();
        self.returns += progress.returns - tail.iter().filter(|&&byte| byte == b'\r').count();
        self.start += progress.consumed;
        Some(progress.count)
    }
}

/// Copies `wide` to the start of `values`, and says whether each fits.
#[inline(always)]
fn narrow<T: TryFrom<i64> + Default>(wide: &[i64], values: &mut [T]) -> bool {
    // A masked value always fits `T`, so the compiler drops the check of each value. One check of all bits follows.
    let fits = |&mask: &i64| T::try_from(mask).is_ok();
    let mask = [i64::MAX, u32::MAX.into(), i32::MAX.into()].into_iter().find(fits).unwrap_or(0);
    let mut all_bits = 0;
    for (value, &wide) in values.iter_mut().zip(wide) {
        all_bits |= wide;
        *value = T::try_from(wide & mask).unwrap_or_default();
    }
    all_bits & !mask == 0
        || values
            .iter_mut()
            .zip(wide)
            .all(|(value, &wide)| T::try_from(wide).map(|exact| *value = exact).is_ok())
}

/// Parses at most `wanted` integers, up to the first 64 bytes that hold anything else, a long integer or `-0`.
#[inline(always)]
fn parse(cpu: Cpu, text: &[u8; LOOK_BACK + BATCH], values: &mut Values, wanted: usize) -> Progress {
    let mut progress = Progress::default();
    // What the piece before ended in: a digit, a minus, and a digit of a negative integer.
    let (mut last_digit, mut last_minus, mut last_negative) = (0, 0, 0);
    while progress.length < BATCH && progress.count + 32 <= wanted {
        let piece: &[u8; LOOK_BACK + 64] = bytes_at(text, progress.length);
        let bytes = bytes_at(piece, LOOK_BACK);
        let (digits, line_feeds) = (cpu.digit_mask(bytes), cpu.equal_mask(bytes, b'\n'));
        let after_digit = digits << 1 | last_digit;
        let ends = after_digit & !digits;
        let values = &mut values[progress.count..];
        if !convert(cpu, piece, ends, progress.consumed.wrapping_sub(progress.length), values) {
            break;
        }
        let others = !(digits | line_feeds | cpu.equal_mask(bytes, b' '));
        if others | last_minus | last_negative != 0 {
            let (minus, returns) = (cpu.equal_mask(bytes, b'-'), cpu.equal_mask(bytes, b'\r'));
            let after_minus = minus << 1 | last_minus;
            // A bit added at an integer's first digit carries to its end.
            let (carried, overflows) = digits.overflowing_add(after_minus | last_negative);
            let misplaced = minus & after_digit | after_minus & !digits;
            if misplaced != 0
                || others != minus | returns | cpu.equal_mask(bytes, b'\t')
                || !negate(values, ends, carried & ends)
            {
                break;
            }
            (last_minus, last_negative) = (minus >> 63, u64::from(overflows));
            progress.returns += returns.count_ones() as usize;
        }
        last_digit = digits >> 63;
        progress.line_feeds += line_feeds.count_ones() as usize;
        progress.count += ends.count_ones() as usize;
        progress.consumed = progress.length + ends.ilog2() as usize;
        progress.length += 64;
    }
    progress
}

/// Converts the digits before each of `ends`, four integers at a time. `previous` is where the last integer of an
/// earlier piece ended, as an offset that has wrapped below 0. It fails if there is no end in this piece, or if two ends
/// are 16 bytes or more apart.
#[inline(always)]
fn convert(
    cpu: Cpu,
    piece: &[u8; LOOK_BACK + 64],
    mut ends: u64,
    mut previous: usize,
    values: &mut [i64],
) -> bool {
    let mut all_lengths = 0;
    for four in values.chunks_exact_mut(4) {
        let (mut texts, mut lengths) = ([&[0; 16]; 4], [0; 4]);
        for (text, length) in texts.iter_mut().zip(&mut lengths) {
            let end = ends.trailing_zeros() as usize;
            (*text, *length) = (bytes_at(piece, end), end.wrapping_sub(previous));
            all_lengths |= *length;
            (previous, ends) = (end, ends & ends.wrapping_sub(1));
        }
        four.copy_from_slice(&cpu.four_numbers(texts, lengths));
        if ends == 0 {
            break;
        }
    }
    all_lengths < 16
}

/// Negates the values that belong to `negative_ends` among `ends`. Fails on a zero.
#[inline(always)]
fn negate(values: &mut [i64], ends: u64, mut negative_ends: u64) -> bool {
    while negative_ends != 0 {
        let earlier = (negative_ends - 1) & !negative_ends;
        let value = &mut values[(ends & earlier).count_ones() as usize];
        if *value == 0 {
            return false;
        }
        (*value, negative_ends) = (-*value, negative_ends & (negative_ends - 1));
    }
    true
}
