# The status is taken modulo 256, though the exception keeps all of it.
# rules: exit.status-range
# requires: at_exit exit
at_exit { p $!.status }
exit 258
