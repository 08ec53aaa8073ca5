# Status 256 reaches the parent as 0, though it is no success to Ruby.
# rules: exit.status-range
# requires: at_exit exit
at_exit { p $!.success? }
exit 256
