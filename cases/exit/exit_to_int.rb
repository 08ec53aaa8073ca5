# exit converts its argument with to_int.
# rules: exit.exit-argument
# requires: exit
status = Object.new
def status.to_int = 6
exit status
