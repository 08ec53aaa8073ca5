# exit! true gives 0.
# rules: exit.immediate-argument
# requires: exit!
exit! true
raise "never"
