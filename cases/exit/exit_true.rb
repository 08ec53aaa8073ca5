# exit true is a success.
# rules: exit.exit-argument
# requires: at_exit exit
at_exit { p $!.status }
exit true
