//! Files dropped on the window. The library never reports them, and aborts on a folder, so it is not shown them.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};
use std::{iter, mem, process};

use winapi::shared::minwindef::{LPARAM, LRESULT, UINT, WPARAM};
use winapi::shared::windef::HWND;
use winapi::um::shellapi::{DragFinish, DragQueryFileW, HDROP};
use winapi::um::winuser::{
    CallWindowProcW, FindWindowExW, GWLP_WNDPROC, GetWindowThreadProcessId, SetWindowLongPtrW, WM_DROPFILES,
    WNDPROC,
};

use super::wide;

const LIBRARY_CLASS: &str = "MINIQUADAPP";

thread_local! {
    static LIBRARY_HANDLER: Cell<WNDPROC> = const { Cell::new(None) };
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

/// To be called once, on the thread of the open window.
pub fn intercept() {
    if let Some(window) = own_window() {
        // SAFETY: the call gives the handler that there was, or zero, which is `None`.
        LIBRARY_HANDLER.set(unsafe {
            mem::transmute::<isize, WNDPROC>(
                SetWindowLongPtrW(window, GWLP_WNDPROC, handle as *const () as _) as _,
            )
        });
    }
}

/// The first of those that were last dropped together.
pub fn take() -> Option<PathBuf> {
    DROPPED.take()
}

/// The library keeps it to itself.
fn own_window() -> Option<HWND> {
    let class = wide(LIBRARY_CLASS);
    // SAFETY: the class ends in a zero, and both calls accept a window that has gone.
    let after = |window: &HWND| {
        Some(unsafe { FindWindowExW(null_mut(), *window, class.as_ptr(), null()) }).filter(|it| !it.is_null())
    };
    iter::successors(after(&null_mut()), after).find(|window| {
        let mut owner = 0;
        unsafe { GetWindowThreadProcessId(*window, &mut owner) };
        owner == process::id()
    })
}

unsafe extern "system" fn handle(window: HWND, message: UINT, first: WPARAM, second: LPARAM) -> LRESULT {
    // SAFETY: with this message `first` is a drop that is ours to free, and the buffer has the length given.
    unsafe {
        if message != WM_DROPFILES {
            return CallWindowProcW(LIBRARY_HANDLER.get(), window, message, first, second);
        }
        let drop = first as HDROP;
        let mut path = vec![0; DragQueryFileW(drop, 0, null_mut(), 0) as usize + 1];
        let length = DragQueryFileW(drop, 0, path.as_mut_ptr(), path.len() as UINT) as usize;
        DragFinish(drop);
        DROPPED.set((length > 0).then(|| OsString::from_wide(&path[..length]).into()));
    }
    0
}
