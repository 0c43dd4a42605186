//! The three functions that the library exports. A buffer is its text's length, as a little-endian `u32`, and then that
//! much UTF-8. So a caller needs no allocator and no C strings.

#![allow(unsafe_code)]

const HEAD: usize = size_of::<u32>();

fn buffer_of(text: &[u8]) -> *mut u8 {
    Box::into_raw([&(text.len() as u32).to_le_bytes(), text].concat().into_boxed_slice()).cast()
}

/// # Safety
/// As for [`talon_free`].
unsafe fn take(buffer: *mut u8) -> Box<[u8]> {
    // SAFETY: `buffer_of` made it from a boxed slice, whose length its head still gives.
    unsafe {
        let length = u32::from_le_bytes(buffer.cast::<[u8; HEAD]>().read());
        Box::from_raw(std::ptr::slice_from_raw_parts_mut(buffer, HEAD + length as usize))
    }
}

/// A buffer for the caller to write a request of that many bytes into.
#[unsafe(no_mangle)]
pub extern "C" fn talon_buffer(length: u32) -> *mut u8 {
    buffer_of(&vec![0; length as usize])
}

/// Frees the request, and returns a buffer with the answer.
///
/// # Safety
/// As for [`talon_free`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn talon_call(request: *mut u8) -> *mut u8 {
    buffer_of(&crate::answer(&unsafe { take(request) }[HEAD..]))
}

/// # Safety
/// The buffer must come from this library, have its head unchanged, and not be used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn talon_free(buffer: *mut u8) {
    drop(unsafe { take(buffer) });
}
