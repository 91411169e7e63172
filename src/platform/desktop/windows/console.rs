//! The executable is a console program, since a shell neither waits for any other kind nor takes its exit status.
//!
//! Started from the desktop, it is therefore given a console, unless Windows is new enough to obey its manifest.

use std::io::IsTerminal;
use std::os::windows::io::BorrowedHandle;
use std::ptr::null_mut;

use winapi::um::processenv::{GetStdHandle, SetStdHandle};
use winapi::um::winbase::{STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE};
use winapi::um::wincon::{FreeConsole, GetConsoleProcessList};
use winapi::um::winuser::{MB_ICONERROR, MessageBoxW};

use super::wide;

/// One that is shared with a shell stays, and so do pipes and files.
pub fn close_if_own() {
    let mut users = [0; 2];
    // SAFETY: the length is the array's, and each handle is the process's own or null.
    unsafe {
        if GetConsoleProcessList(users.as_mut_ptr(), users.len() as u32) != 1 {
            return;
        }
        // Or a file that is opened later could be given the same handle, and get the warnings.
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            if BorrowedHandle::borrow_raw(GetStdHandle(stream).cast()).is_terminal() {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
    }
}

/// In a box, if there is no standard error to say it on.
pub fn tell_of_no_window() {
    let words = wide("No window could be opened. The game needs a graphics driver with OpenGL 2.1 or later.");
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), words.as_ptr(), wide("Double Axel").as_ptr(), MB_ICONERROR);
        }
    }
}
