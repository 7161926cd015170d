//! Huge pages for a large vector. With small pages, the page faults can take as long as parsing the vector's values.

/// Makes room for `more` values, unless the system refuses. The room takes no memory until it is written to.
pub fn reserve<T>(values: &mut Vec<T>, more: usize) {
    if values.try_reserve_exact(more).is_ok() {
        #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
        advise_huge(values.as_ptr() as usize, values.capacity() * std::mem::size_of::<T>());
    }
}

/// As `vec![value; count]`.
pub fn filled<T: Clone>(value: T, count: usize) -> Vec<T> {
    let mut values = Vec::new();
    reserve(&mut values, count);
    values.resize(count, value);
    values
}

/// As `values.collect()`.
pub fn collected<T>(values: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut result = Vec::new();
    reserve(&mut result, values.len());
    result.extend(values);
    result
}

/// As `values.push(value)`.
#[inline(always)]
pub fn push<T>(values: &mut Vec<T>, value: T) {
    if values.len() == values.capacity() {
        reserve(values, values.len().max(4));
    }
    values.push(value);
}

/// The advice covers every page that the vector touches: a mapping that is advised in part is split in two,
/// and can then grow only by a copy.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn advise_huge(start: usize, bytes: usize) {
    const MADVISE: usize = 28;
    const MADV_HUGEPAGE: usize = 14;
    let offset = start % 4096;
    if bytes >= 2 << 20 {
        // SAFETY: this advice changes no memory's contents, and `syscall` overwrites only these outputs.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") MADVISE => _, in("rdi") start - offset, in("rsi") bytes + offset,
                in("rdx") MADV_HUGEPAGE, out("rcx") _, out("r11") _, options(nostack),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_values_stay_when_there_is_no_room() {
        let mut values = vec![7u32; 1000];
        super::reserve(&mut values, usize::MAX / 16);
        assert_eq!(values, [7; 1000]);
    }

    /// The kernel lists `hg` among the flags of a mapping that was advised.
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    #[test]
    fn the_kernel_takes_the_advice_if_it_has_huge_pages() {
        // The allocator gives a vector this large a mapping of its own, which no other test has advised.
        let mut values = Vec::<u8>::new();
        super::reserve(&mut values, 1 << 27);
        let address = values.as_ptr() as usize;
        let is_its_range = |line: &str| {
            let range = line.split(['-', ' ']).map_while(|word| usize::from_str_radix(word, 16).ok());
            matches!(range.collect::<Vec<_>>()[..], [start, end] if start <= address && address + (1 << 27) <= end)
        };
        let mappings = std::fs::read_to_string("/proc/self/smaps").unwrap();
        let mut lines = mappings.lines().skip_while(|line| !is_its_range(line));
        let flags = lines.find(|line| line.starts_with("VmFlags:")).expect("the vector lies in one mapping");
        let has_huge_pages = std::path::Path::new("/sys/kernel/mm/transparent_hugepage").exists();
        assert_eq!(flags.split(' ').any(|flag| flag == "hg"), has_huge_pages, "{flags}");
    }
}
