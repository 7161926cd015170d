//! Many integers at once: vector instructions find where each ends, then convert four at a time.

use super::bytes_at;
use super::scanner::PADDING;
use crate::simd::Cpu;
use crate::{Error, Readable, Scanner};

/// The bytes that one batch looks at. It holds at most half as many integers.
const BATCH: usize = PADDING;

/// The bytes before a batch that may be loaded along with its first integer.
const LOOK_BACK: usize = 64;

/// How many integers are read one at a time wherever a batch cannot be: at the buffer's edge, or on rare text.
const SINGLES: usize = 128;

/// Where a batch's integers end, after a leading 0, and their values. Both have room to overshoot.
struct Batch {
    ends: [u16; BATCH / 2 + 16],
    values: [i64; BATCH / 2 + 4],
}

/// What [`find_ends`] learnt of a text.
#[derive(Default)]
struct Survey {
    length: usize,
    count: usize,
    has_minus: bool,
    line_feeds: usize,
    returns: usize,
}

impl Scanner<'_> {
    /// As [`vec`](Self::vec) for integers, and several times faster on long runs of up to 15 digits each.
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
        let mut filled = 0;
        while filled < values.len() {
            if values.len() - filled >= SINGLES {
                filled += cpu.run(
                    #[inline(always)]
                    |cpu| self.read_batches(cpu, &mut values[filled..]),
                );
            }
            for value in values[filled..].iter_mut().take(SINGLES) {
                *value = self.try_read().map_err(|error| (filled, error))?;
                filled += 1;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn read_batches<T: TryFrom<i64> + Default>(&mut self, cpu: Cpu, values: &mut [T]) -> usize {
        let mut batch = Batch { ends: [0; BATCH / 2 + 16], values: [0; BATCH / 2 + 4] };
        let mut filled = 0;
        while let Some(count) = self.read_batch(cpu, &mut batch, &mut values[filled..]) {
            filled += count;
        }
        filled
    }

    /// Reads one or more integers from the buffer, or consumes nothing.
    #[inline(always)]
    fn read_batch<T: TryFrom<i64> + Default>(
        &mut self,
        cpu: Cpu,
        batch: &mut Batch,
        values: &mut [T],
    ) -> Option<usize> {
        let text: &[u8; LOOK_BACK + BATCH] = bytes_at(&self.buffer, self.start.checked_sub(LOOK_BACK)?);
        let survey = find_ends(cpu, &text[LOOK_BACK..], &mut batch.ends, values.len());
        if survey.count == 0 || !convert(cpu, text, batch, &survey) {
            return None;
        }
        let mut all_fit = true;
        for (value, &wide) in values.iter_mut().zip(&batch.values[..survey.count]) {
            let narrow = T::try_from(wide);
            all_fit &= narrow.is_ok();
            *value = narrow.unwrap_or_default();
        }
        if !all_fit {
            return None;
        }
        let consumed = usize::from(batch.ends[survey.count]);
        let tail = &text[LOOK_BACK..][consumed..survey.length];
        self.line_feeds += survey.line_feeds - tail.iter().filter(|&&byte| byte == b'\n').count();
        self.returns += survey.returns - tail.iter().filter(|&&byte| byte == b'\r').count();
        self.start += consumed;
        Some(survey.count)
    }
}

/// Notes where at most `wanted` integers end, up to the first 64 bytes that hold anything else.
#[inline(always)]
fn find_ends(cpu: Cpu, text: &[u8], ends: &mut [u16], wanted: usize) -> Survey {
    let mut survey = Survey::default();
    let (mut last_digit, mut last_minus) = (0, 0);
    while survey.length < text.len() && survey.count + 32 <= wanted {
        let bytes = bytes_at(text, survey.length);
        let (line_feeds, returns) = (cpu.equal_mask(bytes, b'\n'), cpu.equal_mask(bytes, b'\r'));
        let digits = cpu.digit_mask(bytes);
        let after_digit = digits << 1 | last_digit;
        let others = !(digits | line_feeds | returns | cpu.equal_mask(bytes, b' '));
        if others | last_minus != 0 {
            let minus = cpu.equal_mask(bytes, b'-');
            let misplaced = minus & after_digit | (minus << 1 | last_minus) & !digits;
            if misplaced != 0 || others != minus | cpu.equal_mask(bytes, b'\t') {
                break;
            }
            survey.has_minus |= minus != 0;
            last_minus = minus >> 63;
        }
        let mut found = after_digit & !digits;
        let mut next = survey.count + 1;
        survey.count += found.count_ones() as usize;
        // Eight at a time, wanted or not, because a loop of exact length would be mispredicted.
        while found != 0 {
            for end in &mut ends[next..next + 8] {
                *end = survey.length as u16 + found.trailing_zeros() as u16;
                found &= found.wrapping_sub(1);
            }
            next += 8;
        }
        last_digit = digits >> 63;
        survey.line_feeds += line_feeds.count_ones() as usize;
        survey.returns += returns.count_ones() as usize;
        survey.length += 64;
    }
    survey
}

/// Turns ends into values. Fails if an integer and the space before it exceed 16 bytes, or on `-0`,
/// which only the standard parser can judge.
#[inline(always)]
fn convert(cpu: Cpu, text: &[u8], batch: &mut Batch, survey: &Survey) -> bool {
    let Batch { ends, values } = batch;
    let spans = || ends[..survey.count].iter().zip(&ends[1..]).map(|(start, end)| (*end, end - start));
    if spans().fold(0, |longest, (_, length)| longest.max(length)) > 16 {
        return false;
    }
    for (index, four) in values[..survey.count.next_multiple_of(4)].chunks_exact_mut(4).enumerate() {
        let ends = &ends[4 * index..][..5];
        let end = |k: usize| usize::from(ends[k]) % BATCH;
        let digits = |k: usize| bytes_at(text, LOOK_BACK + end(k + 1) - 16);
        let length = |k: usize| end(k + 1).wrapping_sub(end(k)).min(16);
        let texts = [digits(0), digits(1), digits(2), digits(3)];
        four.copy_from_slice(&cpu.four_numbers(texts, [length(0), length(1), length(2), length(3)]));
    }
    let mut has_minus_zero = false;
    if survey.has_minus {
        for (value, (end, length)) in values.iter_mut().zip(spans()) {
            let minus = cpu.equal_mask(bytes_at(text, LOOK_BACK + usize::from(end) - 64), b'-');
            let is_negative = minus >> (64 - length) != 0;
            has_minus_zero |= is_negative & (*value == 0);
            *value *= 1 - 2 * i64::from(is_negative);
        }
    }
    !has_minus_zero
}
