# Makes the do-nothing module from the real one's source: each interface to a C function named tw_... becomes a
# procedure of its module that fails. All above that layer stays, so the two cannot differ in what they accept.

BEGIN { print "! Tensorwell's Fortran module without its library: every operation fails with TW_UNAVAILABLE. Generated." }

function statements(name) {
  if (name == "c_last_error")
    return "character(*), parameter :: TEXT = 'Tensorwell is not linked into this program'//achar(0)\n" \
      "character(len(TEXT)), target, save :: message = TEXT\n" \
      name " = c_loc(message(1:1))\n"
  # Its caller cannot report an error. The next call, which is given the handle, does.
  if (name == "c_attributes_new") return "attributes = 0\n" name " = TW_OK\n"
  # Nothing was open, so closing is harmless, as it is with the library.
  if (name ~ /_close$/) return name " = TW_OK\n"
  return name " = TW_UNAVAILABLE\n"
}

/^  interface$/ { in_interface = 1 }
/^  end interface$/ { in_interface = 0 }

in_interface && /^    end (function|subroutine) / {
  if (sub(/( *&\n)? *bind\(c, *(&\n *)?name="tw_[a-z0-9_]*"\)/, "", held)) {
    sub(/ *import\n/, "use, intrinsic :: iso_c_binding, only: c_loc\nuse tensorwell_constants, only: TW_OK, TW_UNAVAILABLE\n", held)
    procedures = procedures held ($2 == "function" ? statements($3) : "") $0 "\n"
  } else {
    print held $0
  }
  held = ""
  next
}
in_interface && /^    / { held = held $0 "\n"; next }

/^contains$/ { has_contains = 1 }
/^end module / {
  if (procedures != "") printf "%s%s", (has_contains ? "" : "contains\n"), procedures
  procedures = ""
  has_contains = 0
}
{ print }
