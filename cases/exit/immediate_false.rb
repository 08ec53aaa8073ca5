# exit! false gives 1.
# rules: exit.immediate-argument
# requires: exit exit! Process
Process.exit! false
exit 0
