# exit truncates a Float.
# rules: exit.exit-argument
# requires: exit
exit 2.9
