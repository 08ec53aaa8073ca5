# exit false is a failure with status 1.
# rules: exit.exit-argument
# requires: at_exit exit
at_exit { p $!.success? }
exit false
