//! Huge pages for a large vector. Faulting in small ones can take as long as parsing what goes into them.

/// Makes room for `more` values if the system has it. Room takes no memory until it is written.
pub fn reserve<T>(values: &mut Vec<T>, more: usize) {
    if values.try_reserve_exact(more).is_ok() {
        #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
        advise_huge(values.as_ptr() as usize, values.capacity() * std::mem::size_of::<T>());
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn advise_huge(start: usize, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    const MADVISE: usize = 28;
    const MADV_HUGEPAGE: usize = 14;
    let (start, end) = (start.next_multiple_of(HUGE_PAGE), (start + bytes) / HUGE_PAGE * HUGE_PAGE);
    if start < end {
        // SAFETY: this advice changes no memory's contents, and `syscall` overwrites only these outputs.
        unsafe {
            std::arch::asm!(
                "syscall",
                inout("rax") MADVISE => _, in("rdi") start, in("rsi") end - start, in("rdx") MADV_HUGEPAGE,
                out("rcx") _, out("r11") _, options(nostack),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_values_stay_whether_or_not_there_is_room() {
        let mut values = vec![7u32; 1000];
        super::reserve(&mut values, usize::MAX / 16);
        super::reserve(&mut values, 1 << 22);
        assert!(values.capacity() > 1 << 22 && values == [7; 1000]);
    }
}
